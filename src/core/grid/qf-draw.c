#include "qf-draw.h"

static QfRect
find_footprint (QfCell cell, QfBrush brush)
{
  int reach = (brush.size - 1) / 2;

  return (QfRect){ cell.row - reach, cell.column - reach, brush.size, brush.size };
}

/* The whole number nearest to the point @step / @n_steps of the way. Halves round up, so a line is
 * the same from either end. */
static int
interpolate (int from, int to, gint64 step, gint64 n_steps)
{
  gint64 from_least = from <= to ? step : n_steps - step;

  return MIN (from, to) + (int) ((2 * from_least * ABS (to - from) + n_steps) / (2 * n_steps));
}

void
qf_draw_line (QfGrid *grid, QfCell from, QfCell to, QfBrush brush)
{
  QfRect span = qf_rect_spanning (from, to);
  int n_steps = MAX (span.rows, span.columns) - 1;
  int leading_row = to.row > from.row ? brush.size - 1 : 0;
  int leading_column = to.column > from.column ? brush.size - 1 : 0;
  QfRect last = find_footprint (from, brush);

  qf_grid_fill_value (grid, last, brush.on);
  for (int step = 1; step <= n_steps; step++)
    {
      QfRect next = find_footprint ((QfCell){ interpolate (from.row, to.row, step, n_steps),
                                              interpolate (from.column, to.column, step, n_steps) },
                                    brush);

      /* A step covers nothing new but the leading edges of the brush. */
      if (next.row != last.row)
        qf_grid_fill_value (grid, (QfRect){ next.row + leading_row, next.column, 1, brush.size },
                            brush.on);
      if (next.column != last.column)
        qf_grid_fill_value (grid, (QfRect){ next.row, next.column + leading_column, brush.size, 1 },
                            brush.on);
      last = next;
    }
}

void
qf_draw_frame (QfGrid *grid, QfRect rect, QfBrush brush)
{
  int rows = MIN (brush.size, rect.rows);
  int columns = MIN (brush.size, rect.columns);
  const QfRect sides[] = {
    { rect.row, rect.column, rows, rect.columns },
    { rect.row + rect.rows - rows, rect.column, rows, rect.columns },
    { rect.row, rect.column, rect.rows, columns },
    { rect.row, rect.column + rect.columns - columns, rect.rows, columns },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    qf_grid_fill_value (grid, sides[i], brush.on);
}

/* Cells of one word that a flood has come next to. */
typedef struct
{
  int row, word;
  guint64 cells;
} Seep;

/* A flood spreads in waves, a word at a time, so it remembers only its shore. */
typedef struct
{
  QfGrid *grid;
  const QfGrid *walls;
  int rows, row_words;
  guint64 ink;
  GArray *next_wave; /* of Seep */
} Flood;

/* The cells of a word that the flood may still enter. */
static guint64
open_cells (const Flood *flood, int row, int word)
{
  guint64 open = qf_grid_get_row (flood->grid, row)[word] ^ flood->ink;

  if (flood->walls != NULL)
    open &= ~qf_grid_get_row (flood->walls, row)[word];
  if (word == flood->row_words - 1)
    open &= qf_grid_get_tail_mask (flood->grid);
  return open;
}

static void
seep_into (Flood *flood, Seep seep)
{
  if (seep.cells == 0 || seep.row < 0 || seep.row >= flood->rows || seep.word < 0 ||
      seep.word >= flood->row_words)
    return;
  if (seep.cells & open_cells (flood, seep.row, seep.word))
    g_array_append_val (flood->next_wave, seep);
}

/* The runs of @open that hold one of @seeds, found in strides that double. */
static guint64
spread_in_word (guint64 seeds, guint64 open)
{
  guint64 wet = seeds & open;
  guint64 open_upwards = open;
  guint64 open_downwards = open;

  for (int stride = 1; stride < 64; stride *= 2)
    {
      wet |= (wet << stride & open_upwards) | (wet >> stride & open_downwards);
      open_upwards &= open_upwards << stride;
      open_downwards &= open_downwards >> stride;
    }
  return wet;
}

static void
soak (Flood *flood, Seep seep)
{
  guint64 open = open_cells (flood, seep.row, seep.word);
  guint64 wet;

  if ((seep.cells & open) == 0)
    return;

  wet = spread_in_word (seep.cells, open);
  qf_grid_edit_row (flood->grid, seep.row)[seep.word] ^= wet;
  seep_into (flood, (Seep){ seep.row - 1, seep.word, wet });
  seep_into (flood, (Seep){ seep.row + 1, seep.word, wet });
  seep_into (flood, (Seep){ seep.row, seep.word - 1, wet << 63 });
  seep_into (flood, (Seep){ seep.row, seep.word + 1, wet >> 63 });
}

void
qf_draw_flood (QfGrid *grid, QfCell start, const QfGrid *walls)
{
  QfSize size = qf_grid_get_size (grid);
  Flood flood = { grid, walls, size.rows, qf_grid_get_row_words (grid) };

  if (!qf_size_contains (size, start))
    return;

  flood.ink = qf_grid_get (grid, start) ? 0 : G_MAXUINT64;
  flood.next_wave = g_array_new (FALSE, FALSE, sizeof (Seep));
  seep_into (&flood, (Seep){ start.row, start.column / 64, (guint64) 1 << (start.column % 64) });

  while (flood.next_wave->len > 0)
    {
      gsize length;
      g_autofree Seep *wave = g_array_steal (flood.next_wave, &length);

      for (gsize i = 0; i < length; i++)
        soak (&flood, wave[i]);
    }
  g_array_unref (flood.next_wave);
}

void
qf_draw_flood_value (QfGrid *grid, QfCell start, const QfGrid *walls, int value)
{
  QfSize size = qf_grid_get_size (grid);
  g_autoptr (QfGrid) alike = NULL;
  g_autoptr (QfGrid) apart = NULL;
  int old;

  if (!qf_size_contains (size, start) || (old = qf_grid_get_value (grid, start)) == value)
    return;
  if (value <= 1 && qf_grid_get_above (grid) == NULL)
    {
      qf_draw_flood (grid, start, walls);
      return;
    }

  alike = qf_grid_new (size);
  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    qf_grid_set (alike, cell, qf_grid_get_value (grid, cell) == old);
  apart = qf_grid_copy (alike);
  qf_draw_flood (apart, start, walls);
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (alike, &cell);)
    if (!qf_grid_get (apart, cell))
      qf_grid_set_value (grid, cell, value);
}

/* The 64 cells from @column on, which may be up to 63 left of the row. */
static guint64
read_cells (const guint64 *words, int n_words, int column)
{
  int word = column / 64;
  int shift = column % 64;

  if (column < 0)
    return words[0] << -column;
  if (shift == 0 || word + 1 == n_words)
    return words[word] >> shift;
  return words[word] >> shift | words[word + 1] << (64 - shift);
}

static void
stamp_values (QfGrid *grid, const QfGrid *stamp, QfCell at, QfRect area)
{
  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      qf_grid_set_value (grid, (QfCell){ row, column },
                         qf_grid_get_value (stamp, (QfCell){ row - at.row, column - at.column }));
}

void
qf_draw_stamp (QfGrid *grid, const QfGrid *stamp, QfCell at)
{
  QfSize size = qf_grid_get_size (stamp);
  QfRect area = qf_rect_clip ((QfRect){ at.row, at.column, size.rows, size.columns },
                              qf_grid_get_size (grid));
  int stamp_words = qf_grid_get_row_words (stamp);
  int last_column = area.column + area.columns - 1;

  if (qf_rect_is_empty (area))
    return;
  if (qf_grid_get_above (grid) != NULL || qf_grid_get_above (stamp) != NULL)
    {
      stamp_values (grid, stamp, at, area);
      return;
    }

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      guint64 *words = qf_grid_edit_row (grid, row);
      const guint64 *source = qf_grid_get_row (stamp, row - at.row);
      guint64 mask = G_MAXUINT64 << (area.column % 64);

      for (int i = area.column / 64; i <= last_column / 64; i++, mask = G_MAXUINT64)
        {
          if (i == last_column / 64)
            mask &= G_MAXUINT64 >> (63 - last_column % 64);
          words[i] ^= (words[i] ^ read_cells (source, stamp_words, i * 64 - at.column)) & mask;
        }
    }
}
