#pragma once

#include "qf-puzzle.h"

/* An input with a name. It is immutable once shared. */
typedef struct
{
  char *name;         /* UTF-8: "15x15-full", or a file's path within its folder, "big/2.in" */
  QfProblem *problem; /* NULL until the test's file has been read */
  GFile *file;        /* NULL unless the test is a file in the window's open folder */
  gboolean is_sample; /* a sample from the contest's statement */
} QfTestCase;

QfTestCase *qf_test_case_new (const char *name, const QfProblem *problem);
/* @problem may be NULL. */
QfTestCase *qf_test_case_new_for_file (const char *name, GFile *file, const QfProblem *problem);
QfTestCase *qf_test_case_ref (const QfTestCase *self);
void qf_test_case_unref (QfTestCase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfTestCase, qf_test_case_unref)

/* A test set is a GPtrArray that owns its QfTestCases. Creating a test set may block. */
GPtrArray *qf_test_set_new (void);

/* The first sample of the contest's statement. */
QfProblem *qf_problem_new_sample (const QfPuzzle *puzzle);

/* Returns the standard tests, which are the same on every machine: the samples first, and the
 * largest tests last. */
GPtrArray *qf_test_set_new_standard (const QfPuzzle *puzzle);

/* Reads one input. Fails, naming the file, if it cannot be read or is for another puzzle. */
QfProblem *qf_test_set_read_input (const char *path, const QfPuzzle *puzzle, QfControl *control,
                                   GError **error);

/* Reads every input that qf_test_set_list_folder() finds. Fails, naming the file, if an input
 * cannot be read or is for another puzzle. Inputs may exceed the contest's sizes, or have other
 * rules. */
GPtrArray *qf_test_set_read_folder (const char *folder, const QfPuzzle *puzzle, QfControl *control,
                                    GError **error);

/* Returns the paths of the inputs in @folder and its subfolders, with test2 before test10. Inputs
 * are named like “a.in” or “a.in.1”. If there are no such files, the inputs are the .txt files that
 * are not named like answers. Fails with QF_ERROR_USAGE if there are no inputs. */
GPtrArray *qf_test_set_list_folder (const char *folder, GError **error);
