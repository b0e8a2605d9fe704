/* The painter, on the overlay of a random picture: half of its cells are marked. */

#include <math.h>

#include "bench.h"
#include "qf-painter.h"

#define WIDTH 1920
#define HEIGHT 1080
/* From the whole picture in view to cells of 65 pixels. Every fourth zoom has blocks of just over a
 * pixel, which is when there are the most to blend. */
#define ZOOMS_TO_DOUBLE 4
#define N_ZOOMS (10 * ZOOMS_TO_DOUBLE + 1)
#define N_SWEEPS 7

typedef struct
{
  QfScene *scene;
  QfViewport viewport;
} View;

static void
view_init (View *view, int side)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, side);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE };

  *view = (View){ qf_slikar.annotate (&comparison, NULL, NULL),
                  { problem->size, WIDTH, HEIGHT, .scale = 1 } };
  /* The window's worker does this before it hands over an answer. */
  qf_prepare_diagram (view->scene->overlay);
  qf_viewport_fit (&view->viewport);
}

static void
view_clear (View *view)
{
  qf_scene_unref (view->scene);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

/* Into a new image, as in the window, and by a new painter, which has nothing of earlier frames. */
static void
paint (gpointer data)
{
  const View *view = data;
  g_autoptr (QfPainter) painter = qf_painter_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  qf_painter_paint (painter, cr, view->scene->overlay, &view->viewport, &(QfTheme){ 0 });
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* Each sweep looks at another part, so that the last has not left it in the processor's cache. */
static double
time_frame (View *view, double cell_size, int sweep)
{
  QfViewport *viewport = &view->viewport;
  double along = (sweep + 0.5) / N_SWEEPS;

  viewport->cell_size = cell_size;
  viewport->x = round ((WIDTH - cell_size * viewport->grid.columns) * along);
  viewport->y = round ((HEIGHT - cell_size * viewport->grid.rows) * along);
  qf_viewport_clamp (viewport);
  return bench_time (paint, view, 1);
}

void
bench_painting (void)
{
  double times[N_ZOOMS][N_SWEEPS], cell_sizes[N_ZOOMS];
  double slowest = 0, slowest_cell_size = 0;
  g_auto (View) view = { 0 };

  view_init (&view, BENCH_LARGE_SIDE);
  for (int i = 0; i < N_ZOOMS; i++)
    cell_sizes[i] = view.viewport.cell_size * exp2 ((double) i / ZOOMS_TO_DOUBLE);

  for (int sweep = 0; sweep < N_SWEEPS; sweep++)
    for (int i = 0; i < N_ZOOMS; i++)
      times[i][sweep] = time_frame (&view, cell_sizes[i], sweep);

  for (int i = 0; i < N_ZOOMS; i++)
    {
      double median = bench_percentile (times[i], N_SWEEPS, 50);

      if (median > slowest)
        {
          slowest = median;
          slowest_cell_size = cell_sizes[i];
        }
    }

  bench_report ("Painting 1920 × 1080 of 16,384²", "inside a 60 Hz frame at any zoom",
                slowest <= BENCH_FRAME, "%.1f ms", slowest * 1e3);
  bench_note ("at the slowest zoom, %.3g pixels to a cell", slowest_cell_size);
}
