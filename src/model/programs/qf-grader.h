#pragma once

#include "qf-grade.h"
#include "qf-program-setup.h"

/* Grades a folder of programs in the background. Grading starts when the object is created, and is
 * cancelled when it is freed.
 *
 * Property "progress", read-only. It is notified as grades come in, and once more at the end. */
#define QF_TYPE_GRADER (qf_grader_get_type ())
G_DECLARE_FINAL_TYPE (QfGrader, qf_grader, QF, GRADER, GObject)

/* Only the puzzle and the limits of @setup are used. If @tests_folder is NULL, the standard tests
 * are used. */
QfGrader *qf_grader_new (const char *folder, const char *tests_folder, const QfProgramSetup *setup);
void qf_grader_stop (QfGrader *self);

gboolean qf_grader_is_running (QfGrader *self);
double qf_grader_get_progress (QfGrader *self);
/* The error that kept the grading from starting, or NULL. */
const GError *qf_grader_get_error (QfGrader *self);

/* 0 until the folder has been read. */
guint qf_grader_get_n_programs (QfGrader *self);
/* Returns a text that names the files that were not graded, or NULL if there are none. */
char *qf_grader_describe_skipped (QfGrader *self);
/* Returns the path of the program at @index within the folder, as UTF-8. */
char *qf_grader_dup_name (QfGrader *self, guint index);
/* Returns NULL if the program at @index has not been graded yet. */
const QfGrade *qf_grader_get_grade (QfGrader *self, guint index);
/* Returns the setup for running the program at @index again in the program panel. */
QfProgramSetup *qf_grader_dup_setup (QfGrader *self, guint index, GError **error);

/* The QfAnswerSources that the programs other than number @index gave to test number @test. */
GPtrArray *qf_grader_list_other_answers (QfGrader *self, guint index, guint test);
/* Returns the other puzzle if the programs written for it outnumber the programs that pass any
 * test. Otherwise returns NULL. */
const QfPuzzle *qf_grader_find_other_puzzle (QfGrader *self);

/* These functions save the finished grades. They block, and may be called on any thread. */
gboolean qf_grader_save_table (QfGrader *self, GFile *file, QfControl *control, GError **error);
gboolean qf_grader_save_feedback (QfGrader *self, GFile *folder, QfControl *control,
                                  GError **error);
