#include "qf-draw.h"

#include <math.h>

/* An ellipse's radii are this much less than half its box, so that small ones have round corners.
 */
#define ELLIPSE_MARGIN 0.1

QfRect
qf_brush_get_footprint (QfBrush brush, QfCell cell)
{
  int reach = (brush.size - 1) / 2;

  return (QfRect){ cell.row - reach, cell.column - reach, brush.size, brush.size };
}

int
qf_symmetry_list_images (QfSymmetry symmetry, QfSize size, QfRect rect, QfRect images[4])
{
  int n_images = 0;

  for (QfSymmetry mirror = QF_SYMMETRY_NONE; mirror <= QF_SYMMETRY_BOTH; mirror++)
    if ((mirror & symmetry) == mirror)
      images[n_images++] =
          (QfRect){ mirror & QF_SYMMETRY_TOP_BOTTOM ? size.rows - rect.row - rect.rows : rect.row,
                    mirror & QF_SYMMETRY_LEFT_RIGHT ? size.columns - rect.column - rect.columns
                                                    : rect.column,
                    rect.rows, rect.columns };
  return n_images;
}

static void
paint (QfGrid *grid, QfRect rect, QfBrush brush)
{
  QfRect images[4];
  int n_images = qf_symmetry_list_images (brush.symmetry, qf_grid_get_size (grid), rect, images);

  for (int i = 0; i < n_images; i++)
    qf_grid_fill_value (grid, images[i], brush.value);
}

/* Returns the integer nearest to the point @step / @n_steps of the way from @from to @to. Halves
 * round up, so a line is the same from either end. */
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
  QfRect last = qf_brush_get_footprint (brush, from);

  paint (grid, last, brush);
  for (int step = 1; step <= n_steps; step++)
    {
      QfRect next = qf_brush_get_footprint (
          brush, (QfCell){ interpolate (from.row, to.row, step, n_steps),
                           interpolate (from.column, to.column, step, n_steps) });

      /* After a step, only the leading edges of the brush cover new cells. */
      if (next.row != last.row)
        paint (grid, (QfRect){ next.row + leading_row, next.column, 1, brush.size }, brush);
      if (next.column != last.column)
        paint (grid, (QfRect){ next.row, next.column + leading_column, brush.size, 1 }, brush);
      last = next;
    }
}

void
qf_draw_rectangle (QfGrid *grid, QfRect rect, QfBrush brush)
{
  int rows = MIN (brush.size, rect.rows);
  int columns = MIN (brush.size, rect.columns);
  const QfRect sides[] = {
    { rect.row, rect.column, rows, rect.columns },
    { rect.row + rect.rows - rows, rect.column, rows, rect.columns },
    { rect.row, rect.column, rect.rows, columns },
    { rect.row, rect.column + rect.columns - columns, rect.rows, columns },
  };

  if (brush.filled)
    paint (grid, rect, brush);
  for (gsize i = 0; !brush.filled && i < G_N_ELEMENTS (sides); i++)
    paint (grid, sides[i], brush);
}

/* Returns the number of cells at each end of @row that are outside the ellipse in @box, or the
 * whole width if the ellipse does not reach @row. */
static int
find_ellipse_inset (QfRect box, int row)
{
  double y = fabs (row - box.row + 0.5 - box.rows / 2.0);
  double height = y / (box.rows / 2.0 - ELLIPSE_MARGIN);
  double half_width;

  if (row < box.row || row >= box.row + box.rows)
    return box.columns;
  /* Even a very thin ellipse touches all four sides of its box. */
  if (y < 1)
    return 0;

  half_width = (box.columns / 2.0 - ELLIPSE_MARGIN) * sqrt (1 - height * height);
  return MIN ((int) ceil (box.columns / 2.0 - half_width - 0.5), (box.columns - 1) / 2);
}

/* Like find_ellipse_inset(), but for the interior: the cells whose four neighbours are all in the
 * ellipse. */
static int
find_interior_inset (QfRect box, int row)
{
  int here = find_ellipse_inset (box, row);
  int above = find_ellipse_inset (box, row - 1);
  int below = find_ellipse_inset (box, row + 1);

  return MAX (here + 1, MAX (above, below));
}

void
qf_draw_ellipse (QfGrid *grid, QfRect rect, QfBrush brush)
{
  int margin = brush.size - 1;
  QfRect inner = { rect.row + margin, rect.column + margin, rect.rows - 2 * margin,
                   rect.columns - 2 * margin };
  QfRect visible = qf_rect_clip (rect, qf_grid_get_size (grid));

  for (int row = visible.row; row < visible.row + visible.rows; row++)
    {
      int start = find_ellipse_inset (rect, row);
      int end = (rect.columns + 1) / 2;

      if (!brush.filled && !qf_rect_is_empty (inner))
        end = MIN (end, margin + find_interior_inset (inner, row));
      paint (grid, (QfRect){ row, rect.column + start, 1, end - start }, brush);
      paint (grid, (QfRect){ row, rect.column + rect.columns - end, 1, end - start }, brush);
    }
}

/* Cells of one word that are next to cells which the flood has filled. */
typedef struct
{
  int row, word;
  guint64 cells;
} Seed;

/* A breadth-first flood fill that works on a word of cells at a time. */
typedef struct
{
  QfGrid *grid;
  const QfGrid *walls;
  int rows, row_words;
  guint64 ink;
  GArray *next_seeds; /* of Seed */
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
add_seed (Flood *flood, Seed seed)
{
  if (seed.cells == 0 || seed.row < 0 || seed.row >= flood->rows || seed.word < 0 ||
      seed.word >= flood->row_words)
    return;
  if (seed.cells & open_cells (flood, seed.row, seed.word))
    g_array_append_val (flood->next_seeds, seed);
}

/* Returns the runs of ones in @open that contain a bit of @seeds. The stride doubles at each
 * step. */
static guint64
spread_in_word (guint64 seeds, guint64 open)
{
  guint64 filled = seeds & open;
  guint64 open_upwards = open;
  guint64 open_downwards = open;

  for (int stride = 1; stride < 64; stride *= 2)
    {
      filled |= (filled << stride & open_upwards) | (filled >> stride & open_downwards);
      open_upwards &= open_upwards << stride;
      open_downwards &= open_downwards >> stride;
    }
  return filled;
}

static void
fill_from_seed (Flood *flood, Seed seed)
{
  guint64 open = open_cells (flood, seed.row, seed.word);
  guint64 filled;

  if ((seed.cells & open) == 0)
    return;

  filled = spread_in_word (seed.cells, open);
  qf_grid_edit_row (flood->grid, seed.row)[seed.word] ^= filled;
  add_seed (flood, (Seed){ seed.row - 1, seed.word, filled });
  add_seed (flood, (Seed){ seed.row + 1, seed.word, filled });
  add_seed (flood, (Seed){ seed.row, seed.word - 1, filled << 63 });
  add_seed (flood, (Seed){ seed.row, seed.word + 1, filled >> 63 });
}

void
qf_draw_flood (QfGrid *grid, QfCell start, const QfGrid *walls)
{
  QfSize size = qf_grid_get_size (grid);
  Flood flood = { grid, walls, size.rows, qf_grid_get_row_words (grid) };

  if (!qf_size_contains (size, start))
    return;

  flood.ink = qf_grid_get (grid, start) ? 0 : G_MAXUINT64;
  flood.next_seeds = g_array_new (FALSE, FALSE, sizeof (Seed));
  add_seed (&flood, (Seed){ start.row, start.column / 64, (guint64) 1 << (start.column % 64) });

  while (flood.next_seeds->len > 0)
    {
      gsize length;
      g_autofree Seed *seeds = g_array_steal (flood.next_seeds, &length);

      for (gsize i = 0; i < length; i++)
        fill_from_seed (&flood, seeds[i]);
    }
  g_array_unref (flood.next_seeds);
}

static void
flood_with_value (QfGrid *grid, QfCell start, const QfGrid *walls, int value)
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

void
qf_draw_fill (QfGrid *grid, QfCell start, const QfGrid *walls, QfBrush brush)
{
  QfRect starts[4];
  int n_starts = qf_symmetry_list_images (brush.symmetry, qf_grid_get_size (grid),
                                          qf_rect_spanning (start, start), starts);

  for (int i = 0; i < n_starts; i++)
    flood_with_value (grid, (QfCell){ starts[i].row, starts[i].column }, walls, brush.value);
}

/* The 64 cells from @column on. @column may be as low as -63. */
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
