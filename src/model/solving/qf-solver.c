#include "qf-solver.h"

#include "qf-job.h"
#include "qf-signals.h"
#include "qf-solution-cache.h"

#define POLLS_UNTIL_SLOW 4
/* A huge problem is solved only when edits pause this long. Otherwise several solutions would be in
 * memory at once. */
#define PAUSE_MS 250

struct _QfSolver
{
  GObject parent_instance;

  QfJob *jobs;
  QfSolutionCache *cache;

  QfProblem *problem;   /* the latest problem */
  QfSolution *solution; /* the latest problem's solution, or NULL */

  guint pause_source;
  int n_polls; /* since a job last finished */
};

typedef struct
{
  QfCachedSolution outcome;
  QfSolution *resume;
} Job;

static guint solved_signal;
static guint progress_signal;

G_DEFINE_FINAL_TYPE (QfSolver, qf_solver, G_TYPE_OBJECT)

static gpointer
job_run (gpointer data, QfControl *control, GError **error)
{
  QfCachedSolution *outcome = &((Job *) data)->outcome;
  g_autoptr (GTimer) timer = g_timer_new ();

  outcome->solution = qf_solve (outcome->problem, control, error);
  outcome->seconds = g_timer_elapsed (timer, NULL);
  outcome->finished = TRUE;
  return outcome->solution != NULL ? data : NULL;
}

static void
job_free (gpointer data)
{
  g_autofree Job *job = data;

  qf_problem_unref (job->outcome.problem);
  g_clear_pointer (&job->outcome.solution, qf_solution_unref);
  g_clear_pointer (&job->resume, qf_solution_unref);
}

static void
publish (QfSolver *self, const QfProblem *problem, const QfSolution *solution)
{
  if (problem == self->problem)
    {
      if (solution == self->solution)
        return;

      g_clear_pointer (&self->solution, qf_solution_unref);
      self->solution = qf_solution_ref (solution);
    }
  else if (self->solution != NULL)
    return;

  g_signal_emit (self, solved_signal, 0, problem, solution);
}

static void
job_done (gpointer user_data, gpointer data, const GError *error)
{
  QfSolver *self = user_data;
  Job *job = data;

  if (job == NULL)
    return;

  self->n_polls = 0;
  qf_solution_cache_add (self->cache, job->outcome);
  publish (self, job->outcome.problem, job->outcome.solution);
  g_signal_emit (self, progress_signal, 0);
}

static QfSolution *
dup_best_so_far (QfSolver *self)
{
  QfControl *control = qf_job_get_control (self->jobs);

  return control != NULL ? qf_control_dup_best (control) : NULL;
}

static void
progress_cb (QfSolver *self)
{
  g_autoptr (QfSolution) best = dup_best_so_far (self);

  if (!qf_job_is_busy (self->jobs))
    return;

  self->n_polls++;
  if (best != NULL)
    {
      qf_solution_cache_add (self->cache,
                             (QfCachedSolution){ self->problem, best, QF_JOB_PROGRESS_MS / 1e3 });
      publish (self, self->problem, best);
    }
  g_signal_emit (self, progress_signal, 0);
}

/* Starts a job, which resumes from the current solution if there is one. */
static void
submit (QfSolver *self, double time_limit)
{
  Job *job = g_new0 (Job, 1);

  job->outcome.problem = qf_problem_ref (self->problem);
  job->resume = self->solution != NULL ? qf_solution_ref (self->solution) : NULL;
  qf_job_submit (
      self->jobs, job,
      &(QfJobLimits){ .time_limit = time_limit, .background = TRUE, .resume = job->resume });
}

static void
paused_cb (gpointer data)
{
  QfSolver *self = data;

  self->pause_source = 0;
  submit (self, QF_DEFAULT_TIME_LIMIT);
}

static void
qf_solver_finalize (GObject *object)
{
  QfSolver *self = QF_SOLVER (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_object_unref (self->jobs);
  qf_solution_cache_free (self->cache);
  g_clear_pointer (&self->problem, qf_problem_unref);
  g_clear_pointer (&self->solution, qf_solution_unref);

  G_OBJECT_CLASS (qf_solver_parent_class)->finalize (object);
}

static void
qf_solver_class_init (QfSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_solver_finalize;

  solved_signal = g_signal_new ("solved", QF_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  progress_signal = qf_signal_new_plain ("progress", QF_TYPE_SOLVER);
}

static void
qf_solver_init (QfSolver *self)
{
  static const QfJobFuncs funcs = { job_run, job_done, job_free };

  self->jobs = qf_job_new_latest_only (&funcs, self);
  g_signal_connect_swapped (self->jobs, "progress", G_CALLBACK (progress_cb), self);
  self->cache = qf_solution_cache_new ();
}

QfSolver *
qf_solver_new (void)
{
  return g_object_new (QF_TYPE_SOLVER, NULL);
}

void
qf_solver_solve (QfSolver *self, const QfProblem *problem)
{
  gboolean follows_huge = self->problem != NULL && qf_problem_is_huge (self->problem);
  const QfCachedSolution *known;

  if (!qf_problem_assign (&self->problem, problem))
    return;

  g_clear_handle_id (&self->pause_source, g_source_remove);
  known = qf_solution_cache_find (self->cache, problem);
  g_clear_pointer (&self->solution, qf_solution_unref);
  self->solution = known != NULL ? qf_solution_ref (known->solution) : NULL;

  if (known != NULL && (known->finished || known->solution->status != QF_STATUS_UNPROVEN))
    {
      g_debug ("Using a cached solution");
      qf_job_cancel (self->jobs);
      self->n_polls = 0;
    }
  else if (follows_huge && qf_problem_is_huge (problem))
    {
      qf_job_cancel (self->jobs);
      self->pause_source = g_timeout_add_once (PAUSE_MS, paused_cb, self);
    }
  else
    submit (self, QF_DEFAULT_TIME_LIMIT);

  if (self->solution != NULL)
    g_signal_emit (self, solved_signal, 0, problem, self->solution);
  g_signal_emit (self, progress_signal, 0);
}

const QfSolution *
qf_solver_get_solution (QfSolver *self)
{
  return self->solution;
}

QfSolverProgress
qf_solver_get_progress (QfSolver *self)
{
  QfControl *control = qf_job_get_control (self->jobs);
  QfSolverProgress status = { .has_answer = self->solution != NULL,
                              .fraction = -1,
                              .seconds_left = -1 };

  if (qf_job_is_busy (self->jobs) || self->pause_source != 0)
    status.state = self->n_polls >= POLLS_UNTIL_SLOW ? QF_SOLVER_SLOW : QF_SOLVER_BUSY;
  else
    {
      status.state = status.has_answer ? QF_SOLVER_IDLE : QF_SOLVER_STOPPED;
      status.can_resume = !status.has_answer || self->solution->status == QF_STATUS_UNPROVEN;
    }
  if (control != NULL)
    status.fraction = qf_control_get_progress (control, &status.seconds_left);
  return status;
}

void
qf_solver_stop (QfSolver *self)
{
  g_autoptr (QfSolution) best = dup_best_so_far (self);

  g_clear_handle_id (&self->pause_source, g_source_remove);

  /* A search is stopped, so that it returns its best answer. Any other job is cancelled, because it
   * has no partial result. */
  if (best != NULL)
    qf_control_stop (qf_job_get_control (self->jobs));
  else
    qf_job_cancel (self->jobs);
  g_signal_emit (self, progress_signal, 0);
}

void
qf_solver_resume (QfSolver *self)
{
  self->n_polls = POLLS_UNTIL_SLOW;
  submit (self, 0);
  g_signal_emit (self, progress_signal, 0);
}
