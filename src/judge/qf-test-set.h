#pragma once

#include "qf-puzzle.h"

/* An input with a name. It is immutable once shared. */
typedef struct
{
  char *name;         /* UTF-8: "15x15-full", or a file's path within its folder, "big/2.in" */
  QfProblem *problem; /* NULL until its file has been read */
  GFile *file;        /* NULL unless it is a file of the window's open folder */
  gboolean is_sample; /* one of the contest statement's own */
} QfTestCase;

QfTestCase *qf_test_case_new (const char *name, const QfProblem *problem);
/* @problem may be NULL. */
QfTestCase *qf_test_case_new_for_file (const char *name, GFile *file, const QfProblem *problem);
QfTestCase *qf_test_case_ref (const QfTestCase *self);
void qf_test_case_unref (QfTestCase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfTestCase, qf_test_case_unref)

/* A test set is a GPtrArray that owns its QfTestCases. Making one blocks. */
GPtrArray *qf_test_set_new (void);

/* The first sample of the contest's statement. */
QfProblem *qf_problem_new_sample (const QfPuzzle *puzzle);

/* The same tests on every machine: the samples first, and the largest last. */
GPtrArray *qf_test_set_new_standard (const QfPuzzle *puzzle);

/* Reads one input. Fails, naming the file, if it cannot be read or is for another puzzle. */
QfProblem *qf_test_set_read_input (const char *path, const QfPuzzle *puzzle, QfControl *control,
                                   GError **error);

/* Every input of qf_test_set_list_folder(). Fails, naming the file, if one cannot be read or is for
 * another puzzle. They may be larger than the contest's, or have other rules. */
GPtrArray *qf_test_set_read_folder (const char *folder, const QfPuzzle *puzzle, QfControl *control,
                                    GError **error);

/* The paths of the inputs in @folder and the folders inside it, with test2 before test10. Inputs
 * are named like “a.in” or “a.in.1”; without any, they are the .txt files that are not named as
 * answers. Fails with QF_ERROR_USAGE if there are none. */
GPtrArray *qf_test_set_list_folder (const char *folder, GError **error);
