/* In a large coset, information-set decoding runs first, since it may prove a light member at once.
 * When it becomes the slower method, the chessboard split takes over if it applies, and otherwise a
 * sweep of all members. */

#include "qf-prover.h"

#include <math.h>

#include "qf-decoder.h"
#include "qf-split.h"
#include "qf-sweep.h"

/* Below this dimension, a sweep finishes before another method has been set up. */
#define MIN_DIMENSION_TO_CHOOSE 24
/* Only a sweep can count more ties than a QfBestSet stores. It runs for that purpose only if it
 * needs at most this much work. */
#define MAX_WORK_TO_COUNT 20.0

struct _QfProver
{
  QfBestSet *best_set;
  double sweep_work;
  gboolean proven;
  gboolean swept; /* the sweep has ended, so the ties are counted */

  QfDecoder *decoder;
  QfSplit *split; /* NULL if it does not apply, or is no longer needed */
  QfSweep *sweep; /* NULL until the sweep starts */
  double split_work;
};

static gboolean
has_choice_of_methods (const QfCoset *coset)
{
  return coset->dimension >= MIN_DIMENSION_TO_CHOOSE;
}

QfProver *
qf_prover_new (const QfCoset *coset, const QfProver *earlier)
{
  QfProver *self;
  gint64 weight;

  if (earlier != NULL)
    {
      self = g_memdup2 (earlier, sizeof (QfProver));
      self->best_set = qf_best_set_copy (earlier->best_set);
      self->decoder = qf_decoder_copy (earlier->decoder);
      self->split = earlier->split != NULL ? qf_split_new (coset, earlier->split) : NULL;
      self->sweep = earlier->sweep != NULL ? qf_sweep_copy (earlier->sweep) : NULL;
      return self;
    }

  self = g_new0 (QfProver, 1);
  weight = qf_bits_count (coset->origin, qf_bits_words (coset->length));
  self->best_set = qf_best_set_new (coset->dimension, weight);
  self->sweep_work = qf_sweep_estimate (coset);
  /* Weight 0 is proven at once. Only the origin can have it, since every other member has a one at
   * the pivot of its first basis vector. */
  self->proven = coset->dimension == 0 || weight == 0;
  self->decoder = qf_decoder_new ();

  if (!self->proven && has_choice_of_methods (coset))
    self->split = qf_split_new (coset, NULL);
  if (self->split != NULL && qf_split_get_effort (self->split).left >= self->sweep_work)
    g_clear_pointer (&self->split, qf_split_free);
  return self;
}

void
qf_prover_free (QfProver *self)
{
  qf_best_set_free (self->best_set);
  qf_decoder_free (self->decoder);
  g_clear_pointer (&self->split, qf_split_free);
  g_clear_pointer (&self->sweep, qf_sweep_free);
  g_free (self);
}

static QfWorkEstimate
get_split_effort (const QfProver *self)
{
  return self->split != NULL ? qf_split_get_effort (self->split)
                             : (QfWorkEstimate){ self->split_work, INFINITY };
}

static gboolean
decode (QfProver *self, const QfSearchContext *context)
{
  return qf_decoder_run (self->decoder, context,
                         MIN (get_split_effort (self).left, self->sweep_work));
}

/* Returns TRUE once the best member is proven. Otherwise it may create the sweep for the caller to
 * run. */
static gboolean
prove_without_sweep (QfProver *self, const QfSearchContext *context)
{
  if (has_choice_of_methods (context->coset))
    {
      if (isfinite (get_split_effort (self).left) &&
          (decode (self, context) || qf_split_run (self->split, context, self->sweep_work)))
        return TRUE;
      if (qf_search_context_should_stop (context))
        return FALSE;

      /* Without the split, the only alternative is the slower sweep, so decoding gets more time. */
      if (decode (self, context))
        return TRUE;
      if (isinf (self->sweep_work) || qf_search_context_should_stop (context))
        return FALSE;
    }

  self->sweep = qf_sweep_new (context->coset);
  return FALSE;
}

void
qf_prover_run (QfProver *self, const QfSearchContext *context)
{
  QfSearchContext own = *context;
  guint64 count;

  own.best_set = self->best_set;
  if (!self->proven && self->sweep == NULL && prove_without_sweep (self, &own))
    {
      self->proven = TRUE;
      if (!qf_best_set_count (self->best_set, &count) && self->sweep_work <= MAX_WORK_TO_COUNT)
        self->sweep = qf_sweep_new (context->coset);
    }
  if (self->sweep != NULL && !self->swept && qf_sweep_run (self->sweep, &own))
    self->proven = self->swept = TRUE;

  if (self->proven)
    {
      self->split_work = get_split_effort (self).done;
      g_clear_pointer (&self->split, qf_split_free);
    }
}

gboolean
qf_prover_is_proven (const QfProver *self)
{
  return self->proven;
}

gboolean
qf_prover_is_done (const QfProver *self)
{
  return self->proven && (self->sweep == NULL || self->swept);
}

QfWorkEstimate
qf_prover_get_effort (const QfProver *self)
{
  QfWorkEstimate decoding = qf_decoder_get_effort (self->decoder);
  QfWorkEstimate splitting = get_split_effort (self);
  QfWorkEstimate effort = { decoding.done + splitting.done,
                            MIN (MIN (decoding.left, splitting.left), self->sweep_work) };

  if (self->sweep != NULL)
    {
      QfWorkEstimate sweeping = qf_sweep_get_effort (self->sweep);

      effort = (QfWorkEstimate){ effort.done + sweeping.done, sweeping.left };
    }
  return (QfWorkEstimate){ effort.done, qf_prover_is_done (self) ? 0 : effort.left };
}

guint64 *
qf_prover_dup_best (const QfProver *self, gint64 *gap)
{
  /* Read the bound first, so that every lighter member is already in the best set. */
  gint64 bound = qf_decoder_get_bound (self->decoder);
  gint64 weight;
  guint64 *choice = qf_best_set_dup_best (self->best_set, &weight);

  if (self->split != NULL)
    bound = MAX (bound, qf_split_get_bound (self->split));
  *gap = self->proven ? 0 : MAX (weight - MAX (bound, 1), 0);
  return choice;
}

gboolean
qf_prover_count (const QfProver *self, guint64 *count)
{
  if (self->sweep == NULL)
    return qf_best_set_count (self->best_set, count);

  *count = qf_sweep_count (self->sweep, qf_best_set_get_weight (self->best_set));
  return self->swept;
}

guint64 *
qf_prover_dup_nth_choice (const QfProver *self, const QfCoset *coset, guint64 n, QfControl *control,
                          GError **error)
{
  if (self->sweep == NULL || n == 0)
    return qf_best_set_dup_choice (self->best_set, n);
  return qf_sweep_dup_nth_choice (self->sweep, coset, qf_best_set_get_weight (self->best_set), n,
                                  control, error);
}
