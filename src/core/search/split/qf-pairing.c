/* Gauss–Jordan elimination on the basis, with the bits of the two word indexes as the columns. Each
 * bit's “share” is the row that has the bit as its pivot, or zero if there is none. */

#include "qf-pairing.h"

static gboolean
has_bit (const QfPairing *self, const QfMemberIndex *address, int side, int bit)
{
  return qf_bits_get (&address->index[self->classes[side]], bit);
}

static void
reduce (const QfPairing *self, QfMemberIndex *row)
{
  /* No row contains another row's pivot, so one pass is enough. */
  for (int side = 0; side < 2; side++)
    {
      QfMemberIndex share = qf_pairing_get_share (self, side, row->index[self->classes[side]]);

      qf_member_index_add (row, &share);
    }
}

static void
add_pivot (QfPairing *self, const QfMemberIndex *row, int side)
{
  const int pivot = __builtin_ctzll (row->index[self->classes[side]]);

  for (int other_side = 0; other_side < 2; other_side++)
    for (int bit = 0; bit < QF_CLASS_MAX_DIMENSION; bit++)
      if (has_bit (self, &self->shares[other_side][bit], side, pivot))
        qf_member_index_add (&self->shares[other_side][bit], row);
  self->shares[side][pivot] = *row;
}

static gboolean
add_blank (QfPairing *self, const QfMemberIndex *row)
{
  if (self->n_blanks == G_N_ELEMENTS (self->blanks))
    return FALSE;

  for (int i = 0; i < self->n_blanks; i++)
    {
      self->blanks[self->n_blanks + i] = self->blanks[i];
      qf_member_index_add (&self->blanks[self->n_blanks + i], row);
    }
  self->n_blanks *= 2;
  return TRUE;
}

gboolean
qf_pairing_init (QfPairing *self, const QfClassCodes *classes, int first, int second)
{
  *self = (QfPairing){ .classes = { first, second }, .n_blanks = 1 };
  for (int other = 0, n_listed = 2; other < QF_N_CLASSES; other++)
    if (other != first && other != second)
      self->classes[n_listed++] = other;

  for (int i = 0; i < classes->dimension; i++)
    {
      QfMemberIndex row = { 0 };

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

QfMemberIndex
qf_pairing_get_share (const QfPairing *self, int side, guint64 index)
{
  QfMemberIndex share = { 0 };

  for (; index != 0; index &= index - 1)
    qf_member_index_add (&share, &self->shares[side][__builtin_ctzll (index)]);
  return share;
}
