/* A trial first changes the basis so that each vector has a one in exactly one place of the
 * information set, and the origin has none there. The members to try are then the origin plus n
 * vectors.
 *
 * Nearly all of them are far heavier than the best so far, and a small sample of their bits is
 * enough to show that. So each vector is stored as that sample and its coefficients, and a member
 * is computed in full only if its sample is light enough. */

#include "qf-trial.h"

#include "qf-cpu.h"

#define WORDS_PER_STEP 4
/* About half the bits of a random member are ones, so this many samples reject it by a wide
 * margin. */
#define SAMPLED_PLACES_PER_ONE 4
#define MAX_WORDS_IN_ALL_SAMPLES (1 << 19)
#define STEPS_PER_POLL 16

#define SECONDS_PER_MEMBER 3e-9
#define SECONDS_PER_WORD 0.4e-9
#define SECONDS_PER_TABLE_CELL 5e-9

typedef struct
{
  const QfSearchContext *context;
  const QfInformationSets *sets;
  gsize choice_words;
  gsize n_sampled;    /* the number of sampled words, evenly spaced over the stored bits */
  gsize sample_words; /* n_sampled, rounded up to a multiple of WORDS_PER_STEP */

  /* Each row of these two matrices holds the bits in the information set, the basis coefficients,
   * and the sampled bits. */
  QfMatrix *vectors;
  QfMatrix *sums; /* row i is the origin plus i vectors */

  gint64 limit; /* the best weight at the last poll */
  guint n_scans;
} Trial;

static gsize
count_sample_words (const QfInformationSets *sets, int n_ones, gint64 weight)
{
  gsize dimension = sets->coset->dimension;
  gsize useful = qf_bits_words (SAMPLED_PLACES_PER_ONE * weight) + WORDS_PER_STEP;
  gsize affordable = MAX_WORDS_IN_ALL_SAMPLES / dimension;

  /* For a single member, computing its weight is faster than sampling. */
  if (n_ones == 0)
    return 0;
  return MIN (MIN (useful, affordable), sets->vectors->row_words);
}

double
qf_trial_estimate (const QfInformationSets *sets, int n_ones, gint64 weight)
{
  double dimension = sets->coset->dimension;
  double sample_words = count_sample_words (sets, n_ones, weight);
  double words_to_reject = 2.0 * weight / 64;
  double words_to_weigh = 8.0 * qf_bits_words (sets->coset->length);
  double words = words_to_reject <= sample_words || sample_words * 64 >= sets->coset->length
                     ? MIN (words_to_reject, sample_words)
                     : words_to_weigh;
  double n_members = 1;

  for (int i = 0; i < n_ones; i++)
    n_members *= (dimension - i) / (i + 1);

  return dimension * dimension * (SECONDS_PER_TABLE_CELL + sample_words * SECONDS_PER_WORD / 4) +
         n_members * (SECONDS_PER_MEMBER + words * SECONDS_PER_WORD);
}

gsize
qf_trial_count_bytes (const QfInformationSets *sets)
{
  gsize dimension = sets->coset->dimension;
  gsize row_words = 2 * qf_bits_words (dimension) + count_sample_words (sets, 1, G_MAXINT32);

  return (dimension * row_words + qf_bits_words (sets->coset->length)) * sizeof (guint64);
}

static guint64 *
choice_of (const Trial *self, const QfMatrix *matrix, gsize row)
{
  return qf_matrix_row (matrix, row) + self->choice_words;
}

static guint64 *
sample_of (const Trial *self, const QfMatrix *matrix, gsize row)
{
  return qf_matrix_row (matrix, row) + 2 * self->choice_words;
}

/* Reads the latest best weight. Returns FALSE if the trial should stop. */
static gboolean
poll_context (Trial *self)
{
  self->limit = qf_best_set_get_weight (self->context->best_set);
  return !qf_search_context_should_stop (self->context);
}

static void
take_sample (const Trial *self, const guint64 *head, guint64 *sample)
{
  for (gsize i = 0; i < self->n_sampled; i++)
    sample[i] = head[i * self->sets->vectors->row_words / self->n_sampled];
}

static void
tabulate_vectors (Trial *self, const guint32 *places)
{
  const QfInformationSets *sets = self->sets;

  for (gsize i = 0; i < self->vectors->n_rows; i++)
    {
      const guint64 *signature = qf_matrix_row (sets->signatures, places[i]);

      for (gsize word = 0; word < self->choice_words; word++)
        for (guint64 left = signature[word]; left != 0; left &= left - 1)
          qf_bits_toggle (qf_matrix_row (self->vectors, word * 64 + __builtin_ctzll (left)), i);

      qf_bits_toggle (choice_of (self, self->vectors, i), i);
      take_sample (self, qf_matrix_row (sets->vectors, i), sample_of (self, self->vectors, i));
    }

  for (gsize i = 0; i < self->vectors->n_rows; i++)
    if (qf_bits_get (sets->coset->origin, places[i]))
      qf_bits_toggle (qf_matrix_row (self->sums, 0), i);
  take_sample (self, sets->coset->origin, sample_of (self, self->sums, 0));
}

/* Gauss–Jordan elimination. M4RI is not used, since it cannot be stopped and is not thread-safe. */
static gboolean
change_basis (Trial *self)
{
  const QfMatrix *vectors = self->vectors;
  g_autofree guint64 **to_clear = g_new0 (guint64 *, vectors->n_rows);

  for (gsize i = 0; i < vectors->n_rows; i++)
    {
      guint64 *pivot = qf_matrix_row (vectors, i);
      gsize n_to_clear = 0;

      if (i % STEPS_PER_POLL == 0 && !poll_context (self))
        return FALSE;

      /* The places are independent, so if this vector has no one here, a later vector has. */
      for (gsize j = i + 1; !qf_bits_get (pivot, i); j++)
        if (qf_bits_get (qf_matrix_row (vectors, j), i))
          qf_bits_add (pivot, qf_matrix_row (vectors, j), vectors->row_words);

      /* Collecting the rows first avoids a branch that would be mispredicted half the time. */
      for (gsize j = 0; j < vectors->n_rows; j++)
        {
          to_clear[n_to_clear] = qf_matrix_row (vectors, j);
          n_to_clear += qf_bits_get (to_clear[n_to_clear], i) ^ (j == i);
        }
      for (gsize j = 0; j < n_to_clear; j++)
        qf_bits_add (to_clear[j], pivot, vectors->row_words);
      if (qf_bits_get (qf_matrix_row (self->sums, 0), i))
        qf_bits_add (qf_matrix_row (self->sums, 0), pivot, vectors->row_words);
    }
  return TRUE;
}

/* Greedy descent: adds vectors to the best member while that lowers its weight. It runs only if the
 * sample covers the whole member. It proves nothing, but quickly improves a heavy member when the
 * vectors are sparse. */
static void
descend_from_best_set (const Trial *self)
{
  const QfCoset *coset = self->context->coset;
  const gsize n_words = qf_bits_words (coset->length);
  g_autofree guint64 *choice = qf_best_set_dup_choice (self->context->best_set, 0);
  g_autofree guint64 *member = qf_coset_dup_member (coset, choice);
  gint64 weight = qf_bits_count (member, n_words);
  gsize n_failures = 0;

  for (gsize i = 0; n_failures < self->vectors->n_rows; i = (i + 1) % self->vectors->n_rows)
    {
      gint64 new_weight;

      qf_bits_add (member, sample_of (self, self->vectors, i), n_words);
      new_weight = qf_bits_count (member, n_words);
      if (new_weight < weight)
        {
          qf_bits_add (choice, choice_of (self, self->vectors, i), self->choice_words);
          weight = new_weight;
          n_failures = 0;
        }
      else
        {
          qf_bits_add (member, sample_of (self, self->vectors, i), n_words);
          n_failures++;
        }
    }
  qf_best_set_offer (self->context->best_set, choice, weight);
}

/* Advances @row to the next vector whose addition keeps the sample of @sum within the weight
 * limit. */
QF_INLINE void
skip_heavy_body (const Trial *self, const guint64 *sum, gsize *row)
{
  const gsize n_words = self->sample_words;
  gsize i = *row;

  for (; i < self->vectors->n_rows; i++)
    {
      const guint64 *sample = sample_of (self, self->vectors, i);
      gint64 room = self->limit;

      for (gsize word = 0; word < n_words && room >= 0; word += WORDS_PER_STEP)
#pragma GCC unroll 4
        for (gsize step = 0; step < WORDS_PER_STEP; step++)
          room -= __builtin_popcountll (sum[word + step] ^ sample[word + step]);
      if (room >= 0)
        break;
    }
  *row = i;
}

QF_DEFINE_CLONES (skip_heavy, (const Trial *self, const guint64 *sum, gsize *row), (self, sum, row))

/* Recursively tries the partial sum in row @depth with every combination of the remaining vectors,
 * from @first on. */
static gboolean
try_sums (Trial *self, gsize depth, gsize first)
{
  const gsize n_lacking = self->sums->n_rows - 1 - depth;
  const gsize row_words = self->sums->row_words;

  if (n_lacking == 0)
    {
      const guint64 *choice = choice_of (self, self->sums, depth);

      qf_best_set_offer (self->context->best_set, choice,
                         qf_coset_weigh (self->context->coset, choice));
      return poll_context (self);
    }
  if (++self->n_scans % STEPS_PER_POLL == 0 && !poll_context (self))
    return FALSE;

  for (gsize row = first;; row++)
    {
      guint64 *next = qf_matrix_row (self->sums, depth + 1);

      if (n_lacking == 1)
        skip_heavy (self, sample_of (self, self->sums, depth), &row);
      if (row + n_lacking > self->vectors->n_rows)
        return TRUE;

      memcpy (next, qf_matrix_row (self->sums, depth), row_words * sizeof (guint64));
      qf_bits_add (next, qf_matrix_row (self->vectors, row), row_words);
      if (!try_sums (self, depth + 1, row + 1))
        return FALSE;
    }
}

gboolean
qf_trial_run (const QfInformationSets *sets, guint set, int n_ones, const QfSearchContext *context)
{
  const gsize dimension = sets->coset->dimension;
  const gsize n_sampled =
      count_sample_words (sets, n_ones, qf_best_set_get_weight (context->best_set));
  const gsize sample_words = (n_sampled + WORDS_PER_STEP - 1) / WORDS_PER_STEP * WORDS_PER_STEP;
  const gsize row_length = (2 * qf_bits_words (dimension) + sample_words) * 64;
  g_autofree QfMatrix *vectors = qf_matrix_new (dimension, row_length);
  g_autofree QfMatrix *sums = qf_matrix_new (n_ones + 1, row_length);
  Trial trial = {
    .context = context,
    .sets = sets,
    .choice_words = qf_bits_words (dimension),
    .n_sampled = n_sampled,
    .sample_words = sample_words,
    .vectors = vectors,
    .sums = sums,
  };

  tabulate_vectors (&trial, sets->places + set * dimension);
  if (!change_basis (&trial))
    return FALSE;

  if (n_sampled == qf_bits_words (sets->coset->length))
    descend_from_best_set (&trial);
  return try_sums (&trial, 0, 0);
}
