#include "qf-solver.h"

#include "qf-latest-job.h"
#include "qf-signals.h"

#define POLL_MS 100
#define POLLS_UNTIL_SLOW 3

struct _QfSolver
{
  GObject parent_instance;

  QfDocument *document;
  QfLatestJob *lane;

  QfProblem *problem; /* the one that the solution solves */
  QfSolution *solution;

  guint poll_source;
  int n_polls; /* since a job last finished */
};

typedef struct
{
  QfProblem *problem;
  QfSolution *resume;
  QfSolution *solution;
} Job;

static guint solved_signal;
static guint progress_signal;

G_DEFINE_FINAL_TYPE (QfSolver, qf_solver, G_TYPE_OBJECT)

static gboolean
job_run (gpointer data, QfControl *control)
{
  Job *job = data;

  job->solution = job->problem->puzzle->solve (job->problem, control, NULL);
  return job->solution != NULL;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  qf_problem_unref (job->problem);
  g_clear_pointer (&job->resume, qf_solution_unref);
  g_clear_pointer (&job->solution, qf_solution_unref);
  g_free (job);
}

static void
publish (QfSolver *self, const QfProblem *problem, const QfSolution *solution)
{
  if (solution == self->solution)
    return;

  qf_problem_assign (&self->problem, problem);
  g_clear_pointer (&self->solution, qf_solution_unref);
  self->solution = qf_solution_ref (solution);
  g_signal_emit (self, solved_signal, 0);
}

static void
job_done (gpointer data, gpointer user_data)
{
  QfSolver *self = user_data;
  Job *job = data;

  self->n_polls = 0;
  publish (self, job->problem, job->solution);
  g_signal_emit (self, progress_signal, 0);
}

static gboolean
poll_cb (gpointer data)
{
  QfSolver *self = data;
  QfControl *control = qf_latest_job_get_control (self->lane);
  g_autoptr (QfSolution) best = control != NULL ? qf_control_dup_best (control) : NULL;

  if (!qf_latest_job_is_busy (self->lane))
    {
      self->poll_source = 0;
      return G_SOURCE_REMOVE;
    }

  self->n_polls++;
  if (best != NULL)
    publish (self, qf_document_get_problem (self->document), best);
  g_signal_emit (self, progress_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
submit (QfSolver *self, const QfSolution *resume, double time_limit)
{
  Job *job = g_new0 (Job, 1);

  job->problem = qf_problem_ref (qf_document_get_problem (self->document));
  job->resume = resume != NULL ? qf_solution_ref (resume) : NULL;
  qf_latest_job_submit (
      self->lane, job,
      &(QfLimits){ .time_limit = time_limit, .background = TRUE, .resume = resume });

  if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MS, poll_cb, self);
  g_signal_emit (self, progress_signal, 0);
}

static void
follow_problem (QfSolver *self)
{
  const QfSolution *known = qf_solver_get_current (self);

  if (known == NULL || known->status == QF_STATUS_UNPROVEN)
    {
      submit (self, known, QF_DEFAULT_TIME_LIMIT);
      return;
    }

  /* An edit was taken back before it was solved. A new search would replace the proven answer. */
  qf_latest_job_cancel (self->lane);
  self->n_polls = 0;
  g_signal_emit (self, solved_signal, 0);
  g_signal_emit (self, progress_signal, 0);
}

static void
qf_solver_dispose (GObject *object)
{
  QfSolver *self = QF_SOLVER (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_object (&self->lane);
  g_clear_object (&self->document);
  g_clear_pointer (&self->problem, qf_problem_unref);
  g_clear_pointer (&self->solution, qf_solution_unref);

  G_OBJECT_CLASS (qf_solver_parent_class)->dispose (object);
}

static void
qf_solver_class_init (QfSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_solver_dispose;

  solved_signal = qf_signal_new_plain ("solved", QF_TYPE_SOLVER);
  progress_signal = qf_signal_new_plain ("progress", QF_TYPE_SOLVER);
}

static void
qf_solver_init (QfSolver *self)
{
  static const QfLatestJobFuncs funcs = { job_run, job_done, job_free };

  self->lane = qf_latest_job_new (&funcs, self);
}

QfSolver *
qf_solver_new (QfDocument *document)
{
  QfSolver *self = g_object_new (QF_TYPE_SOLVER, NULL);

  self->document = g_object_ref (document);
  qf_follow (self, document, "notify::problem", follow_problem);
  follow_problem (self);
  return self;
}

const QfSolution *
qf_solver_get_latest (QfSolver *self, const QfProblem **problem)
{
  *problem = self->problem;
  return self->solution;
}

const QfSolution *
qf_solver_get_current (QfSolver *self)
{
  return self->problem == qf_document_get_problem (self->document) ? self->solution : NULL;
}

QfSolverState
qf_solver_get_state (QfSolver *self)
{
  if (qf_latest_job_is_busy (self->lane))
    return self->n_polls >= POLLS_UNTIL_SLOW ? QF_SOLVER_SLOW : QF_SOLVER_BUSY;
  return qf_solver_get_current (self) != NULL ? QF_SOLVER_IDLE : QF_SOLVER_STOPPED;
}

double
qf_solver_get_progress (QfSolver *self, double *seconds_left)
{
  QfControl *control = qf_latest_job_get_control (self->lane);

  *seconds_left = -1;
  return control != NULL ? qf_control_get_progress (control, seconds_left) : -1;
}

void
qf_solver_stop (QfSolver *self)
{
  QfControl *control = qf_latest_job_get_control (self->lane);
  g_autoptr (QfSolution) best = control != NULL ? qf_control_dup_best (control) : NULL;

  /* A search ends with its best answer. Any other job has nothing to keep. */
  if (best != NULL)
    qf_control_stop (control);
  else
    qf_latest_job_cancel (self->lane);
  g_signal_emit (self, progress_signal, 0);
}

gboolean
qf_solver_can_go_on (QfSolver *self)
{
  const QfSolution *solution = qf_solver_get_current (self);

  return !qf_latest_job_is_busy (self->lane) &&
         (solution == NULL || solution->status == QF_STATUS_UNPROVEN);
}

void
qf_solver_go_on (QfSolver *self)
{
  self->n_polls = POLLS_UNTIL_SLOW;
  submit (self, qf_solver_get_current (self), 0);
}
