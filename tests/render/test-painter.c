#include <math.h>

#include "qf-cpu.h"
#include "qf-painter.h"
#include "qf-test-pixels.h"
#include "qf-test.h"

#define N_MARKS (QF_MARK_REACH + 1)
#define N_OUTLINES (QF_OUTLINE_CURSOR + 1)

/* A difference of grey that anyone can see. */
#define PLAIN 40

static const QfTheme light = { 0 };
static const QfTheme themes[] = { { 0 }, { TRUE }, { FALSE, TRUE }, { TRUE, TRUE } };

/* The background is the very colour of a cell, which is the hardest case. */
static cairo_surface_t *
paint_with (QfPainter *painter, const QfDiagram *diagram, const QfViewport *viewport,
            const QfTheme *theme)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (viewport->width * viewport->scale),
                                  (int) (viewport->height * viewport->scale));
  cairo_t *cr = cairo_create (image);
  double grey = (theme->dark ? to_grey (BLACK) : 255) / 255.0;

  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_paint (cr);
  cairo_scale (cr, viewport->scale, viewport->scale);
  qf_painter_paint (painter, cr, diagram, viewport, theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static cairo_surface_t *
paint (const QfDiagram *diagram, const QfViewport *viewport, const QfTheme *theme)
{
  g_autoptr (QfPainter) painter = qf_painter_new ();

  return paint_with (painter, diagram, viewport, theme);
}

static QfDiagram *
make_diagram (const QfGrid *cells, QfCellStyle style)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "0");
  QfDiagram *diagram = qf_diagram_new (problem, cells, NULL);

  diagram->style = style;
  return diagram;
}

static void
mark_cell (QfDiagram *diagram, QfMark mark, QfCell cell)
{
  g_autoptr (QfGrid) cells = qf_grid_new (qf_grid_get_size (diagram->cells));

  qf_grid_set (cells, cell, TRUE);
  qf_diagram_add_layer (diagram, mark, cells, NULL);
}

static QfDiagram *
make_cell (gboolean black, QfCellStyle style)
{
  g_autoptr (QfGrid) cells = qf_test_grid (black ? "1" : "0");

  return make_diagram (cells, style);
}

static const QfViewport one_cell = { { 1, 1 }, 40, 40, 1, 24, 8, 8 };

static void
assert_cells (const QfDiagram *diagram, const QfViewport *viewport, const QfTheme *theme)
{
  g_autoptr (cairo_surface_t) image = paint (diagram, viewport, theme);
  QfRect visible = qf_viewport_get_visible (viewport);

  g_assert_cmpint (visible.rows * visible.columns, >, 4);
  for (int row = visible.row + 1; row < visible.row + visible.rows - 1; row++)
    for (int column = visible.column + 1; column < visible.column + visible.columns - 1; column++)
      {
        QfBox box = qf_viewport_get_box (viewport, (QfRect){ row, column, 1, 1 });

        g_assert_cmphex (get_pixel (image, (box.left + box.right) / 2 * viewport->scale,
                                    (box.top + box.bottom) / 2 * viewport->scale),
                         ==, qf_grid_get (diagram->cells, (QfCell){ row, column }) ? BLACK : WHITE);
      }
}

static void
test_cells (void)
{
  static const double sizes[] = { 1, 2, 3, 5, 8, 13.3, 24 };
  static const double scales[] = { 1, 2, 3 };
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ 300, 333 }, 0.5);

  for (int level = QF_CPU_BASELINE; level <= QF_CPU_AVX512 && qf_cpu_cap_level (level); level++)
    for (guint i = 0; i < G_N_ELEMENTS (sizes) * G_N_ELEMENTS (scales); i++)
      {
        g_autoptr (QfDiagram) diagram = make_diagram (cells, (i + level) % 2);
        double size = sizes[i / G_N_ELEMENTS (scales)];
        QfViewport viewport = { { 300, 333 }, 160, 120, scales[i % G_N_ELEMENTS (scales)], size };

        viewport.x = -g_test_rand_double_range (0, 333 * size - 160);
        viewport.y = -g_test_rand_double_range (0, 300 * size - 120);
        assert_cells (diagram, &viewport, &themes[i % G_N_ELEMENTS (themes)]);
      }
}

static void
test_far_corner (void)
{
  QfSize size = { QF_GRID_MAX_SIDE, QF_GRID_MAX_SIDE };
  g_autoptr (QfGrid) cells = qf_grid_new (size);
  g_autoptr (QfDiagram) diagram = NULL;
  QfViewport viewport = { size, 700, 700, 2, 160, -1e9, -1e9 };

  qf_grid_set (cells, (QfCell){ size.rows - 2, size.columns - 3 }, TRUE);
  diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);
  qf_diagram_add_outline (diagram, QF_OUTLINE_SELECTION, (QfRect){ 0, 0, size.rows, size.columns });
  qf_diagram_add_outline (diagram, QF_OUTLINE_DIVISION, (QfRect){ 0, 0, size.rows, size.columns });
  qf_viewport_clamp (&viewport);
  assert_cells (diagram, &viewport, &light);
}

/* Every pixel is one of the two colours or a grid line over it, with no blur between. */
static void
test_crisp (void)
{
  static const double scales[] = { 1, 1.25, 1.5, 2, 3 };
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ 100, 100 }, 0.5);
  g_autoptr (QfDiagram) diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (scales); i++)
    {
      QfViewport viewport = { { 100, 100 }, 80, 80, scales[i / 2], i % 2 ? 12 : 4, -10.3, -20.7 };
      g_autoptr (cairo_surface_t) image = paint (diagram, &viewport, &light);
      g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL);

      for (int y = 0; y < cairo_image_surface_get_height (image); y++)
        for (int x = 0; x < cairo_image_surface_get_width (image); x++)
          g_hash_table_add (colors, GUINT_TO_POINTER (get_pixel (image, x, y)));
      g_assert_cmpint (g_hash_table_size (colors), ==, i % 2 ? 4 : 2);
    }
}

static void
assert_all_differ (GPtrArray *images, int n_pixels)
{
  for (guint i = 0; i < images->len; i++)
    for (guint j = 0; j < i; j++)
      if (count_differences (images->pdata[i], images->pdata[j], PLAIN) < n_pixels)
        g_test_fail_printf ("pictures %u and %u look alike in grey", j, i);
}

static GPtrArray *
make_album (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
}

static void
test_marks_differ_in_grey (void)
{
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (GPtrArray) images = make_album ();

      for (int mark = 0; mark <= N_MARKS; mark++)
        {
          g_autoptr (QfDiagram) diagram = make_cell (i % 2, i / 2);

          if (mark < N_MARKS)
            mark_cell (diagram, mark, (QfCell){ 0 });
          g_ptr_array_add (images, paint (diagram, &one_cell, &light));
        }
      assert_all_differ (images, 24);
    }
}

static void
test_outlines_show (void)
{
  QfViewport viewport = { { 4, 4 }, 64, 64, 1, 16 };

  for (int i = 0; i < 2 * N_OUTLINES; i++)
    {
      g_autoptr (QfGrid) cells = qf_test_random_grid (viewport.grid, i % 2);
      g_autoptr (QfDiagram) diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);
      g_autoptr (GPtrArray) images = make_album ();

      /* A filled square is outlined only on cells of its own colour. */
      if (i / 2 == (i % 2 ? QF_OUTLINE_WHITE_SQUARE : QF_OUTLINE_BLACK_SQUARE))
        continue;

      g_ptr_array_add (images, paint (diagram, &viewport, &light));
      qf_diagram_add_outline (diagram, i / 2, (QfRect){ 1, 1, 2, 2 });
      g_ptr_array_add (images, paint (diagram, &viewport, &light));
      assert_all_differ (images, 48);
    }
}

/* Nothing at all, a hole, and cells of both colours. */
static void
test_cells_stand_out (void)
{
  QfViewport elsewhere = one_cell;

  elsewhere.x = 1000;
  for (guint i = 0; i < 2 * G_N_ELEMENTS (themes); i++)
    {
      g_autoptr (QfDiagram) white = make_cell (FALSE, i % 2);
      g_autoptr (QfDiagram) black = make_cell (TRUE, i % 2);
      g_autoptr (QfDiagram) hole = make_cell (FALSE, i % 2);
      g_autoptr (GPtrArray) images = make_album ();

      hole->holes = qf_test_grid ("1");
      g_ptr_array_add (images, paint (white, &elsewhere, &themes[i / 2]));
      g_ptr_array_add (images, paint (white, &one_cell, &themes[i / 2]));
      g_ptr_array_add (images, paint (black, &one_cell, &themes[i / 2]));
      g_ptr_array_add (images, paint (hole, &one_cell, &themes[i / 2]));
      assert_all_differ (images, 40);
    }
}

static void
test_grey_levels (void)
{
  QfSize size = { 1024, 1024 };
  g_autoptr (QfGrid) cells = qf_grid_new (size);
  g_autoptr (QfDiagram) diagram = NULL;

  for (int row = 0; row < size.rows; row += 2)
    qf_grid_fill (cells, (QfRect){ row, 0, 1, size.columns }, TRUE);
  diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);

  for (int zoom = 2; zoom < 100; zoom += zoom / 2)
    {
      QfViewport viewport = { size, 10, 10, 1, 1.0 / zoom };
      g_autoptr (cairo_surface_t) image = paint (diagram, &viewport, &light);

      g_assert_cmpfloat_with_epsilon (to_grey (get_pixel (image, 5, 5)),
                                      (to_grey (WHITE) + to_grey (BLACK)) / 2.0, 3);
    }
}

static void
test_lone_mark (void)
{
  static const QfMark marks[] = { QF_MARK_SHOULD_BE_BLACK, QF_MARK_SHOULD_BE_WHITE, QF_MARK_FAULT };
  QfViewport viewport = { { QF_GRID_MAX_SIDE, QF_GRID_MAX_SIDE }, 400, 400, 1 };
  g_autoptr (QfGrid) cells = qf_grid_new (viewport.grid);
  g_autoptr (QfPainter) painter = qf_painter_new ();
  g_autoptr (GPtrArray) images = make_album ();
  QfCell cell = { g_test_rand_int_range (0, QF_GRID_MAX_SIDE),
                  g_test_rand_int_range (0, QF_GRID_MAX_SIDE) };

  qf_viewport_fit (&viewport);
  for (guint i = 0; i <= G_N_ELEMENTS (marks); i++)
    {
      g_autoptr (QfDiagram) diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);

      if (i < G_N_ELEMENTS (marks))
        mark_cell (diagram, marks[i], cell);
      if (i == 1)
        qf_prepare_diagram (diagram);
      g_ptr_array_add (images, paint_with (painter, diagram, &viewport, &light));
    }
  assert_all_differ (images, 40);
}

static void
test_scattered_marks (void)
{
  QfViewport viewport = { { 4096, 4096 }, 256, 256, 1, 1 / 16.0 };
  g_autoptr (QfGrid) cells = qf_grid_new (viewport.grid);
  g_autoptr (QfGrid) marked = qf_grid_new (viewport.grid);
  g_autoptr (QfDiagram) diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);
  g_autoptr (cairo_surface_t) clean = paint (diagram, &viewport, &light);
  g_autoptr (cairo_surface_t) image = NULL;

  for (int i = 0; i < 400; i++)
    qf_grid_set (marked, (QfCell){ 100 + i / 20 * 200, 100 + i % 20 * 200 }, TRUE);
  qf_diagram_add_layer (diagram, QF_MARK_SHOULD_BE_BLACK, marked, NULL);
  image = paint (diagram, &viewport, &light);
  g_assert_cmpint (count_differences (clean, image, PLAIN), ==, 400 * 9);
}

/* A painter that has seen other diagrams paints just as a new one does. */
static void
test_no_stale_summary (void)
{
  QfViewport viewport = { { 1000, 1000 }, 100, 100, 1, 0.05 };
  g_autoptr (QfPainter) painter = qf_painter_new ();
  g_autoptr (QfGrid) cells = qf_grid_new (viewport.grid);

  for (int i = 0; i < 40; i++)
    {
      g_autoptr (QfGrid) before = cells;
      g_autoptr (QfDiagram) diagram = NULL;
      g_autoptr (cairo_surface_t) used = NULL;
      g_autoptr (cairo_surface_t) fresh = NULL;

      cells = qf_grid_copy (before);
      qf_grid_fill (cells, (QfRect){ g_test_rand_int_range (0, 1000), i * 20, 90, 300 }, i % 3);
      diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);
      for (int n = g_test_rand_int_range (0, 3); n > 0; n--)
        qf_diagram_add_layer (diagram, n, before, NULL);
      viewport.cell_size = exp2 (g_test_rand_double_range (-6, 0));
      used = paint_with (painter, diagram, &viewport, &light);
      fresh = paint (diagram, &viewport, &light);
      g_assert_cmpint (count_differences (used, fresh, 1), ==, 0);
    }
}

/* A large view is painted in strips. The background must not show between them, and each row of
 * cells must come once, in order. */
static void
test_no_seams (void)
{
  QfSize size = { 2048, 2048 };
  g_autoptr (QfGrid) cells = qf_grid_new (size);
  g_autoptr (QfDiagram) diagram = NULL;

  for (int row = 0; row < size.rows; row += 2)
    qf_grid_fill (cells, (QfRect){ row, 0, 1, size.columns }, TRUE);
  diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);

  for (int i = 0; i < 20; i++)
    {
      double pixels = g_test_rand_double_range (1, 3);
      int scale = 1 + i % 2, top = g_test_rand_int_range (0, 500);
      QfViewport viewport = { size, 400, 400, scale, pixels / scale, -100, -top };
      g_autoptr (cairo_surface_t) image = paint (diagram, &viewport, &themes[i / 2 % 2]);

      for (int y = 0; y < 400 * scale; y++)
        {
          double row = (top * scale + y + 0.5) / pixels;

          /* A pixel whose centre is on the edge of a cell may go to either side. */
          if (fabs (row - round (row)) > 0.01)
            g_assert_cmphex (get_pixel (image, 200, y), ==, (int) row % 2 ? WHITE : BLACK);
        }
    }
}

/* Scrolled, they cover the margins, and the cells past those are left alone. */
static void
test_numbers (void)
{
  PangoFontDescription *font = pango_font_description_from_string ("Sans");
  QfTheme numbered = { .font = font };
  QfViewport viewport = { { 64, 64 }, 200, 200, 1, 24, -500, -500 };
  g_autoptr (QfGrid) cells = qf_test_random_grid (viewport.grid, 1);
  g_autoptr (QfDiagram) diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);
  g_autoptr (cairo_surface_t) image = paint (diagram, &viewport, &numbered);
  QfBox margins = qf_viewport_get_margins (&viewport);
  int above = 0, beside = 0;

  for (int along = 30; along < 200; along++)
    for (int across = 0; across < (int) margins.top; across++)
      {
        above += get_pixel (image, along, across) != WHITE;
        beside += get_pixel (image, across, along) != WHITE;
      }
  g_assert_true (above > 100 && above < 1500);
  g_assert_true (beside > 100 && beside < 1500);
  g_assert_cmphex (get_pixel (image, margins.left + 8, margins.top), ==, BLACK);
  pango_font_description_free (font);
}

static void
test_numbers_follow_large_text (void)
{
  PangoFontDescription *font = pango_font_description_from_string ("Sans");
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ 2, 2 });
  g_autoptr (QfDiagram) diagram = make_diagram (cells, QF_CELL_STYLE_PIXELS);
  int heights[2] = { 0 };

  for (int i = 0; i < 2; i++)
    {
      QfViewport viewport = { { 2, 2 }, 200, 200, 1, .text_size = 15 * (i + 1) };
      g_autoptr (cairo_surface_t) image = NULL;

      qf_viewport_fit (&viewport);
      image = paint (diagram, &viewport, &(QfTheme){ .font = font });
      for (int y = 0; y < (int) viewport.y - 2; y++)
        {
          gboolean inked = FALSE;

          for (int x = 0; x < viewport.width; x++)
            inked |= get_pixel (image, x, y) != WHITE;
          heights[i] += inked;
        }
    }
  g_assert_cmpint (heights[0], >, 5);
  g_assert_cmpint (2 * heights[1], >, 3 * heights[0]);
  pango_font_description_free (font);
}

/* How many pixels of the top left corner of the cell are far in grey from @ground. */
static int
count_corner_ink (const QfDiagram *diagram, guint32 ground)
{
  static const QfViewport large = { { 1, 1 }, 120, 120, 1, 100, 10, 10 };
  g_autoptr (cairo_surface_t) image = paint (diagram, &large, &light);
  int count = 0;

  for (int y = 22; y < 44; y++)
    for (int x = 22; x < 44; x++)
      count += ABS (to_grey (get_pixel (image, x, y)) - to_grey (ground)) > 2 * PLAIN;
  return count;
}

static void
test_corner_digit (void)
{
  g_autoptr (QfDiagram) diagram = make_cell (FALSE, QF_CELL_STYLE_TILES);
  int digit;

  diagram->states = (QfStates){ 2, TRUE, { WHITE, 0x4a7ab0 } };
  g_assert_cmpint (count_corner_ink (diagram, WHITE), ==, 0);

  diagram->states.colours[1] = 0xffff80;
  digit = count_corner_ink (diagram, WHITE);
  g_assert_cmpint (digit, >, 0);

  /* The wash darkens the digit's edges a little, but no bracket joins it. */
  mark_cell (diagram, QF_MARK_REACH, (QfCell){ 0, 0 });
  g_assert_cmpint (count_corner_ink (diagram, WHITE), <, digit * 5 / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/cells", test_cells);
  g_test_add_func ("/painter/far-corner", test_far_corner);
  g_test_add_func ("/painter/crisp", test_crisp);
  g_test_add_func ("/painter/marks-differ-in-grey", test_marks_differ_in_grey);
  g_test_add_func ("/painter/outlines-show", test_outlines_show);
  g_test_add_func ("/painter/cells-stand-out", test_cells_stand_out);
  g_test_add_func ("/painter/grey-levels", test_grey_levels);
  g_test_add_func ("/painter/lone-mark", test_lone_mark);
  g_test_add_func ("/painter/scattered-marks", test_scattered_marks);
  g_test_add_func ("/painter/no-stale-summary", test_no_stale_summary);
  g_test_add_func ("/painter/no-seams", test_no_seams);
  g_test_add_func ("/painter/numbers", test_numbers);
  g_test_add_func ("/painter/numbers-follow-large-text", test_numbers_follow_large_text);
  g_test_add_func ("/painter/corner-digit", test_corner_digit);
  return g_test_run ();
}
