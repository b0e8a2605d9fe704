#include <math.h>

#include "qf-grid.h"
#include "qf-viewport.h"

#define N_RUNS 2000

static int
pick_side (void)
{
  return g_test_rand_int_range (1, (1 << g_test_rand_int_range (0, 15)) + 1);
}

static QfViewport
pick_fitted (void)
{
  static const double scales[] = { 1, 1.25, 1.5, 2, 3 };
  QfViewport viewport = {
    { pick_side (), pick_side () },
    g_test_rand_int_range (300, 2000),
    g_test_rand_int_range (300, 1200),
    scales[g_test_rand_int_range (0, G_N_ELEMENTS (scales))],
  };

  qf_viewport_fit (&viewport);
  return viewport;
}

static QfViewport
pick_zoomed (void)
{
  QfViewport viewport = pick_fitted ();

  qf_viewport_zoom (&viewport, exp2 (g_test_rand_double_range (-2, 12)),
                    g_test_rand_double_range (0, viewport.width),
                    g_test_rand_double_range (0, viewport.height));
  return viewport;
}

static QfRect
pick_cell (const QfViewport *viewport)
{
  return (QfRect){ g_test_rand_int_range (0, viewport->grid.rows),
                   g_test_rand_int_range (0, viewport->grid.columns), 1, 1 };
}

static void
assert_in_view (const QfViewport *viewport, QfRect rect)
{
  QfBox box = qf_viewport_get_box (viewport, rect);
  QfBox margins = qf_viewport_get_margins (viewport);

  g_assert_cmpfloat (box.left, >=, margins.left - 1.5);
  g_assert_cmpfloat (box.top, >=, margins.top - 1.5);
  g_assert_cmpfloat (box.right, <=, viewport->width - margins.right + 1.5);
  g_assert_cmpfloat (box.bottom, <=, viewport->height - margins.bottom + 1.5);
}

static void
test_fit (void)
{
  for (int i = 0; i < N_RUNS; i++)
    {
      QfViewport viewport = pick_fitted ();
      double filled;

      viewport.width = g_test_rand_int_range (100, 2000);
      viewport.height = g_test_rand_int_range (100, 1200);
      viewport.hides_numbers = !qf_viewport_has_room_for_numbers (&viewport);
      qf_viewport_fit (&viewport);
      filled = fmax (viewport.grid.columns * viewport.cell_size / viewport.width,
                     viewport.grid.rows * viewport.cell_size / viewport.height);

      assert_in_view (&viewport, (QfRect){ 0, 0, viewport.grid.rows, viewport.grid.columns });
      g_assert_true (qf_viewport_shows_all (&viewport));
      g_assert_cmpfloat (filled, >=, 0.85 - 1e-9);
    }
}

static void
test_fit_without_room (void)
{
  QfViewport viewport = { { QF_GRID_MAX_SIDE, 1 }, 0, 0, 1 };

  qf_viewport_fit (&viewport);
  g_assert_cmpfloat (viewport.cell_size, >, 0);
  qf_viewport_zoom (&viewport, 2, 0, 0);
  g_assert_true (isfinite (viewport.x) && isfinite (viewport.y));
}

static void
test_cell_under_its_box (void)
{
  for (int i = 0; i < N_RUNS; i++)
    {
      QfViewport viewport = pick_zoomed ();
      QfRect rect = pick_cell (&viewport);
      QfBox box = qf_viewport_get_box (&viewport, rect);
      QfCell cell =
          qf_viewport_get_cell (&viewport, (box.left + box.right) / 2, (box.top + box.bottom) / 2);

      g_assert_cmpfloat_with_epsilon (remainder (box.left * viewport.scale, 1), 0, 1e-6);
      g_assert_cmpfloat_with_epsilon (remainder (box.bottom * viewport.scale, 1), 0, 1e-6);
      g_assert_true (viewport.cell_size < 2 || qf_rect_contains (rect, cell));
    }
}

static void
test_one_cell_always_fits (void)
{
  QfViewport viewport = { { 1, 2 }, 1200, 400, 1 };

  qf_viewport_fit (&viewport);
  qf_viewport_zoom (&viewport, 100, 0, 0);
  qf_viewport_show (&viewport, (QfRect){ 0, 1, 1, 1 });
  assert_in_view (&viewport, (QfRect){ 0, 1, 1, 1 });
}

static void
test_zoom_keeps_point (void)
{
  QfViewport viewport = { { 4096, 4096 }, 800, 600, 1, 1, -1500, -1700 };

  for (int i = 0; i < 100; i++)
    {
      qf_viewport_zoom (&viewport, i < 50 ? 1.1 : 0.95, 123, 456);
      g_assert_cmpfloat_with_epsilon ((123 - viewport.x) / viewport.cell_size, 1623, 1e-6);
      g_assert_cmpfloat_with_epsilon ((456 - viewport.y) / viewport.cell_size, 2156, 1e-6);
    }
}

static void
test_zoom_goes_the_way_asked (void)
{
  for (int i = 0; i < N_RUNS; i++)
    {
      QfViewport viewport = pick_zoomed ();
      QfViewport in = viewport, out = viewport;

      qf_viewport_zoom (&in, 1.01, 0, 0);
      qf_viewport_zoom (&out, 0.99, 0, 0);
      g_assert_true (in.cell_size > viewport.cell_size || viewport.cell_size >= 160);
      g_assert_cmpfloat (out.cell_size, <=, viewport.cell_size);
      g_assert_false (qf_rect_is_empty (qf_viewport_get_visible (&out)));
    }
}

static void
test_show (void)
{
  for (int i = 0; i < N_RUNS; i++)
    {
      QfViewport viewport = pick_zoomed ();
      QfRect rect = pick_cell (&viewport);
      QfViewport again;

      qf_viewport_show (&viewport, rect);
      assert_in_view (&viewport, rect);
      again = viewport;
      qf_viewport_show (&again, rect);
      g_assert_cmpfloat_with_epsilon (again.x, viewport.x, 1);
      g_assert_cmpfloat_with_epsilon (again.y, viewport.y, 1);
    }
}

static void
test_focus (void)
{
  for (int i = 0; i < N_RUNS; i++)
    {
      QfViewport viewport = pick_zoomed ();
      QfRect rect = pick_cell (&viewport);
      QfViewport before = viewport;

      qf_viewport_focus (&viewport, rect);
      assert_in_view (&viewport, rect);
      if (before.cell_size < 2)
        g_assert_cmpfloat (viewport.cell_size, >=, 16);
      else
        g_assert_cmpfloat (viewport.cell_size, ==, before.cell_size);
      if (before.cell_size >= 2 && qf_viewport_shows_all (&before))
        g_assert_true (viewport.x == before.x && viewport.y == before.y);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewport/fit", test_fit);
  g_test_add_func ("/viewport/fit-without-room", test_fit_without_room);
  g_test_add_func ("/viewport/cell-under-its-box", test_cell_under_its_box);
  g_test_add_func ("/viewport/zoom-keeps-point", test_zoom_keeps_point);
  g_test_add_func ("/viewport/zoom-goes-the-way-asked", test_zoom_goes_the_way_asked);
  g_test_add_func ("/viewport/one-cell-always-fits", test_one_cell_always_fits);
  g_test_add_func ("/viewport/show", test_show);
  g_test_add_func ("/viewport/focus", test_focus);
  return g_test_run ();
}
