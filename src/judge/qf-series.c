#include "qf-series.h"

typedef struct
{
  QfSeries *series;
  QfControl *control;

  GMutex lock; /* guards the rest, and the series's results */
  guint next;
  guint end; /* numbers from here on no longer matter */
  guint n_done;
  GError *error;
} Crew;

static gboolean
take_number (Crew *crew, guint *index)
{
  gboolean taken;

  g_mutex_lock (&crew->lock);
  taken = crew->next < crew->end && crew->error == NULL;
  if (taken)
    *index = crew->next++;
  g_mutex_unlock (&crew->lock);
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
record (Crew *crew, guint index, QfAttempt *attempt, GError *error)
{
  QfSeries *series = crew->series;

  if (attempt == NULL)
    {
      g_propagate_error (crew->error == NULL ? &crew->error : NULL, error);
      return;
    }

  /* The fraction stays below 1, which stands for shrinking. */
  if (series->like == NULL)
    qf_control_post_progress (crew->control, (double) crew->n_done / series->length, -1);
  crew->n_done++;
  series->left_children |= attempt->run->left_children;

  if (index < crew->end && counts_as_failure (series, attempt))
    {
      g_clear_pointer (&series->failure, qf_attempt_free);
      series->failure = attempt;
      crew->end = index;
    }
  else
    qf_attempt_free (attempt);
}

static void
try_problem (Crew *crew, guint index, const QfProblem *problem)
{
  GError *error = NULL;
  QfAttempt *attempt = qf_attempt_run (crew->series->program, problem,
                                       qf_control_get_cancellable (crew->control), &error);

  g_mutex_lock (&crew->lock);
  record (crew, index, attempt, error);
  g_mutex_unlock (&crew->lock);
}

static gpointer
work (gpointer data)
{
  Crew *crew = data;
  guint index;

  while (take_number (crew, &index))
    {
      g_autoptr (QfProblem) problem = crew->series->make (index, crew->series->data);

      if (problem != NULL)
        try_problem (crew, index, problem);
    }
  return NULL;
}

gboolean
qf_series_run (QfSeries *self, QfControl *control, GError **error)
{
  Crew crew = { self, control, .end = self->length };
  guint n_jobs = self->program->n_jobs > 0 ? self->program->n_jobs : g_get_num_processors ();
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  g_mutex_init (&crew.lock);
  for (guint i = 1; i < MIN (n_jobs, self->length); i++)
    g_ptr_array_add (threads, g_thread_new ("series", work, &crew));
  work (&crew);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&crew.lock);

  self->n_passed = crew.error == NULL || self->failure != NULL ? crew.end : crew.n_done;
  if (crew.error == NULL)
    return TRUE;
  g_propagate_error (error, crew.error);
  return FALSE;
}
