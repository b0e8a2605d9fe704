#include "qf-tally.h"

#include "model/qf-lane.h"
#include "model/qf-signals.h"

struct _QfTally
{
  GObject parent_instance;

  QfSolver *solver;
  QfLane *lane;
  gboolean known;
  QfCount count;
};

typedef struct
{
  QfProblem *problem;
  QfSolution *solution;
  gboolean known;
  QfCount count;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfTally, qf_tally, G_TYPE_OBJECT)

static gboolean
job_run (gpointer data, QfControl *control)
{
  Job *job = data;

  job->known = job->problem->puzzle->count_best (job->problem, job->solution, control, &job->count);
  return !qf_control_set_error_if_cancelled (control, NULL);
}

static void
job_done (gpointer data, gpointer user_data)
{
  QfTally *self = user_data;
  Job *job = data;

  self->known = job->known;
  self->count = job->count;
  g_signal_emit (self, changed_signal, 0);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  qf_problem_unref (job->problem);
  qf_solution_unref (job->solution);
  g_free (job);
}

static void
solved_cb (QfTally *self)
{
  const QfProblem *problem;
  const QfSolution *solution = qf_solver_get_latest (self->solver, &problem);
  Job *job;

  /* In the middle of a drag, the cores are better spent on the next solution. */
  if (solution != qf_solver_get_current (self->solver))
    return;

  job = g_new0 (Job, 1);
  job->problem = qf_problem_ref (problem);
  job->solution = qf_solution_ref (solution);
  qf_lane_submit (self->lane, job, &(QfLimits){ .background = TRUE });
}

static void
qf_tally_dispose (GObject *object)
{
  QfTally *self = QF_TALLY (object);

  g_clear_object (&self->lane);
  g_clear_object (&self->solver);

  G_OBJECT_CLASS (qf_tally_parent_class)->dispose (object);
}

static void
qf_tally_class_init (QfTallyClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_tally_dispose;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_TALLY);
}

static void
qf_tally_init (QfTally *self)
{
  static const QfLaneFuncs funcs = { job_run, job_done, job_free };

  self->lane = qf_lane_new (&funcs, self);
}

QfTally *
qf_tally_new (QfSolver *solver)
{
  QfTally *self = g_object_new (QF_TYPE_TALLY, NULL);

  self->solver = g_object_ref (solver);
  qf_follow (self, solver, "solved", solved_cb);
  return self;
}

gboolean
qf_tally_is_current (QfTally *self)
{
  return qf_solver_get_current (self->solver) != NULL && !qf_lane_is_busy (self->lane);
}

gboolean
qf_tally_get (QfTally *self, QfCount *count)
{
  *count = self->count;
  return self->known;
}
