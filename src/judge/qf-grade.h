#pragma once

#include "qf-score.h"
#include "qf-submissions.h"
#include "qf-test-set.h"

#define QF_DEFAULT_MEGABYTES 64

/* How one submission did on a set of tests. It is immutable once shared. */
typedef struct
{
  char *path;          /* as it was given or found */
  GPtrArray *tests;    /* of QfTestCase */
  GPtrArray *attempts; /* of QfAttempt, for as many of the tests as were run */
  QfBuild *refusal;    /* why it could not be built or started, or NULL */

  const char *code; /* "AC", "CE", "NONE", "ERROR", or that of the first failure */
  char *reason;     /* sums up what went wrong; empty for "AC" */
  char *notes;      /* lines from qf_score_describe_notes(), and on what confinement denied */
  QfScore score;
  int first_failure; /* the index of a test, or -1 */
} QfGrade;

QfGrade *qf_grade_ref (const QfGrade *self);
void qf_grade_unref (QfGrade *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfGrade, qf_grade_unref)

/* TRUE for the verdict "ERROR": a fault that is not the program's kept it from being graded. */
gboolean qf_grade_is_error (const QfGrade *self);

/* A request to grade many programs on one set of tests. It borrows all its fields. */
typedef struct
{
  GPtrArray *submissions;
  GPtrArray *tests;
  QfProgram limits; /* without a command */

  /* Receives the result of each of the @submissions, or NULL if the grading was cancelled first.
   * The elements are set atomically, so another thread may read them meanwhile. */
  QfGrade **grades;
} QfGradingRequest;

/* Grades every submission. Blocks, and posts its progress. Fails only when cancelled. */
gboolean qf_grading_run (const QfGradingRequest *self, QfControl *control, GError **error);
