/* Decoding goes first where the members are many, since it may prove a light one at once. When it
 * has become the slower way to a proof, the split takes over if it suits, and else a sweep. */

#include "qf-prover.h"

#include <math.h>

#include "qf-decoder.h"
#include "qf-split.h"
#include "qf-sweep.h"

/* Below this, a sweep ends sooner than another method could begin. */
#define MIN_DIMENSION_TO_CHOOSE 24
/* Only a sweep can count more ties than the record holds. That is worth this much work. */
#define MAX_WORK_TO_COUNT 20.0

struct _QfProver
{
  QfRecord *record;
  double sweep_work;
  gboolean proven;
  gboolean swept; /* the sweep has ended, so the ties are counted */

  QfDecoder *decoder;
  QfSplit *split; /* NULL if it does not suit, and once it is no longer needed */
  QfSweep *sweep; /* NULL until it takes over */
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
      self->record = qf_record_copy (earlier->record);
      self->decoder = qf_decoder_copy (earlier->decoder);
      self->split = earlier->split != NULL ? qf_split_new (coset, earlier->split) : NULL;
      self->sweep = earlier->sweep != NULL ? qf_sweep_copy (earlier->sweep) : NULL;
      return self;
    }

  self = g_new0 (QfProver, 1);
  weight = qf_bits_count (coset->origin, qf_bits_words (coset->length));
  self->record = qf_record_new (coset->dimension, weight);
  self->sweep_work = qf_sweep_estimate (coset);
  /* Only the origin can be blank, since every other member has a one where its choice begins. */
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
  qf_record_free (self->record);
  qf_decoder_free (self->decoder);
  g_clear_pointer (&self->split, qf_split_free);
  g_clear_pointer (&self->sweep, qf_sweep_free);
  g_free (self);
}

static QfEffort
get_split_effort (const QfProver *self)
{
  return self->split != NULL ? qf_split_get_effort (self->split)
                             : (QfEffort){ self->split_work, INFINITY };
}

static gboolean
decode (QfProver *self, const QfSearchContext *context)
{
  return qf_decoder_run (self->decoder, context,
                         MIN (get_split_effort (self).left, self->sweep_work));
}

/* Returns TRUE once the best member is proven. Leaves a sweep to run if that is the way on. */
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

      /* Without the split, the rival is slower, so decoding is worth more of a try. */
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

  own.record = self->record;
  if (!self->proven && self->sweep == NULL && prove_without_sweep (self, &own))
    {
      self->proven = TRUE;
      if (!qf_record_count (self->record, &count) && self->sweep_work <= MAX_WORK_TO_COUNT)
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

QfEffort
qf_prover_get_effort (const QfProver *self)
{
  QfEffort decoding = qf_decoder_get_effort (self->decoder);
  QfEffort splitting = get_split_effort (self);
  QfEffort effort = { decoding.done + splitting.done,
                      MIN (MIN (decoding.left, splitting.left), self->sweep_work) };

  if (self->sweep != NULL)
    {
      QfEffort sweeping = qf_sweep_get_effort (self->sweep);

      effort = (QfEffort){ effort.done + sweeping.done, sweeping.left };
    }
  return (QfEffort){ effort.done, qf_prover_is_done (self) ? 0 : effort.left };
}

guint64 *
qf_prover_dup_best (const QfProver *self, gint64 *gap)
{
  /* Read first, so that every member below this bound has reached the record. */
  gint64 bound = qf_decoder_get_bound (self->decoder);
  gint64 weight;
  guint64 *choice = qf_record_dup_best (self->record, &weight);

  if (self->split != NULL)
    bound = MAX (bound, qf_split_get_bound (self->split));
  *gap = self->proven ? 0 : MAX (weight - MAX (bound, 1), 0);
  return choice;
}

gboolean
qf_prover_count (const QfProver *self, guint64 *count)
{
  if (self->sweep == NULL)
    return qf_record_count (self->record, count);

  *count = qf_sweep_count (self->sweep, qf_record_get_weight (self->record));
  return self->swept;
}

guint64 *
qf_prover_dup_nth_choice (const QfProver *self, const QfCoset *coset, guint64 n, QfControl *control,
                          GError **error)
{
  if (self->sweep == NULL || n == 0)
    return qf_record_dup_choice (self->record, n);
  return qf_sweep_dup_nth_choice (self->sweep, coset, qf_record_get_weight (self->record), n,
                                  control, error);
}
