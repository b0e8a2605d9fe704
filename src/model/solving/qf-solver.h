#pragma once

#include "qf-puzzle.h"

typedef enum
{
  QF_SOLVER_IDLE,
  QF_SOLVER_BUSY,    /* running, but only briefly so far */
  QF_SOLVER_SLOW,    /* running long enough to show progress and offer Stop */
  QF_SOLVER_STOPPED, /* stopped before it found any answer */
} QfSolverState;

typedef struct
{
  QfSolverState state;
  gboolean has_answer; /* for the latest problem */
  gboolean can_resume; /* TRUE after a stop or an unproven answer */
  double fraction;     /* this and the next field are from qf_control_get_progress() */
  double seconds_left;
} QfSolverProgress;

/* Solves the latest problem on a worker thread, and publishes the best answer so far during a
 * search. It caches its last few solutions, so that returning to a problem does not repeat a long
 * search.
 *
 * Signal "solved" (const QfProblem *, const QfSolution *): the problem may be older than the
 * latest.
 *
 * Signal "progress": the status has changed. */
#define QF_TYPE_SOLVER (qf_solver_get_type ())
G_DECLARE_FINAL_TYPE (QfSolver, qf_solver, QF, SOLVER, GObject)

QfSolver *qf_solver_new (void);

/* Starts solving @problem, unless it is already the latest problem. A cached solution is published
 * at once. */
void qf_solver_solve (QfSolver *self, const QfProblem *problem);
/* Returns the solution of the latest problem, or NULL if there is none yet. */
const QfSolution *qf_solver_get_solution (QfSolver *self);
QfSolverProgress qf_solver_get_progress (QfSolver *self);

/* Ends the job, and keeps the best answer that it has. */
void qf_solver_stop (QfSolver *self);
/* Resumes solving without a time limit. */
void qf_solver_resume (QfSolver *self);
