#pragma once

#include "qf-bundle.h"
#include "qf-test-set.h"

/* DOMjudge reserves 128 MB for the JVM, and disables Java after a problem with too little memory.
 */
#define QF_KATTIS_MEGABYTES 256

typedef enum
{
  QF_PACKAGE_KATTIS,
  QF_PACKAGE_TESTLIB,
} QfPackageFormat;

/* A puzzle as a problem that a contest judge can import: the tests with their answers, a statement,
 * and a checker, a validator and a model solution in C++. The package's text is English in every
 * locale, and the same tests always produce the same bytes. The struct does not own its fields. */
typedef struct
{
  const QfPuzzle *puzzle;
  QfPackageFormat format;
  double timeout;  /* in seconds; 0 for the format's default */
  guint megabytes; /* 0 for the format's default */

  /* Exactly one of the next two fields is set, and it is not empty. */
  const GPtrArray *tests;       /* a test set */
  const GPtrArray *input_paths; /* files, which are read one at a time */
} QfPackage;

/* Parses "kattis" or "testlib". */
gboolean qf_package_format_parse (const char *name, QfPackageFormat *format);

/* Fails, saying why, unless the package's validator would accept @problem. */
gboolean qf_package_check_test (const QfProblem *problem, GError **error);
/* Checks every test with qf_package_check_test(). The error names the test that fails. Blocks. */
gboolean qf_package_check (const QfPackage *self, QfControl *control, GError **error);

/* Saves the package as a zip file, or into a folder that is empty or new. Blocks. */
gboolean qf_package_save (const QfPackage *self, const char *path, gboolean as_zip,
                          QfControl *control, GError **error);
