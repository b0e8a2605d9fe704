/* Gauss–Jordan elimination on the addresses of the basis, with the bits of the two indexes as the
 * columns. The share of a bit is the row that has it as its pivot, or nothing. */

#include "qf-pairing.h"

static gboolean
has_bit (const QfPairing *self, const QfAddress *address, int side, int bit)
{
  return qf_bits_get (&address->index[self->classes[side]], bit);
}

static void
reduce (const QfPairing *self, QfAddress *row)
{
  /* A share has no other share's pivot, so one pass will do. */
  for (int side = 0; side < 2; side++)
    {
      QfAddress share = qf_pairing_get_share (self, side, row->index[self->classes[side]]);

      qf_address_add (row, &share);
    }
}

static void
add_pivot (QfPairing *self, const QfAddress *row, int side)
{
  const int pivot = __builtin_ctzll (row->index[self->classes[side]]);

  for (int other_side = 0; other_side < 2; other_side++)
    for (int bit = 0; bit < QF_CLASS_MAX_DIMENSION; bit++)
      if (has_bit (self, &self->shares[other_side][bit], side, pivot))
        qf_address_add (&self->shares[other_side][bit], row);
  self->shares[side][pivot] = *row;
}

static gboolean
add_blank (QfPairing *self, const QfAddress *row)
{
  if (self->n_blanks == G_N_ELEMENTS (self->blanks))
    return FALSE;

  for (int i = 0; i < self->n_blanks; i++)
    {
      self->blanks[self->n_blanks + i] = self->blanks[i];
      qf_address_add (&self->blanks[self->n_blanks + i], row);
    }
  self->n_blanks *= 2;
  return TRUE;
}

gboolean
qf_pairing_init (QfPairing *self, const QfClasses *classes, int first, int second)
{
  *self = (QfPairing){ .classes = { first, second }, .n_blanks = 1 };
  for (int other = 0, n_listed = 2; other < QF_N_CLASSES; other++)
    if (other != first && other != second)
      self->classes[n_listed++] = other;

  for (int i = 0; i < classes->dimension; i++)
    {
      QfAddress row = { 0 };

      qf_bits_toggle (row.choice, i);
      for (int number = 0; number < QF_N_CLASSES; number++)
        row.index[number] = classes->of[number].indexes[i];

      reduce (self, &row);
      if (row.index[first] != 0 || row.index[second] != 0)
        add_pivot (self, &row, row.index[first] != 0 ? 0 : 1);
      else if (!add_blank (self, &row))
        return FALSE;
    }
  return TRUE;
}

QfAddress
qf_pairing_get_share (const QfPairing *self, int side, guint64 index)
{
  QfAddress share = { 0 };

  for (; index != 0; index &= index - 1)
    qf_address_add (&share, &self->shares[side][__builtin_ctzll (index)]);
  return share;
}
