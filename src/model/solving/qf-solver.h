#pragma once

#include "qf-puzzle.h"

typedef enum
{
  QF_SOLVER_IDLE,
  QF_SOLVER_BUSY,    /* for no more than a moment so far */
  QF_SOLVER_SLOW,    /* for long enough to show progress and offer to stop */
  QF_SOLVER_STOPPED, /* before it had any answer */
} QfSolverState;

typedef struct
{
  QfSolverState state;
  gboolean has_answer; /* to the problem that was asked last */
  gboolean can_go_on;  /* after a stop or an unproven answer */
  double fraction;     /* these two as by qf_control_get_progress() */
  double seconds_left;
} QfSolverStatus;

/* Solves the latest problem on a worker, and publishes the best answer so far during a search. It
 * remembers its last few solutions, so that coming back to a problem repeats no long search.
 *
 * Signal "solved" (const QfProblem *, const QfSolution *): perhaps of an older problem than the
 * latest.
 * Signal "progress": the status is another. */
#define QF_TYPE_SOLVER (qf_solver_get_type ())
G_DECLARE_FINAL_TYPE (QfSolver, qf_solver, QF, SOLVER, GObject)

QfSolver *qf_solver_new (void);

/* Does nothing if that very problem was asked last. A known solution is published at once. */
void qf_solver_solve (QfSolver *self, const QfProblem *problem);
/* The solution of the problem that was asked last, or NULL if there is none yet. */
const QfSolution *qf_solver_get_solution (QfSolver *self);
QfSolverStatus qf_solver_get_status (QfSolver *self);

/* Ends the job, and keeps the best answer that it has. */
void qf_solver_stop (QfSolver *self);
/* Goes on without a time limit. */
void qf_solver_go_on (QfSolver *self);
