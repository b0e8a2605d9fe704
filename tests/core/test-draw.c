/* Each tool against a model that works a cell at a time. Grids are compared whole, so stray padding
 * bits fail too. */

#include "qf-draw.h"
#include "qf-test.h"

#define N_ROUNDS 200

static QfSize
random_size (void)
{
  return (QfSize){ g_test_rand_int_range (1, 80), g_test_rand_int_range (1, 200) };
}

/* Often outside the grid. */
static QfCell
random_cell (QfSize size)
{
  return (QfCell){ g_test_rand_int_range (-9, size.rows + 9),
                   g_test_rand_int_range (-9, size.columns + 9) };
}

static QfBrush
random_brush (void)
{
  return (QfBrush){ g_test_rand_bit (), g_test_rand_int_range (1, 7) };
}

static void
set_if_inside (QfGrid *grid, int row, int column, gboolean on)
{
  if (qf_size_contains (qf_grid_get_size (grid), (QfCell){ row, column }))
    qf_grid_set (grid, (QfCell){ row, column }, on);
}

static gboolean
is_nearest (int cell, int from, int to, int step, int n_steps)
{
  int twice_error = 2 * ((cell - from) * n_steps - (to - from) * step);

  return n_steps == 0 ? cell == from : twice_error > -n_steps && twice_error <= n_steps;
}

static void
model_line (QfGrid *grid, QfCell from, QfCell to, QfBrush brush)
{
  int n_steps = MAX (ABS (to.row - from.row), ABS (to.column - from.column));

  for (int step = 0; step <= n_steps; step++)
    {
      QfCell cell = { MIN (from.row, to.row), MIN (from.column, to.column) };

      while (!is_nearest (cell.row, from.row, to.row, step, n_steps))
        cell.row++;
      while (!is_nearest (cell.column, from.column, to.column, step, n_steps))
        cell.column++;
      for (int down = -(brush.size - 1) / 2; down <= brush.size / 2; down++)
        for (int right = -(brush.size - 1) / 2; right <= brush.size / 2; right++)
          set_if_inside (grid, cell.row + down, cell.column + right, brush.value);
    }
}

static void
test_line (void)
{
  for (int round = 0; round < N_ROUNDS; round++)
    {
      QfSize size = random_size ();
      g_autoptr (QfGrid) grid = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) model = qf_grid_copy (grid);
      QfCell from = random_cell (size);
      QfCell to = round % 20 == 0 ? from : random_cell (size);
      QfBrush brush = random_brush ();

      /* The model goes the other way, which must make no difference. */
      qf_draw_line (grid, from, to, brush);
      model_line (model, to, from, brush);
      g_assert_true (qf_grid_equal (grid, model));
    }
}

static void
test_frame (void)
{
  for (int round = 0; round < N_ROUNDS; round++)
    {
      QfSize size = random_size ();
      g_autoptr (QfGrid) grid = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) model = qf_grid_copy (grid);
      QfRect rect = qf_rect_spanning (random_cell (size), random_cell (size));
      QfBrush brush = random_brush ();

      qf_draw_rectangle (grid, rect, brush);
      for (int row = 0; row < rect.rows; row++)
        for (int column = 0; column < rect.columns; column++)
          if (row < brush.size || row >= rect.rows - brush.size || column < brush.size ||
              column >= rect.columns - brush.size)
            set_if_inside (model, rect.row + row, rect.column + column, brush.value);
      g_assert_true (qf_grid_equal (grid, model));
    }
}

static QfGrid *
draw_ellipse (QfSize size, QfBrush brush)
{
  QfGrid *grid = qf_grid_new ((QfSize){ size.rows + 2, size.columns + 2 });

  qf_draw_ellipse (grid, (QfRect){ 1, 1, size.rows, size.columns }, brush);
  return grid;
}

/* An outline is closed if a flood from outside fills just what the solid shape does not cover. */
static void
check_ellipse (QfSize size, int thickness)
{
  g_autoptr (QfGrid) solid = draw_ellipse (size, (QfBrush){ 1, 1, .filled = TRUE });
  g_autoptr (QfGrid) outline = draw_ellipse (size, (QfBrush){ 1, thickness });
  g_autoptr (QfGrid) mirrored = qf_grid_turn (outline, QF_TURN_MIRROR_TOP_BOTTOM);
  g_autoptr (QfGrid) outside = qf_grid_invert (solid);
  g_autoptr (QfGrid) flooded = qf_grid_new (qf_grid_get_size (solid));
  QfRect bounds = qf_grid_find_bounds (outline);

  g_assert_cmpmem (&bounds, sizeof bounds, (&(QfRect){ 1, 1, size.rows, size.columns }),
                   sizeof bounds);
  g_assert_true (qf_grid_equal (outline, mirrored));
  qf_draw_flood (flooded, (QfCell){ 0, 0 }, outline);
  g_assert_true (qf_grid_equal (flooded, outside));
}

static void
test_ellipse (void)
{
  g_autoptr (QfGrid) circle = draw_ellipse ((QfSize){ 5, 5 }, (QfBrush){ 1, 1 });

  qf_assert_grid (circle, "0000000/0011100/0100010/0100010/0100010/0011100/0000000");
  for (int rows = 1; rows <= 24; rows++)
    for (int columns = 1; columns <= 24; columns++)
      for (int thickness = 1; thickness <= 4; thickness++)
        check_ellipse ((QfSize){ rows, columns }, thickness);
}

static void
model_flood (QfGrid *grid, QfCell start, const QfGrid *walls)
{
  QfSize size = qf_grid_get_size (grid);
  gboolean colour = qf_size_contains (size, start) && qf_grid_get (grid, start);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (QfCell));

  g_array_append_val (queue, start);
  for (guint i = 0; i < queue->len; i++)
    {
      QfCell cell = g_array_index (queue, QfCell, i);
      const QfCell neighbours[] = {
        { cell.row - 1, cell.column },
        { cell.row + 1, cell.column },
        { cell.row, cell.column - 1 },
        { cell.row, cell.column + 1 },
      };

      if (!qf_size_contains (size, cell) || qf_grid_get (grid, cell) != colour ||
          (walls != NULL && qf_grid_get (walls, cell)))
        continue;

      qf_grid_toggle (grid, cell);
      g_array_append_vals (queue, neighbours, G_N_ELEMENTS (neighbours));
    }
}

static void
test_flood (void)
{
  for (int round = 0; round < N_ROUNDS; round++)
    {
      QfSize size = random_size ();
      g_autoptr (QfGrid) grid = qf_test_random_grid (size, round % 11 / 10.0);
      g_autoptr (QfGrid) model = qf_grid_copy (grid);
      g_autoptr (QfGrid) walls = round % 2 ? qf_test_random_grid (size, 0.2) : NULL;
      QfCell start = random_cell (size);

      qf_draw_flood (grid, start, walls);
      model_flood (model, start, walls);
      g_assert_true (qf_grid_equal (grid, model));
    }
}

static void
test_stamp (void)
{
  for (int round = 0; round < N_ROUNDS; round++)
    {
      QfSize size = random_size ();
      QfSize stamp_size = random_size ();
      g_autoptr (QfGrid) grid = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) model = qf_grid_copy (grid);
      g_autoptr (QfGrid) stamp = qf_test_random_grid (stamp_size, 0.5);
      QfCell at = { g_test_rand_int_range (-stamp_size.rows, size.rows + 1),
                    g_test_rand_int_range (-stamp_size.columns, size.columns + 1) };

      qf_draw_stamp (grid, stamp, at);
      for (int row = 0; row < stamp_size.rows; row++)
        for (int column = 0; column < stamp_size.columns; column++)
          set_if_inside (model, at.row + row, at.column + column,
                         qf_grid_get (stamp, (QfCell){ row, column }));
      g_assert_true (qf_grid_equal (grid, model));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draw/line", test_line);
  g_test_add_func ("/draw/frame", test_frame);
  g_test_add_func ("/draw/ellipse", test_ellipse);
  g_test_add_func ("/draw/flood", test_flood);
  g_test_add_func ("/draw/stamp", test_stamp);
  return g_test_run ();
}
