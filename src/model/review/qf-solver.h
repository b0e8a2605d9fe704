#pragma once

#include "qf-document.h"

typedef enum
{
  QF_SOLVER_IDLE,
  QF_SOLVER_BUSY,    /* for no more than a moment so far */
  QF_SOLVER_SLOW,    /* for long enough to show progress and offer to stop */
  QF_SOLVER_STOPPED, /* before it had any answer */
} QfSolverState;

/* Keeps a document solved on a worker, and publishes the best answer so far during a search.
 *
 * Signal "solved": there is a new solution, perhaps of an older problem than the document's.
 * Signal "progress": the state or the progress has changed. */
#define QF_TYPE_SOLVER (qf_solver_get_type ())
G_DECLARE_FINAL_TYPE (QfSolver, qf_solver, QF, SOLVER, GObject)

QfSolver *qf_solver_new (QfDocument *document);

/* The latest solution, or NULL before the first, and the problem that it solves. */
const QfSolution *qf_solver_get_latest (QfSolver *self, const QfProblem **problem);
/* The solution of the document as it is now, or NULL if there is none yet. */
const QfSolution *qf_solver_get_current (QfSolver *self);

QfSolverState qf_solver_get_state (QfSolver *self);
/* As qf_control_get_progress(). */
double qf_solver_get_progress (QfSolver *self, double *seconds_left);

/* Ends the job, and keeps the best answer that it has. */
void qf_solver_stop (QfSolver *self);
/* Goes on without a time limit, after a stop or an unproven answer. */
gboolean qf_solver_can_go_on (QfSolver *self);
void qf_solver_go_on (QfSolver *self);
