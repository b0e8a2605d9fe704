#pragma once

#include "qf-diagnostic.h"
#include "qf-puzzle.h"
#include "qf-run.h"

/* How a tested program failed. If several apply, the first in this list is reported. */
typedef enum
{
  QF_FAULT_NONE,
  QF_FAULT_MEMORY,
  QF_FAULT_FLOOD,
  QF_FAULT_RESOURCES, /* too many files or processes */
  QF_FAULT_HANG,
  QF_FAULT_SANITIZER,
  QF_FAULT_CRASH,
  QF_FAULT_EXIT_STATUS,
  QF_FAULT_NO_OUTPUT_FILE,
  QF_FAULT_UNREAD_INPUT, /* a wrong answer from a program that never read its input */
  QF_FAULT_WRONG_ANSWER,
} QfRunFault;

/* Returns the judge's verdict code: "AC", "WA", "TLE", "MLE" or "RE". */
const char *qf_fault_get_code (QfRunFault fault);

/* One run of a program on one problem, with its verdict. It is immutable once shared. */
typedef struct
{
  QfProblem *problem;
  QfSolution *solution;
  QfRun *run;
  QfVerdict *verdict; /* NULL unless the program exited with code 0 */

  QfRunFault fault;
  char *summary;           /* a few words: "Crashed" */
  char *sentence;          /* the full reason, on one line */
  QfDiagnostic diagnostic; /* the source line at fault, if it is known */
} QfAttempt;

/* Solves the problem, so that attempts can be judged against the solution. Blocks; fails only when
 * cancelled. */
QfSolution *qf_attempt_solve (const QfProblem *problem, GCancellable *cancellable, GError **error);

/* Runs the program on the problem and judges its output. Blocks, and fails as qf_run_program()
 * does. @solution may be NULL. A valid answer is accepted if the solver can neither improve on it
 * nor prove it optimal. */
QfAttempt *qf_attempt_run (const QfProgram *program, const QfProblem *problem,
                           const QfSolution *solution, GCancellable *cancellable, GError **error);
QfAttempt *qf_attempt_ref (const QfAttempt *self);
void qf_attempt_unref (QfAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfAttempt, qf_attempt_unref)

/* TRUE if both attempts failed in the same way: the same signal, exit status, line or kind of
 * verdict. */
gboolean qf_attempt_fails_like (const QfAttempt *self, const QfAttempt *other);

/* Quadflip's solution, as a program would print it. */
GBytes *qf_attempt_dup_right_output (const QfAttempt *self);
