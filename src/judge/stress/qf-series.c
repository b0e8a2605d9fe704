#include "qf-series.h"

#include "qf-worker-pool.h"

typedef struct
{
  QfSeries *series;
  QfControl *control;

  GMutex lock; /* guards the rest, and the series's results */
  guint next;
  guint end; /* numbers from here on no longer matter */
  GError *error;
} Runners;

static gboolean
take_number (Runners *self, guint *index)
{
  gboolean taken;

  g_mutex_lock (&self->lock);
  taken = self->next < self->end && self->error == NULL;
  if (taken)
    *index = self->next++;
  g_mutex_unlock (&self->lock);
  return taken;
}

static gboolean
counts_as_failure (const QfSeries *series, const QfAttempt *attempt)
{
  return series->like != NULL ? qf_attempt_fails_like (attempt, series->like)
                              : attempt->fault != QF_FAULT_NONE;
}

/* Takes @attempt, or its @error. The lock is held. */
static void
record (Runners *self, guint index, QfAttempt *attempt, GError *error)
{
  QfSeries *series = self->series;

  if (attempt == NULL)
    {
      g_propagate_error (self->error == NULL ? &self->error : NULL, error);
      return;
    }

  /* The fraction stays below 1, which stands for shrinking. */
  if (series->like == NULL)
    qf_control_post_progress (self->control, (double) series->n_runs / series->length, -1);
  series->n_runs++;
  qf_usage_raise (&series->most, attempt->run->usage);
  series->left_children |= attempt->run->left_children;

  if (index < self->end && counts_as_failure (series, attempt))
    {
      g_clear_pointer (&series->failure, qf_attempt_unref);
      series->failure = attempt;
      self->end = index;
    }
  else
    qf_attempt_unref (attempt);
}

static void
try_problem (Runners *self, guint index, const QfProblem *problem)
{
  GError *error = NULL;
  QfAttempt *attempt = qf_attempt_run (self->series->program, problem, NULL,
                                       qf_control_get_cancellable (self->control), &error);

  g_mutex_lock (&self->lock);
  record (self, index, attempt, error);
  g_mutex_unlock (&self->lock);
}

static void
work (gpointer data)
{
  Runners *self = data;
  guint index;

  while (take_number (self, &index))
    {
      g_autoptr (QfProblem) problem = self->series->make (index, self->series->data);

      if (problem != NULL)
        try_problem (self, index, problem);
    }
}

gboolean
qf_series_run (QfSeries *self, QfControl *control, GError **error)
{
  Runners runners = { self, control, .end = self->length };

  g_mutex_init (&runners.lock);
  qf_worker_pool_run_tasks (work, &runners, self->program->n_jobs, self->length);
  g_mutex_clear (&runners.lock);

  self->n_passed = runners.error == NULL || self->failure != NULL ? runners.end : self->n_runs;
  if (runners.error == NULL)
    return TRUE;
  g_propagate_error (error, runners.error);
  return FALSE;
}
