#include "qf-coset.h"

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
