/* The painter, on the overlay of a random picture: half of its cells are marked. */

#include "bench.h"
#include "qf-painter.h"

#define WIDTH 1920
#define HEIGHT 1080
#define SMALL_SIDE 512
#define LARGE_SIDE 16384
#define LARGEST_CELL 64
/* The cells with which the small picture first fills the view. */
#define FILLING_CELL 4
#define SCROLL_FRAMES 16
#define SCROLL_PIXELS 8

typedef struct
{
  QfScene *scene;
  QfPainter *painter;
  QfViewport viewport;
  cairo_t *cr;
} View;

static void
view_init (View *view, int side)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, side);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);

  *view = (View){ qf_slikar.annotate (&comparison, NULL, NULL),
                  qf_painter_new (),
                  { problem->size, WIDTH, HEIGHT, .scale = 1 },
                  cairo_create (surface) };
  qf_prepare_panel (view->scene->overlay);
  qf_viewport_fit (&view->viewport);
  /* A window's memory is mapped long before the frame that is timed. */
  cairo_paint (view->cr);
  cairo_surface_destroy (surface);
}

static void
view_clear (View *view)
{
  qf_scene_unref (view->scene);
  qf_painter_free (view->painter);
  cairo_destroy (view->cr);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

static void
paint (gpointer data)
{
  View *view = data;

  qf_viewport_clamp (&view->viewport);
  qf_painter_paint (view->painter, view->cr, view->scene->overlay, &view->viewport,
                    &(QfTheme){ 0 });
}

static void
scroll (gpointer data)
{
  View *view = data;

  for (int i = 0; i < SCROLL_FRAMES; i++)
    {
      view->viewport.y -= SCROLL_PIXELS;
      paint (view);
    }
}

/* Returns the time of the first frame. */
static double
zoom_to (View *view, double cell_size)
{
  view->viewport.cell_size = cell_size;
  view->viewport.x = (WIDTH - cell_size * view->viewport.grid.columns) / 2;
  view->viewport.y = 0;
  return bench_time (paint, view, 1);
}

/* The mean frame, since the painter does more in some frames than in others. */
static double
time_scrolling (View *view)
{
  return bench_time (scroll, view, 3) / SCROLL_FRAMES;
}

/* The same view of the small picture has the same cells where they fill the screen. Further out, it
 * covers the same part of the screen. */
static double
match_cell_size (double cell_size)
{
  return MAX (cell_size, MIN (cell_size * LARGE_SIDE / SMALL_SIDE, FILLING_CELL));
}

void
bench_painting (void)
{
  double worst_ratio = 0, worst_ratio_at = 0;
  double longest = 0, longest_at = 0, longest_first = 0;
  g_auto (View) small = { 0 };
  g_auto (View) large = { 0 };

  view_init (&small, SMALL_SIDE);
  view_init (&large, LARGE_SIDE);
  while (large.viewport.cell_size < LARGEST_CELL)
    {
      double cell_size = large.viewport.cell_size;
      double first = zoom_to (&large, cell_size);
      double seconds = time_scrolling (&large);
      double ratio;

      zoom_to (&small, match_cell_size (cell_size));
      ratio = seconds / time_scrolling (&small);
      worst_ratio_at = ratio > worst_ratio ? cell_size : worst_ratio_at;
      worst_ratio = MAX (worst_ratio, ratio);
      longest_at = seconds > longest ? cell_size : longest_at;
      longest = MAX (longest, seconds);
      longest_first = MAX (longest_first, first);
      qf_viewport_zoom (&large.viewport, 1.25, WIDTH / 2.0, HEIGHT / 2.0);
    }

  bench_report ("Painting 1920 × 1080 of 16,384²", "at most 2 × 512² at any zoom", worst_ratio <= 2,
                "%.1f ×", worst_ratio);
  bench_note ("while scrolling, at the worst zoom, %.3g pixels to a cell", worst_ratio_at);
  bench_report ("Painting 1920 × 1080 of 16,384²", "inside a 60 Hz frame at any zoom",
                longest <= BENCH_FRAME, "%.1f ms", longest * 1e3);
  bench_note ("at %.3g pixels to a cell; the slowest first frame at a new zoom takes %.0f ms",
              longest_at, longest_first * 1e3);
}
