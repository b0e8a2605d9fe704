#pragma once

#include "qf-grade.h"

/* The files that a grading is saved as. Both skip the grades that are still NULL. */

/* The table. Names leave out the first @prefix_length bytes of their paths. If it is @for_file and
 * has text beyond ASCII, it starts with the byte-order mark that Excel needs. */
char *qf_grades_to_csv (QfGrade **grades, guint n_grades, gsize prefix_length, gboolean for_file);

/* Writes each report into @folder, which must be empty or new. The report on “class/ann/a.c” is
 * “ann/a.c.txt”. Blocks. */
gboolean qf_grades_save_feedback (QfGrade **grades, guint n_grades, const char *folder,
                                  QfControl *control, GError **error);
