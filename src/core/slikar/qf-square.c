#include "qf-square.h"

#include <string.h>

const QfQuadrantChoice qf_choices[QF_N_CHOICES] = {
  { 0, 1, { 2, 3 } }, { 0, 2, { 1, 3 } }, { 0, 3, { 1, 2 } }, { 1, 0, { 2, 3 } },
  { 1, 2, { 0, 3 } }, { 1, 3, { 0, 2 } }, { 2, 0, { 1, 3 } }, { 2, 1, { 0, 3 } },
  { 2, 3, { 0, 1 } }, { 3, 0, { 1, 2 } }, { 3, 1, { 0, 2 } }, { 3, 2, { 0, 1 } },
};

/* A square no wider than a word lies in one band, so its rows are a fixed stride apart. */
G_STATIC_ASSERT (QF_GRID_BAND_ROWS == 64);

static guint64
row_mask (QfSquare self)
{
  return ((guint64) 1 << self.side) - 1;
}

guint64
qf_square_read (QfSquare self, const QfGrid *grid)
{
  const guint64 *words = qf_grid_get_row (grid, self.row) + self.column / 64;
  int stride = qf_grid_get_row_words (grid);
  guint64 pixels = 0;

  for (int i = 0; i < self.side; i++)
    pixels |= (words[i * stride] >> (self.column % 64) & row_mask (self)) << (i * self.side);
  return pixels;
}

void
qf_square_write (QfSquare self, QfGrid *grid, guint64 pixels)
{
  guint64 *words = qf_grid_edit_row (grid, self.row) + self.column / 64;
  int stride = qf_grid_get_row_words (grid);

  for (int i = 0; i < self.side; i++)
    words[i * stride] |= (pixels >> (i * self.side) & row_mask (self)) << (self.column % 64);
}

void
qf_square_blacken (QfSquare self, QfGrid *grid)
{
  int stride = qf_grid_get_row_words (grid);

  for (int row = self.row; row < self.row + self.side; row += QF_GRID_BAND_ROWS)
    {
      guint64 *words = qf_grid_edit_row (grid, row) + self.column / 64;

      if (self.side < 64)
        for (int i = 0; i < self.side; i++)
          words[i * stride] |= row_mask (self) << (self.column % 64);
      else
        for (int i = 0; i < QF_GRID_BAND_ROWS; i++)
          memset (&words[i * stride], 0xff, self.side / 8);
    }
}
