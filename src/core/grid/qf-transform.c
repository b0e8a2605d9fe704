#include "qf-transform.h"

#include <string.h>

#include "qf-bits.h"
#include "qf-draw.h"

/* SplitMix64, which gives bits much faster than a GRand. */
static guint64
next_random_word (guint64 *state)
{
  guint64 word = *state += 0x9e3779b97f4a7c15;

  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

/* Returns 64 random cells, each on with the probability @chance, in units of 2^-32. Each cell draws
 * a binary fraction digit by digit until it is clearly above or below @chance, which takes about
 * eight draws for a word. */
static guint64
draw_cells (guint32 chance, guint64 *state)
{
  guint64 below = 0;

  for (guint64 tied = G_MAXUINT64; tied != 0 && chance != 0; chance <<= 1)
    {
      guint64 settled = tied & next_random_word (state);

      if (chance >> 31)
        below |= settled;
      tied ^= settled;
    }
  return below;
}

QfGrid *
qf_grid_new_random (QfSize size, double density, GRand *rand)
{
  QfGrid *self = qf_grid_new (size);
  int n_words = qf_grid_get_row_words (self);
  guint32 chance = density > 0 && density < 1 ? (guint32) (density * 0x1p32) : 0;
  guint64 state = g_rand_int (rand);

  state = state << 32 | g_rand_int (rand);
  for (int row = 0; row < size.rows; row++)
    {
      guint64 *words = qf_grid_edit_row (self, row);

      for (int i = 0; i < n_words; i++)
        words[i] = density >= 1 ? G_MAXUINT64 : draw_cells (chance, &state);
      words[n_words - 1] &= qf_grid_get_tail_mask (self);
    }
  return self;
}

QfGrid *
qf_grid_new_random_values (QfSize size, int n_values, double density, GRand *rand)
{
  QfGrid *self = qf_grid_new_random (size, density, rand);

  for (QfCell cell = { 0, -1 }; n_values > 2 && qf_grid_find_next (self, &cell);)
    qf_grid_set_value (self, cell, g_rand_int_range (rand, 1, n_values));
  return self;
}

QfGrid *
qf_grid_invert_values (const QfGrid *self, int n_values)
{
  QfSize size = qf_grid_get_size (self);
  QfGrid *result;

  if (n_values == 2)
    return qf_grid_invert (self);

  result = qf_grid_new (size);
  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    qf_grid_set_value (result, cell, MAX (n_values - 1 - qf_grid_get_value (self, cell), 0));
  return result;
}

QfGrid *
qf_grid_extract (const QfGrid *self, QfRect rect)
{
  QfGrid *part = qf_grid_new ((QfSize){ rect.rows, rect.columns });

  qf_draw_stamp (part, self, (QfCell){ -rect.row, -rect.column });
  return part;
}

static guint64
reverse_bits (guint64 word)
{
  return GUINT64_SWAP_LE_BE (qf_bits_mirror_bytes (word));
}

static QfGrid *
mirror_left_right (const QfGrid *self)
{
  QfSize size = qf_grid_get_size (self);
  QfGrid *result = qf_grid_new (size);
  int n_words = qf_grid_get_row_words (self);
  int padding = n_words * 64 - size.columns;

  for (int row = 0; row < size.rows; row++)
    {
      const guint64 *source = qf_grid_get_row (self, row);
      guint64 *words = qf_grid_edit_row (result, row);
      guint64 carry = 0;

      /* The row is first shifted to the end of its last word, so that the padding is still last
       * after the reversal. */
      for (int i = 0; i < n_words; i++)
        {
          words[n_words - 1 - i] = reverse_bits (source[i] << padding | carry);
          carry = padding > 0 ? source[i] >> (64 - padding) : 0;
        }
    }
  return result;
}

static QfGrid *
mirror_top_bottom (const QfGrid *self)
{
  QfSize size = qf_grid_get_size (self);
  QfGrid *result = qf_grid_new (size);

  for (int row = 0; row < size.rows; row++)
    memcpy (qf_grid_edit_row (result, row), qf_grid_get_row (self, size.rows - 1 - row),
            qf_grid_get_row_words (self) * sizeof (guint64));
  return result;
}

static QfGrid *
transpose (const QfGrid *self)
{
  QfSize size = qf_grid_get_size (self);
  QfGrid *result = qf_grid_new ((QfSize){ size.columns, size.rows });

  for (int left = 0; left < size.columns; left += 64)
    for (int top = 0; top < size.rows; top += 64)
      {
        guint64 tile[64] = { 0 };

        for (int i = 0; i < MIN (64, size.rows - top); i++)
          tile[i] = qf_grid_get_row (self, top + i)[left / 64];
        qf_bits_transpose (tile);
        for (int i = 0; i < MIN (64, size.columns - left); i++)
          qf_grid_edit_row (result, left + i)[top / 64] = tile[i];
      }
  return result;
}

static QfGrid *
turn_plane (const QfGrid *self, QfTurn turn)
{
  g_autoptr (QfGrid) transposed = NULL;

  if (turn == QF_TURN_MIRROR_LEFT_RIGHT)
    return mirror_left_right (self);
  if (turn == QF_TURN_MIRROR_TOP_BOTTOM)
    return mirror_top_bottom (self);
  if (turn == QF_TURN_TRANSPOSE)
    return transpose (self);

  transposed = transpose (self);
  return turn == QF_TURN_CLOCKWISE ? mirror_left_right (transposed)
                                   : mirror_top_bottom (transposed);
}

QfGrid *
qf_grid_turn (const QfGrid *self, QfTurn turn)
{
  QfGrid *turned = turn_plane (self, turn);

  if (qf_grid_get_above (self) != NULL)
    qf_grid_take_above (turned, qf_grid_turn (qf_grid_get_above (self), turn));
  return turned;
}

/* When @from cells are scaled to @to cells: the old cell under the middle of new cell @index. */
static int
cell_under (int index, int from, int to)
{
  return (2 * index + 1) * from / (2 * to);
}

/* Scaling copies whole rows, so columns are scaled as the rows of the transpose. */
static QfGrid *
scale_rows_and_transpose (const QfGrid *self, int rows)
{
  QfSize size = qf_grid_get_size (self);
  g_autoptr (QfGrid) scaled = qf_grid_new ((QfSize){ rows, size.columns });

  for (int row = 0; row < rows; row++)
    memcpy (qf_grid_edit_row (scaled, row),
            qf_grid_get_row (self, cell_under (row, size.rows, rows)),
            qf_grid_get_row_words (self) * sizeof (guint64));
  return transpose (scaled);
}

QfGrid *
qf_grid_resize (const QfGrid *self, QfSize size, QfFitMode fit)
{
  g_autoptr (QfGrid) halfway = NULL;
  QfGrid *scaled;

  if (qf_size_equal (size, qf_grid_get_size (self)))
    return qf_grid_copy (self);
  if (fit != QF_FIT_SCALE)
    return qf_grid_extract (self, (QfRect){ 0, 0, size.rows, size.columns });

  halfway = scale_rows_and_transpose (self, size.rows);
  scaled = scale_rows_and_transpose (halfway, size.columns);
  if (qf_grid_get_above (self) != NULL)
    qf_grid_take_above (scaled, qf_grid_resize (qf_grid_get_above (self), size, fit));
  return scaled;
}
