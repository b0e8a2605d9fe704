#include "qf-information-sets.h"

/* The size limit, in bits, of each of the matrices “vectors” and “signatures”. */
#define MAX_TABLE_BITS ((gsize) 48 * 8 << 20)
#define MAX_HEAD_LENGTH ((gsize) 1 << 20)
#define PLACES_PER_POLL 64
#define SHUFFLE_SEED 1

/* Fills in the signatures of the 64 bit positions in @word. */
static void
transpose_word (QfInformationSets *self, gsize word)
{
  for (gsize first = 0; first < self->vectors->n_rows; first += 64)
    {
      guint64 square[64] = { 0 };

      for (gsize i = first; i < MIN (first + 64, self->vectors->n_rows); i++)
        square[i - first] = qf_matrix_row (self->vectors, i)[word];
      qf_bits_transpose (square);
      for (gsize i = 0; i < 64; i++)
        qf_matrix_row (self->signatures, word * 64 + i)[first / 64] = square[i];
    }
}

/* Adjacent bit positions are often linearly dependent, so the list is shuffled. */
static void
list_place (QfInformationSets *self, guint32 place, GRand *rand)
{
  gsize other;

  if (qf_bits_find_first (qf_matrix_row (self->signatures, place), self->signatures->row_words) < 0)
    {
      self->fixed_weight += qf_bits_get (self->coset->origin, place);
      return;
    }

  other = g_rand_int_range (rand, 0, self->n_places + 1);
  self->places[self->n_places++] = self->places[other];
  self->places[other] = place;
}

QfInformationSets *
qf_information_sets_new (const QfCoset *coset, QfControl *control)
{
  gsize affordable = MIN (MAX_TABLE_BITS / coset->dimension, MAX_HEAD_LENGTH) / 64 * 64;
  QfMatrix *vectors = qf_coset_expand_basis (coset, MIN (coset->length, affordable), control);
  g_autoptr (GRand) rand = g_rand_new_with_seed (SHUFFLE_SEED);
  g_autoptr (QfInformationSets) self = NULL;

  if (vectors == NULL)
    return NULL;

  self = g_new0 (QfInformationSets, 1);
  self->coset = coset;
  self->vectors = vectors;
  self->signatures = qf_matrix_new (vectors->row_words * 64, coset->dimension);
  self->places = g_new0 (guint32, self->signatures->n_rows);

  for (gsize word = 0; word < vectors->row_words; word++)
    {
      if (qf_control_should_stop (control))
        return NULL;

      transpose_word (self, word);
      for (gsize place = word * 64; place < (word + 1) * 64; place++)
        list_place (self, place, rand);
    }
  return g_steal_pointer (&self);
}

void
qf_information_sets_free (QfInformationSets *self)
{
  g_free (self->vectors);
  g_free (self->signatures);
  g_free (self->places);
  g_free (self);
}

/* Adds @signature to @span, unless it is a sum of its rows. Row i of @span is zero or has its first
 * one at bit i. */
static gboolean
extend_span (QfMatrix *span, const guint64 *signature, guint64 *rest)
{
  const gsize n_words = span->row_words;

  memcpy (rest, signature, n_words * sizeof (guint64));
  for (gsize word = 0; word < n_words; word++)
    while (rest[word] != 0)
      {
        guint64 *row = qf_matrix_row (span, word * 64 + __builtin_ctzll (rest[word]));

        if (row[word] == 0)
          {
            memcpy (row, rest, n_words * sizeof (guint64));
            return TRUE;
          }
        qf_bits_add (rest + word, row + word, n_words - word);
      }
  return FALSE;
}

gboolean
qf_information_sets_find_next (QfInformationSets *self, QfControl *control)
{
  const gsize dimension = self->coset->dimension;
  g_autofree QfMatrix *span = qf_matrix_new (dimension, dimension);
  g_autofree guint64 *scratch = qf_bits_new (dimension);
  guint32 *unused = self->places + self->n_sets * dimension;
  gsize n_unused = self->n_places - self->n_sets * dimension;
  gsize rank = 0;

  for (gsize i = 0; i < n_unused && rank < dimension; i++)
    {
      guint32 place = unused[i];

      if (i % PLACES_PER_POLL == 0 && qf_control_should_stop (control))
        return FALSE;

      if (extend_span (span, qf_matrix_row (self->signatures, place), scratch))
        {
          unused[i] = unused[rank];
          unused[rank++] = place;
        }
    }

  self->exhausted = rank < dimension;
  self->n_sets += !self->exhausted;
  return !self->exhausted;
}
