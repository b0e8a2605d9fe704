#include "qf-test-loop.h"

#include "qf-test-set.h"
#include "qf-worker-pool.h"

/* A sample is tiny, but a program for the other puzzle may loop forever on it. */
#define MAX_SAMPLE_SECONDS 1.0

/* The state shared by the threads of one loop. */
typedef struct
{
  QfTestLoop *loop;
  GCancellable *cancellable;

  GMutex lock; /* guards the fields below, and the loop's results */
  guint next;
  guint end; /* tests from this index on are not started */
  GError *error;
} LoopState;

static gboolean
is_well_formed (const QfAttempt *attempt)
{
  return attempt->verdict != NULL && attempt->verdict->kind != QF_VERDICT_MALFORMED &&
         attempt->fault != QF_FAULT_UNREAD_INPUT;
}

static gboolean
answers_sample (const QfProgram *program, const QfPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr (QfProblem) sample = qf_problem_new_sample (puzzle);
  g_autoptr (QfAttempt) attempt = NULL;
  QfProgram brief = *program;

  brief.timeout = MAX_SAMPLE_SECONDS;
  attempt = qf_attempt_run (&brief, sample, NULL, cancellable, NULL);
  return attempt != NULL && is_well_formed (attempt);
}

const QfPuzzle *
qf_find_other_puzzle (const QfProgram *program, const QfAttempt *attempt, GCancellable *cancellable)
{
  const QfPuzzle *own;

  g_return_val_if_fail (program != NULL && attempt != NULL, NULL);

  if (is_well_formed (attempt))
    return NULL;

  own = attempt->problem->puzzle;
  for (const QfPuzzle *const *other = qf_puzzles; *other != NULL; other++)
    if (*other != own && answers_sample (program, *other, cancellable) &&
        !answers_sample (program, own, cancellable))
      {
        g_debug ("%s answers only the sample of %s", program->argv[0], (*other)->name);
        return *other;
      }
  return NULL;
}

static gboolean
take_index (LoopState *self, guint *index)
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
counts_as_failure (const QfTestLoop *loop, const QfAttempt *attempt)
{
  return loop->like != NULL ? qf_attempt_fails_like (attempt, loop->like)
                            : attempt->fault != QF_FAULT_NONE;
}

/* The caller must hold the lock. */
static void
record (LoopState *self, guint index, const QfAttempt *attempt)
{
  QfTestLoop *loop = self->loop;

  qf_score_add (&loop->score, attempt);
  if (loop->report != NULL)
    loop->report (index, attempt, loop->data);
  if (index < loop->n_before_failure && counts_as_failure (loop, attempt))
    {
      g_clear_pointer (&loop->failure, qf_attempt_unref);
      loop->failure = qf_attempt_ref (attempt);
      loop->n_before_failure = index;
    }

  if (loop->stops_at_failure)
    {
      self->end = loop->n_before_failure;
      return;
    }
  if (loop->score.n_run == 1)
    loop->score.other_puzzle = qf_find_other_puzzle (loop->program, attempt, self->cancellable);
  if (loop->score.other_puzzle != NULL || loop->score.n_failed[QF_FAILURE_TIME] >= QF_MAX_TIMEOUTS)
    self->end = index;
}

static void
run_test (LoopState *self, guint index)
{
  QfTestLoop *loop = self->loop;
  g_autoptr (QfProblem) problem = loop->get_problem (index, loop->data);
  g_autoptr (QfAttempt) attempt = NULL;
  g_autoptr (GError) error = NULL;

  if (problem == NULL)
    return;
  attempt = qf_attempt_run (loop->program, problem,
                            loop->solutions != NULL ? loop->solutions->pdata[index] : NULL,
                            self->cancellable, &error);

  g_mutex_lock (&self->lock);
  if (attempt != NULL)
    record (self, index, attempt);
  else if (self->error == NULL)
    self->error = g_steal_pointer (&error);
  g_mutex_unlock (&self->lock);
}

static void
work (gpointer data)
{
  guint index;

  while (take_index (data, &index))
    run_test (data, index);
}

gboolean
qf_test_loop_run (QfTestLoop *self, GCancellable *cancellable, GError **error)
{
  LoopState state = { self, cancellable };

  g_return_val_if_fail (self != NULL && self->program != NULL && self->get_problem != NULL, FALSE);

  state.end = self->n_before_failure = self->n_tests;
  g_mutex_init (&state.lock);
  qf_worker_pool_run_tasks (work, &state, self->stops_at_failure ? self->program->n_jobs : 1,
                            self->n_tests);
  g_mutex_clear (&state.lock);
  if (state.error == NULL)
    return TRUE;

  if (self->failure == NULL)
    self->n_before_failure = self->score.n_run;
  g_propagate_error (error, state.error);
  return FALSE;
}
