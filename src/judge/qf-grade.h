#pragma once

#include "qf-attempt.h"
#include "qf-build.h"
#include "qf-test-set.h"

#define QF_DEFAULT_MEGABYTES 64
/* A program is run no further once it has timed out this often. */
#define QF_MAX_TIMEOUTS 3

#define QF_GRADE_CSV_HEADER "program,verdict,passed,total,seconds,megabytes,first_failure\n"

/* How one program did on a set of tests. It never changes. */
typedef struct
{
  char *path;          /* as it was given or found */
  GPtrArray *tests;    /* of QfTestCase */
  GPtrArray *attempts; /* of QfAttempt, for as many of the tests as were run */
  QfBuild *refusal;    /* why it could not be built or started, or NULL */

  const char *code; /* "AC", "CE", or that of the first failure */
  guint n_passed;
  int first_failure; /* the number of a test, or -1 */
  QfUsage most;
} QfGrade;

QfGrade *qf_grade_ref (const QfGrade *self);
void qf_grade_unref (QfGrade *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfGrade, qf_grade_unref)

/* Its line of the table, under QF_GRADE_CSV_HEADER, where it is called @name. */
char *qf_grade_to_csv (const QfGrade *self, const char *name);

/* The paths of the programs that @paths name, sorted. A folder stands for the sources and the
 * executables in it and in the folders inside it. Blocks, and fails if a path leads to nothing. */
GPtrArray *qf_list_programs (const char *const *paths, GError **error);

/* Many programs on one set of tests. It owns nothing. */
typedef struct
{
  GPtrArray *paths;
  GPtrArray *tests;
  QfProgram terms; /* the limits */

  /* Called on any thread, once for each of the @paths. */
  void (*report) (guint index, const QfGrade *grade, gpointer data);
  gpointer data;
} QfGrading;

/* Blocks, and posts its progress. Fails only when cancelled. */
gboolean qf_grading_run (const QfGrading *self, QfControl *control, GError **error);
