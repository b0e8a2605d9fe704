#include "qf-classes.h"

#include "qf-cpu.h"

#define DIGIT_BITS 4
#define N_DIGIT_VALUES (1 << DIGIT_BITS)
#define MAX_DIGITS (QF_CLASS_MAX_DIMENSION / DIGIT_BITS + 1)
#define WORDS_PER_STEP 4

typedef guint64 Step
    __attribute__ ((vector_size (WORDS_PER_STEP * sizeof (guint64)), aligned (8), may_alias));

/* The row of @sums that is added to a codeword when bit @bit of its index is set. */
static guint64 *
row_of_bit (const QfMatrix *sums, int bit)
{
  return qf_matrix_row (sums, bit / DIGIT_BITS * N_DIGIT_VALUES + (1 << bit % DIGIT_BITS));
}

static void
add_chosen (gconstpointer klass, const guint64 *choice, gsize length, guint64 *sum)
{
  const QfClassCode *self = klass;

  for (int i = 0; i < self->words.dimension; i++)
    if (qf_bits_get (choice, i))
      qf_bits_add_range (sum, 0, length, row_of_bit (self->sums, self->words.dimension - 1 - i));
}

/* Restricts @vectors to the bit positions in @places, and finds a basis for them by elimination.
 * Returns FALSE if the basis is too large. */
static gboolean
find_basis (QfClassCode *self, const QfMatrix *vectors, const GArray *places)
{
  const gsize n_words = qf_bits_words (places->len);
  g_autofree guint64 *rest = qf_bits_new (places->len);
  gssize pivots[QF_CLASS_MAX_DIMENSION] = { 0 };

  for (gsize i = 0; i < vectors->n_rows; i++)
    {
      const int n_found = self->words.dimension;
      gssize pivot;

      qf_places_gather (places, qf_matrix_row (vectors, i), rest);
      for (int bit = 0; bit < n_found; bit++)
        if (qf_bits_get (rest, pivots[bit]))
          {
            qf_bits_add (rest, row_of_bit (self->sums, bit), n_words);
            qf_bits_toggle (&self->indexes[i], bit);
          }

      pivot = qf_bits_find_first (rest, n_words);
      if (pivot < 0)
        continue;
      if (n_found == QF_CLASS_MAX_DIMENSION)
        return FALSE;

      pivots[self->words.dimension++] = pivot;
      qf_bits_add (row_of_bit (self->sums, n_found), rest, n_words);
      qf_bits_toggle (&self->indexes[i], n_found);
    }
  return TRUE;
}

static int
count_digits (const QfClassCode *self)
{
  return (self->words.dimension + DIGIT_BITS - 1) / DIGIT_BITS;
}

static void
fill_in_sums (QfClassCode *self)
{
  const QfMatrix *sums = self->sums;

  for (int first = 0; first < count_digits (self) * N_DIGIT_VALUES; first += N_DIGIT_VALUES)
    for (int value = 1; value < N_DIGIT_VALUES; value++)
      {
        guint64 *row = qf_matrix_row (sums, first + value);
        int lowest_bit = value & -value;

        if (value == lowest_bit)
          continue;
        qf_bits_add (row, qf_matrix_row (sums, first + lowest_bit), sums->row_words);
        qf_bits_add (row, qf_matrix_row (sums, first + value - lowest_bit), sums->row_words);
      }
}

static gboolean
class_init (QfClassCode *self, int number, const QfCoset *coset, const QfMatrix *vectors)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint32));
  gsize padded_length;
  guint64 *origin;

  for (guint32 place = 0; place < coset->length; place++)
    if (coset->class_of (coset->layout, place) == number)
      g_array_append_val (places, place);

  /* The last row holds the origin. */
  padded_length = (qf_bits_words (places->len) / WORDS_PER_STEP + 1) * WORDS_PER_STEP * 64;
  self->sums = qf_matrix_new (MAX_DIGITS * N_DIGIT_VALUES + 1, padded_length);
  origin = qf_matrix_row (self->sums, self->sums->n_rows - 1);
  qf_places_gather (places, coset->origin, origin);

  self->indexes = g_new0 (guint64, coset->dimension);
  self->words = (QfCoset){ places->len, 0, origin, add_chosen, self };
  if (places->len == 0 || !find_basis (self, vectors, places))
    return FALSE;

  fill_in_sums (self);
  return TRUE;
}

QfClassCodes *
qf_classes_new (const QfCoset *coset)
{
  g_autofree QfMatrix *vectors = NULL;
  g_autoptr (QfClassCodes) self = NULL;

  if (coset->class_of == NULL || coset->length > QF_CLASSES_MAX_LENGTH ||
      coset->dimension > 2 * QF_CLASS_MAX_DIMENSION)
    return NULL;

  vectors = qf_coset_expand_basis (coset, coset->length, NULL);
  self = g_new0 (QfClassCodes, 1);
  self->dimension = coset->dimension;
  for (int i = 0; i < QF_N_CLASSES; i++)
    if (!class_init (&self->of[i], i, coset, vectors))
      return NULL;
  return g_steal_pointer (&self);
}

void
qf_classes_free (QfClassCodes *self)
{
  for (int i = 0; i < QF_N_CLASSES; i++)
    {
      g_free (self->of[i].indexes);
      g_free (self->of[i].sums);
    }
  g_free (self);
}

QF_INLINE void
weigh_word_body (const QfClassCode *self, guint64 index, gint64 *weight)
{
  const int n_digits = count_digits (self);
  const guint64 *rows[MAX_DIGITS];
  gint64 ones = 0;

  for (int digit = 0; digit < n_digits; digit++, index /= N_DIGIT_VALUES)
    rows[digit] =
        qf_matrix_row (self->sums, (gsize) digit * N_DIGIT_VALUES + index % N_DIGIT_VALUES);

  for (gsize word = 0; word < self->sums->row_words; word += WORDS_PER_STEP)
    {
      Step sum = *(const Step *) (self->words.origin + word);

      for (int digit = 0; digit < n_digits; digit++)
        sum ^= *(const Step *) (rows[digit] + word);
#pragma GCC unroll 4
      for (int i = 0; i < WORDS_PER_STEP; i++)
        ones += __builtin_popcountll (sum[i]);
    }
  *weight = ones;
}

QF_DEFINE_CLONES (weigh_word, (const QfClassCode *self, guint64 index, gint64 *weight),
                  (self, index, weight))

gint64
qf_class_weigh (const QfClassCode *self, guint64 index)
{
  gint64 weight;

  weigh_word (self, index, &weight);
  return weight;
}
