#include "qf-system.h"

QfSystem *
qf_system_ref (QfSystem *self)
{
  g_atomic_int_inc (&self->ref_count);
  return self;
}

void
qf_system_unref (QfSystem *self)
{
  if (!g_atomic_int_dec_and_test (&self->ref_count))
    return;

  self->clear (self);
  g_free (self);
}

void
qf_system_pack (const QfGrid *grid, guint64 *bits)
{
  QfSize size = qf_grid_get_size (grid);

  for (int row = 0; row < size.rows; row++)
    qf_bits_add_range (bits, (gsize) row * size.columns, size.columns, qf_grid_get_row (grid, row));
}

QfGrid *
qf_system_unpack (const guint64 *bits, QfSize size)
{
  QfGrid *grid = qf_grid_new (size);

  for (int row = 0; row < size.rows; row++)
    qf_bits_read_range (bits, (gsize) row * size.columns, size.columns,
                        qf_grid_edit_row (grid, row));
  return grid;
}
