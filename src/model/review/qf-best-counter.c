#include "qf-best-counter.h"

#include "qf-latest-job.h"
#include "qf-signals.h"

struct _QfBestCounter
{
  GObject parent_instance;

  QfSolver *solver;
  QfLatestJob *lane;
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

G_DEFINE_FINAL_TYPE (QfBestCounter, qf_best_counter, G_TYPE_OBJECT)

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
  QfBestCounter *self = user_data;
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
solved_cb (QfBestCounter *self)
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
  qf_latest_job_submit (self->lane, job, &(QfLimits){ .background = TRUE });
}

static void
qf_best_counter_dispose (GObject *object)
{
  QfBestCounter *self = QF_BEST_COUNTER (object);

  g_clear_object (&self->lane);
  g_clear_object (&self->solver);

  G_OBJECT_CLASS (qf_best_counter_parent_class)->dispose (object);
}

static void
qf_best_counter_class_init (QfBestCounterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_best_counter_dispose;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_BEST_COUNTER);
}

static void
qf_best_counter_init (QfBestCounter *self)
{
  static const QfLatestJobFuncs funcs = { job_run, job_done, job_free };

  self->lane = qf_latest_job_new (&funcs, self);
}

QfBestCounter *
qf_best_counter_new (QfSolver *solver)
{
  QfBestCounter *self = g_object_new (QF_TYPE_BEST_COUNTER, NULL);

  self->solver = g_object_ref (solver);
  qf_follow (self, solver, "solved", solved_cb);
  return self;
}

gboolean
qf_best_counter_is_current (QfBestCounter *self)
{
  return qf_solver_get_current (self->solver) != NULL && !qf_latest_job_is_busy (self->lane);
}

gboolean
qf_best_counter_get (QfBestCounter *self, QfCount *count)
{
  *count = self->count;
  return self->known;
}
