#include "qf-coset.h"

void
qf_coset_add_rows (gconstpointer matrix, const guint64 *choice, gsize length, guint64 *sum)
{
  const QfMatrix *vectors = matrix;

  for (gsize i = 0; i < vectors->n_rows; i++)
    if (qf_bits_get (choice, i))
      qf_bits_add_range (sum, 0, length, qf_matrix_row (vectors, i));
}

guint64 *
qf_coset_dup_member (const QfCoset *self, const guint64 *choice)
{
  guint64 *member = qf_bits_new (self->length);

  memcpy (member, self->origin, qf_bits_words (self->length) * sizeof (guint64));
  if (qf_bits_find_first (choice, qf_bits_words (self->dimension)) >= 0)
    self->add_chosen (self->basis, choice, self->length, member);
  return member;
}

gint64
qf_coset_weigh (const QfCoset *self, const guint64 *choice)
{
  g_autofree guint64 *member = qf_coset_dup_member (self, choice);

  return qf_bits_count (member, qf_bits_words (self->length));
}

QfMatrix *
qf_coset_expand_basis (const QfCoset *self, gsize length, QfControl *control)
{
  g_autofree QfMatrix *vectors = qf_matrix_new (self->dimension, length);
  g_autofree guint64 *choice = qf_bits_new (self->dimension);

  for (int i = 0; i < self->dimension; i++)
    {
      if (qf_control_should_stop (control))
        return NULL;

      qf_bits_toggle (choice, i);
      self->add_chosen (self->basis, choice, length, qf_matrix_row (vectors, i));
      qf_bits_toggle (choice, i);
    }
  return g_steal_pointer (&vectors);
}

void
qf_places_gather (const GArray *places, const guint64 *bits, guint64 *gathered)
{
  for (gsize start = 0; start < places->len; start += 64)
    {
      guint64 word = 0;

      for (gsize i = MIN (start + 64, places->len); i-- > start;)
        word = word << 1 | qf_bits_get (bits, g_array_index (places, guint32, i));
      gathered[start / 64] = word;
    }
}
