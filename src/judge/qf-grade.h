#pragma once

#include "qf-score.h"
#include "qf-submissions.h"
#include "qf-test-set.h"

#define QF_DEFAULT_MEGABYTES 64

/* The result of one submission on a set of tests. It is immutable once shared. */
typedef struct
{
  char *path;          /* as given by the user or found in a folder */
  GPtrArray *tests;    /* of QfTestCase */
  GPtrArray *attempts; /* of QfAttempt, one for each test that was run */
  QfBuild *refusal;    /* why the program could not be built or started, or NULL */

  const char *code; /* "AC", "CE", "NONE", "ERROR", or the first failure's code */
  char *reason;     /* a summary of what went wrong; empty for "AC" */
  char *notes;      /* lines from qf_score_describe_notes(), and on what confinement denied */
  QfScore score;
  int first_failure; /* the index of a test, or -1 */
} QfGrade;

QfGrade *qf_grade_ref (const QfGrade *self);
void qf_grade_unref (QfGrade *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfGrade, qf_grade_unref)

/* TRUE for the verdict "ERROR": the program could not be graded, for a reason that is not its
 * fault. */
gboolean qf_grade_is_error (const QfGrade *self);

/* A request to grade many programs on one set of tests. It borrows all its fields. */
typedef struct
{
  GPtrArray *submissions;
  GPtrArray *tests;
  QfProgram limits; /* only the limits; the command is unset */

  /* Receives the result of each of the @submissions, or NULL if the grading was cancelled first.
   * The elements are set atomically, so another thread may read them meanwhile. */
  QfGrade **grades;
} QfGradingRequest;

/* Grades every submission. Blocks, and reports progress. Fails only when cancelled. */
gboolean qf_grading_run (const QfGradingRequest *self, QfControl *control, GError **error);
