/* The basis is first changed so that each vector has one place of the set to itself, and the origin
 * so that it has no one in the set. The members to try are then that origin plus n vectors.
 *
 * Nearly all are far heavier than the record, which a small sample of their places is enough to
 * show. So a vector is carried as that sample and its choice, and only a member whose sample is
 * light enough is written out and weighed. */

#include "qf-trial.h"

#include <math.h>

#include "qf-cpu.h"
#include "qf-echelon.h"

#define WORDS_PER_STEP 4
/* In an unrelated member about half the places are ones; this leaves a wide margin. */
#define SAMPLED_PLACES_PER_ONE 6
/* Elimination cannot be stopped, so dimension² × sample words is kept below this. */
#define MAX_ELIMINATION_SIZE (1 << 27)
#define SCANS_PER_POLL 16

#define SECONDS_PER_MEMBER 3e-9
#define SECONDS_PER_WORD 0.4e-9
#define SECONDS_PER_TABLE_CELL 5e-9

typedef struct
{
  const QfQuest *quest;
  gsize choice_words;
  gsize sample_words;

  /* The rows of both are: the bits in the set, the choice, and the sample. */
  QfMatrix *vectors;
  QfMatrix *sums; /* the origin, then with one more vector in each row */

  gint64 limit; /* the record's weight, as it was lately */
  guint n_scans;
} Trial;

static gsize
count_sample_words (const QfInformationSets *sets, int n_ones, gint64 weight)
{
  gsize dimension = sets->coset->dimension;
  gsize useful = qf_bits_words (SAMPLED_PLACES_PER_ONE * weight) + WORDS_PER_STEP;
  gsize affordable = MAX_ELIMINATION_SIZE / (dimension * dimension);

  /* A single member is sooner weighed than sampled. */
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

static void
take_sample (const guint64 *head, gsize head_words, guint64 *sample, gsize sample_words)
{
  for (gsize i = 0; i < sample_words; i++)
    sample[i] = head[i * head_words / sample_words];
}

static void
prepare (Trial *self, const QfInformationSets *sets, guint set, int n_ones)
{
  const gsize dimension = sets->coset->dimension;
  const guint32 *places = sets->places + set * dimension;
  const gsize head_words = sets->vectors->row_words;
  const gsize n_sampled = count_sample_words (sets, n_ones, self->limit);
  g_autofree guint64 *origin_in_set = qf_bits_new (dimension);
  gsize row_length;

  self->choice_words = qf_bits_words (dimension);
  self->sample_words = (n_sampled + WORDS_PER_STEP - 1) / WORDS_PER_STEP * WORDS_PER_STEP;
  row_length = (2 * self->choice_words + self->sample_words) * 64;
  self->vectors = qf_matrix_new (dimension, row_length);
  self->sums = qf_matrix_new (n_ones + 1, row_length);

  for (gsize i = 0; i < dimension; i++)
    {
      const guint64 *signature = qf_matrix_row (sets->signatures, places[i]);

      for (gsize j = 0; j < dimension; j++)
        qf_matrix_row (self->vectors, j)[i / 64] |= (guint64) qf_bits_get (signature, j) << i % 64;
      if (qf_bits_get (sets->coset->origin, places[i]))
        qf_bits_toggle (origin_in_set, i);

      qf_bits_toggle (choice_of (self, self->vectors, i), i);
      take_sample (qf_matrix_row (sets->vectors, i), head_words, sample_of (self, self->vectors, i),
                   n_sampled);
    }
  qf_echelon_reduce (self->vectors);

  take_sample (sets->coset->origin, head_words, sample_of (self, self->sums, 0), n_sampled);
  qf_matrix_add_rows (self->vectors, origin_in_set, qf_matrix_row (self->sums, 0));
}

/* Moves @row on to the next vector that leaves the sample of @sum within the limit, if any. */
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

/* Returns FALSE when it is time to stop. */
static gboolean
poll_quest (Trial *self)
{
  self->limit = qf_record_get_weight (self->quest->record);
  return !qf_control_should_stop (self->quest->control);
}

/* Tries the sum in row @depth, plus each choice of as many vectors from @first on as are lacking. */
static gboolean
try_sums (Trial *self, gsize depth, gsize first)
{
  const gsize n_lacking = self->sums->n_rows - 1 - depth;
  const gsize row_words = self->sums->row_words;

  if (n_lacking == 0)
    {
      const guint64 *choice = choice_of (self, self->sums, depth);

      qf_record_offer (self->quest->record, choice, qf_coset_weigh (self->quest->coset, choice));
      return poll_quest (self);
    }
  if (++self->n_scans % SCANS_PER_POLL == 0 && !poll_quest (self))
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
qf_trial_run (const QfInformationSets *sets, guint set, int n_ones, const QfQuest *quest)
{
  Trial trial = { .quest = quest };
  gboolean finished;

  if (!poll_quest (&trial))
    return FALSE;

  prepare (&trial, sets, set, n_ones);
  finished = try_sums (&trial, 0, 0);
  g_free (trial.vectors);
  g_free (trial.sums);
  return finished;
}
