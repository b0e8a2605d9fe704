/* Each independent part of the coset has its own prover. They run in turns, so that one very large
 * part does not block the others. */

#include "qf-search.h"

#include <math.h>

#include "qf-parts.h"
#include "qf-prover.h"
#include "qf-ties.h"

#define FIRST_TURN (G_USEC_PER_SEC / 10)
#define REPORT_INTERVAL (G_USEC_PER_SEC / 25)
/* A search that needs longer than this shows no progress bar, since the bar would not move. */
#define MAX_SECONDS_WITH_PROGRESS (24.0 * 60 * 60)

struct _QfSearch
{
  QfSearchResult outcome;
  GPtrArray *provers; /* one for each part */
};

/* The work that had been done at a given time. */
typedef struct
{
  gint64 time;
  double work;
} ProgressSample;

typedef struct
{
  QfSearch *search;
  const QfCoset *coset;
  const GPtrArray *parts;
  QfControl *control;
  QfSearchResultFunc improved;
  gpointer user_data;

  gint64 start_time;
  gint64 report_time;
  ProgressSample older, newer;
} Run;

static QfWorkEstimate
get_effort (const QfSearch *self)
{
  QfWorkEstimate sum = { 0 };

  for (guint i = 0; i < self->provers->len; i++)
    {
      QfWorkEstimate effort = qf_prover_get_effort (self->provers->pdata[i]);

      sum = (QfWorkEstimate){ sum.done + effort.done, sum.left + effort.left };
    }
  return sum;
}

static gboolean
is_proven (const QfSearch *self)
{
  for (guint i = 0; i < self->provers->len; i++)
    if (!qf_prover_is_proven (self->provers->pdata[i]))
      return FALSE;
  return TRUE;
}

static guint
count_unfinished (const QfSearch *self)
{
  guint count = 0;

  for (guint i = 0; i < self->provers->len; i++)
    count += !qf_prover_is_done (self->provers->pdata[i]);
  return count;
}

/* Uses the speed of about the last third of the run, since each method has a different speed. */
static double
estimate_seconds (Run *run, QfWorkEstimate effort)
{
  const ProgressSample now = { g_get_monotonic_time (), effort.done };

  if (now.time - run->newer.time > (now.time - run->start_time) / 4 &&
      now.work - run->newer.work >= QF_WORKER_POOL_MOMENT)
    {
      run->older = run->newer;
      run->newer = now;
    }

  if (now.work - run->older.work < QF_WORKER_POOL_MOMENT)
    return effort.left / qf_worker_pool_count_threads (run->control);
  return effort.left * (double) (now.time - run->older.time) / G_USEC_PER_SEC /
         (now.work - run->older.work);
}

/* Returns TRUE if the best weight or the lower bound has changed. */
static gboolean
update_outcome (Run *run)
{
  QfSearch *self = run->search;
  const QfSearchResult old = self->outcome;
  g_autofree guint64 *old_member = old.member;
  g_autofree guint64 *whole_choice = qf_bits_new (run->coset->dimension);
  gint64 gap = 0;

  for (guint i = 0; i < run->parts->len; i++)
    {
      gint64 part_gap;
      g_autofree guint64 *choice = qf_prover_dup_best (self->provers->pdata[i], &part_gap);

      qf_part_add_choice (run->parts->pdata[i], choice, whole_choice);
      gap += part_gap;
    }

  self->outcome.member = qf_coset_dup_member (run->coset, whole_choice);
  self->outcome.weight = qf_bits_count (self->outcome.member, qf_bits_words (run->coset->length));
  self->outcome.lower_bound = self->outcome.weight - gap;
  self->outcome.seconds_to_prove = estimate_seconds (run, get_effort (self));
  return old_member == NULL || self->outcome.weight != old.weight ||
         self->outcome.lower_bound != old.lower_bound;
}

static void
report (Run *run)
{
  QfWorkEstimate effort = get_effort (run->search);
  double seconds = estimate_seconds (run, effort);

  if (seconds <= MAX_SECONDS_WITH_PROGRESS && effort.done + effort.left > 0)
    qf_control_post_progress (run->control, effort.done / (effort.done + effort.left), seconds);
  else
    qf_control_post_progress (run->control, -1, -1);

  if (run->improved != NULL && update_outcome (run))
    run->improved (&run->search->outcome, run->user_data);
  run->report_time = g_get_monotonic_time ();
}

static void
watch (gpointer data)
{
  Run *run = data;

  if (g_get_monotonic_time () - run->report_time >= REPORT_INTERVAL)
    report (run);
}

/* Runs each unfinished part for @length microseconds, or without a limit if it is the only one
 * left. Returns TRUE if a part ran out of time. */
static gboolean
give_turns (Run *run, gint64 length)
{
  const gboolean shared = count_unfinished (run->search) > 1;
  gboolean cut_short = FALSE;

  for (guint i = 0; i < run->parts->len; i++)
    {
      QfProver *prover = run->search->provers->pdata[i];
      const QfCosetPart *part = run->parts->pdata[i];
      QfSearchContext context = {
        .coset = &part->coset,
        .control = run->control,
        .watch = watch,
        .watch_data = run,
        .end_of_turn = shared ? g_get_monotonic_time () + length : 0,
      };

      qf_prover_run (prover, &context);
      cut_short |= !qf_prover_is_done (prover) && qf_search_context_should_stop (&context);
    }
  return cut_short;
}

QfSearch *
qf_search_run (const QfCoset *coset, const QfSearch *earlier, QfControl *control,
               QfSearchResultFunc improved, gpointer user_data)
{
  g_autoptr (GPtrArray) parts = qf_parts_find (coset);
  QfSearch *self = g_new0 (QfSearch, 1);
  Run run = { self, coset, parts, control, improved, user_data };
  gint64 turn = FIRST_TURN;

  self->provers = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_prover_free);
  for (guint i = 0; i < parts->len; i++)
    g_ptr_array_add (self->provers,
                     qf_prover_new (&((QfCosetPart *) parts->pdata[i])->coset,
                                    earlier != NULL ? earlier->provers->pdata[i] : NULL));

  run.start_time = run.report_time = g_get_monotonic_time ();
  run.older = run.newer = (ProgressSample){ run.start_time, get_effort (self).done };
  if (get_effort (self).left >= QF_WORKER_POOL_MOMENT)
    report (&run);

  while (give_turns (&run, turn) && !qf_control_should_stop (control))
    turn *= 2;

  update_outcome (&run);
  self->outcome.proven = is_proven (self);
  return self;
}

void
qf_search_free (QfSearch *self)
{
  g_free (self->outcome.member);
  g_ptr_array_unref (self->provers);
  g_free (self);
}

const QfSearchResult *
qf_search_get_outcome (const QfSearch *self)
{
  return &self->outcome;
}

gboolean
qf_search_count_lightest (const QfSearch *self, QfCount *count)
{
  QfCount product = qf_count_exact (1);

  if (!self->outcome.proven)
    return FALSE;

  for (guint i = 0; i < self->provers->len; i++)
    {
      guint64 n_lightest;

      if (!qf_prover_count (self->provers->pdata[i], &n_lightest))
        return FALSE;
      product = qf_count_multiply (product, qf_count_exact (n_lightest));
    }

  *count = product;
  return TRUE;
}

guint64 *
qf_search_dup_nth_lightest (const QfSearch *self, const QfCoset *coset, guint64 n,
                            QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) parts = qf_parts_find (coset);
  g_autofree guint64 *choice = qf_ties_dup_nth_choice (parts, self->provers, n, control, error);

  return choice != NULL ? qf_coset_dup_member (coset, choice) : NULL;
}
