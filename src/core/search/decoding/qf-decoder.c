#include "qf-decoder.h"

#include <math.h>
#include <pthread.h>

#include "qf-trial.h"

/* The decoder may always use this share of the competing method's work, since it may find a light
 * member early. */
#define MIN_WORK_SHARE 0.02
#define ALL_SEEN G_MAXINT32

struct _QfDecoder
{
  pthread_mutex_t lock; /* protects the fields below */
  GArray *n_trials;     /* int: the number of finished trials for each information set */
  gint64 bound;
  QfWorkEstimate effort;
};

/* One round of the decoder: a trial with n_ones ones on each information set that has not had it
 * yet. */
typedef struct
{
  QfDecoder *decoder;
  const QfSearchContext *context;
  const QfInformationSets *sets;
  int n_ones;
  guint next_set; /* protected by the decoder's lock */
} Round;

QfDecoder *
qf_decoder_new (void)
{
  QfDecoder *self = g_new0 (QfDecoder, 1);

  pthread_mutex_init (&self->lock, NULL);
  self->n_trials = g_array_new (FALSE, TRUE, sizeof (int));
  self->effort.left = INFINITY;
  return self;
}

QfDecoder *
qf_decoder_copy (const QfDecoder *self)
{
  QfDecoder *copy = qf_decoder_new ();

  g_array_append_vals (copy->n_trials, self->n_trials->data, self->n_trials->len);
  copy->bound = self->bound;
  copy->effort = self->effort;
  return copy;
}

void
qf_decoder_free (QfDecoder *self)
{
  pthread_mutex_destroy (&self->lock);
  g_array_unref (self->n_trials);
  g_free (self);
}

static int *
trials_of (const QfDecoder *self, guint set)
{
  return &g_array_index (self->n_trials, int, set);
}

/* Estimates the work until the lower bound exceeds @weight, assuming that no lighter member is
 * found. */
static double
estimate_proof (const QfDecoder *self, const QfInformationSets *sets, gint64 weight)
{
  const int dimension = sets->coset->dimension;
  gint64 n_sets = sets->exhausted ? sets->n_sets : sets->n_places / dimension;
  gint64 n_done = self->bound - sets->fixed_weight;
  gint64 n_needed = weight + 1 - sets->fixed_weight;
  double work = 0;

  if (n_sets == 0)
    return INFINITY;

  for (gint64 n_ones = n_done / n_sets; n_done < n_needed && n_ones <= dimension; n_ones++)
    {
      gint64 n_in_round = MIN ((n_ones + 1) * n_sets, n_needed) - n_done;

      work += n_in_round * qf_trial_estimate (sets, n_ones, weight);
      n_done += n_in_round;
      if (isinf (work))
        break;
    }
  return work;
}

static gboolean
take_set (Round *round, guint *set)
{
  QfDecoder *self = round->decoder;
  gint64 weight = qf_best_set_get_weight (round->context->best_set);
  gboolean taken = FALSE;

  pthread_mutex_lock (&self->lock);
  while (!taken && self->bound <= weight && round->next_set < round->sets->n_sets)
    {
      *set = round->next_set++;
      taken = *trials_of (self, *set) == round->n_ones;
    }
  pthread_mutex_unlock (&self->lock);
  return taken;
}

static void
note_trial (const Round *round, guint set)
{
  QfDecoder *self = round->decoder;
  gint64 weight = qf_best_set_get_weight (round->context->best_set);

  pthread_mutex_lock (&self->lock);
  ++*trials_of (self, set);
  self->bound = round->n_ones == round->sets->coset->dimension ? ALL_SEEN : self->bound + 1;
  self->effort.done += qf_trial_estimate (round->sets, round->n_ones, weight);
  self->effort.left = estimate_proof (self, round->sets, weight);
  pthread_mutex_unlock (&self->lock);
}

static void
work (gpointer data)
{
  Round *round = data;
  guint set;

  while (take_set (round, &set) && qf_trial_run (round->sets, set, round->n_ones, round->context))
    note_trial (round, set);
}

/* Sets @round to the next trial of the information sets that have had the fewest. Returns the
 * number of those sets. */
static guint
plan_round (const QfDecoder *self, Round *round)
{
  guint n_due = 0;

  round->next_set = 0;
  round->n_ones = G_MAXINT;
  for (guint set = 0; set < round->sets->n_sets; set++)
    round->n_ones = MIN (round->n_ones, *trials_of (self, set));
  for (guint set = 0; set < round->sets->n_sets; set++)
    n_due += *trials_of (self, set) == round->n_ones;
  return n_due;
}

/* Doubles the number of information sets for the next round; a very light member needs only a few.
 * When a stopped search resumes, this first finds the sets that it was using. Returns FALSE if
 * there is no set. */
static gboolean
find_more_sets (QfDecoder *self, QfInformationSets *sets, QfControl *control)
{
  guint n_wanted = MAX (2 * self->n_trials->len, 2);

  while (!sets->exhausted && sets->n_sets < n_wanted)
    if (!qf_information_sets_find_next (sets, control) && !sets->exhausted)
      return FALSE;

  g_array_set_size (self->n_trials, sets->n_sets);
  return sets->n_sets > 0;
}

gboolean
qf_decoder_run (QfDecoder *self, const QfSearchContext *context, double rival_work)
{
  g_autoptr (QfInformationSets) sets = qf_information_sets_new (context->coset, context->control);
  Round round = { .decoder = self, .context = context, .sets = sets };

  if (sets == NULL)
    return FALSE;

  self->bound = MAX (self->bound, sets->fixed_weight);
  while (self->bound <= qf_best_set_get_weight (context->best_set))
    {
      gint64 weight = qf_best_set_get_weight (context->best_set);
      QfWorkerPoolJob job = { work, &round, .bytes_per_thread = qf_trial_count_bytes (sets) };

      if (qf_search_context_should_stop (context) || !find_more_sets (self, sets, context->control))
        return FALSE;

      job.seconds = plan_round (self, &round);
      job.seconds *= qf_trial_estimate (sets, round.n_ones, weight);
      self->effort.left = estimate_proof (self, sets, weight);
      if (self->effort.left > rival_work &&
          self->effort.done + job.seconds > MIN_WORK_SHARE * rival_work)
        return FALSE;

      qf_worker_pool_run (&job, context->control, context->watch, context->watch_data);
      context->watch (context->watch_data);
    }
  return TRUE;
}

gint64
qf_decoder_get_bound (QfDecoder *self)
{
  gint64 bound;

  pthread_mutex_lock (&self->lock);
  bound = self->bound;
  pthread_mutex_unlock (&self->lock);
  return bound;
}

QfWorkEstimate
qf_decoder_get_effort (QfDecoder *self)
{
  QfWorkEstimate effort;

  pthread_mutex_lock (&self->lock);
  effort = self->effort;
  pthread_mutex_unlock (&self->lock);
  return effort;
}
