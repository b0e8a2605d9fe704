#pragma once

#include "qf-grade.h"

/* The functions below save the results of grading. Both skip the grades that are still NULL. */

/* Returns the grades as CSV. Each name is a path with the first @prefix_length bytes removed. If
 * @for_file is set and the CSV has non-ASCII text, it starts with the byte-order mark that Excel
 * needs. */
char *qf_grades_to_csv (QfGrade **grades, guint n_grades, gsize prefix_length, gboolean for_file);

/* Writes each report into @folder, which must be empty or new. The report on “class/ann/a.c” is
 * “ann/a.c.txt”. Blocks. */
gboolean qf_grades_save_feedback (QfGrade **grades, guint n_grades, const char *folder,
                                  QfControl *control, GError **error);
