#include "qf-test-coset.h"

QfTestCoset
qf_test_coset_make (gsize length, int dimension)
{
  QfTestCoset self = {
    .basis = qf_matrix_new (dimension, length),
    .origin = qf_bits_new (length),
    .lightest = g_array_new (FALSE, FALSE, sizeof (guint64)),
  };

  self.coset = (QfCoset){ length, dimension, self.origin, qf_coset_add_rows, self.basis };
  return self;
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return qf_bits_compare (a, b, 1);
}

void
qf_test_coset_walk (QfTestCoset *self)
{
  const gsize n_words = self->basis->row_words;
  g_autofree guint64 *member = g_memdup2 (self->origin, n_words * sizeof (guint64));

  self->least_weight = G_MAXINT64;
  for (guint64 step = 0; step >> self->coset.dimension == 0; step++)
    {
      guint64 gray_code = step ^ step >> 1;
      gint64 weight;

      if (step > 0)
        qf_bits_add (member, qf_matrix_row (self->basis, __builtin_ctzll (step)), n_words);
      weight = qf_bits_count (member, n_words);
      if (weight < self->least_weight)
        g_array_set_size (self->lightest, 0);
      self->least_weight = MIN (self->least_weight, weight);
      if (weight == self->least_weight)
        g_array_append_val (self->lightest, gray_code);
    }
  g_array_sort (self->lightest, compare_choices);
}

void
qf_test_coset_clear (QfTestCoset *self)
{
  g_free (self->basis);
  g_free (self->origin);
  g_array_unref (self->lightest);
}

void
qf_test_add_noise (guint64 *bits, gsize start, gsize end, double density)
{
  for (gsize i = start; i < end; i++)
    if (g_test_rand_double () < density)
      qf_bits_toggle (bits, i);
}

QfBestSet *
qf_test_best_set_new (const QfCoset *coset)
{
  return qf_best_set_new (coset->dimension,
                          qf_bits_count (coset->origin, qf_bits_words (coset->length)));
}

static void
ignore (gpointer data)
{
}

QfSearchContext
qf_test_context (const QfCoset *coset, QfBestSet *best_set, QfControl *control)
{
  return (QfSearchContext){ coset, best_set, control, ignore };
}

void
qf_assert_best_set_is_complete (const QfTestCoset *self, QfBestSet *best_set)
{
  guint64 count;

  g_assert_cmpint (qf_best_set_get_weight (best_set), ==, self->least_weight);
  g_assert_cmpint (qf_best_set_count (best_set, &count), ==,
                   self->lightest->len <= QF_BEST_SET_MAX_TIES);
  g_assert_cmpuint (count, ==, MIN (self->lightest->len, QF_BEST_SET_MAX_TIES));

  for (guint i = 0; i < count; i++)
    {
      g_autofree guint64 *choice = qf_best_set_dup_choice (best_set, i);

      g_assert_cmpuint (*choice, ==, g_array_index (self->lightest, guint64, i));
    }
}
