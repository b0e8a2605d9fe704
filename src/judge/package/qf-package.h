#pragma once

#include "qf-bundle.h"
#include "qf-test-set.h"

/* A puzzle as a problem that a contest judge can import: the tests with their answers, a statement,
 * and a checker, a validator and a model solution in C++. Its text is English in every locale, and
 * the same tests give the same bytes. */

typedef enum
{
  QF_PACKAGE_KATTIS,
  QF_PACKAGE_TESTLIB,
} QfPackageFormat;

/* From "kattis" or "testlib". */
gboolean qf_package_format_parse (const char *name, QfPackageFormat *format);

/* Fails, saying why, unless the package's validator would accept @problem. */
gboolean qf_package_check_test (const QfProblem *problem, GError **error);

/* The bundle for a test set that is not empty. Fails, naming the test, if one does
 * not pass that check. Blocks. */
GArray *qf_package_build (const QfPuzzle *puzzle, QfPackageFormat format, const GPtrArray *tests,
                          QfControl *control, GError **error);
