/* The painter, on the overlay of a random picture: half of its cells are marked. */

#include <math.h>

#include "bench.h"
#include "qf-answer-group.h"
#include "qf-card-layout.h"
#include "qf-painter.h"

#define WIDTH 1920
#define HEIGHT 1080
/* From the whole picture in view to cells of 65 pixels. Every fourth zoom has blocks of just over a
 * pixel, which is when there are the most to blend. */
#define ZOOMS_TO_DOUBLE 4
#define N_ZOOMS (10 * ZOOMS_TO_DOUBLE + 1)
#define N_SWEEPS 7

#define N_ANSWERS 30
/* The parts of the window that show no cells. */
#define SIDEBAR_WIDTH 300
#define BARS_HEIGHT 126
#define TITLE_HEIGHT 24
#define CARD_TEXT_HEIGHT 46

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

/* The diagrams that one frame of the window paints, and the viewport that they share. */
typedef struct
{
  const QfDiagram *diagrams[QF_FIRST_ADDED_GROUP + N_ANSWERS];
  int n_diagrams;
  QfViewport viewport;
  QfTheme theme;
} Frame;

static void
paint_frame (gpointer data)
{
  const Frame *frame = data;

  for (int i = 0; i < frame->n_diagrams; i++)
    {
      g_autoptr (QfPainter) painter = qf_painter_new ();
      cairo_surface_t *surface = cairo_image_surface_create (
          CAIRO_FORMAT_ARGB32, frame->viewport.width, frame->viewport.height);
      cairo_t *cr = cairo_create (surface);

      qf_painter_paint (painter, cr, frame->diagrams[i], &frame->viewport, &frame->theme);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

/* The answers are all different, so each has a diagram of its own. */
static QfScene *
make_class_scene (void)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, BENCH_SMALL_SIDE);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) own = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, own, .step = QF_STEP_NONE };
  QfScene *scene = qf_annotate (&comparison, NULL, NULL);
  g_autoptr (GPtrArray) groups = NULL;
  QfJudgedAnswer answers[N_ANSWERS];

  for (guint i = 0; i < N_ANSWERS; i++)
    {
      g_autoptr (QfGrid) cells = qf_slikar.nth_best (problem, solution, i, NULL, NULL);
      QfAnswer *answer = qf_answer_new_for_cells (cells);

      answers[i] = (QfJudgedAnswer){ i + 1, "answer", answer,
                                     qf_judge (problem, solution, answer, NULL, NULL) };
    }
  groups = qf_group_answers (&comparison, answers, N_ANSWERS, NULL, NULL);
  g_assert (groups->len == N_ANSWERS);
  qf_scene_set_groups (scene, scene, groups);

  for (guint i = 0; i < N_ANSWERS; i++)
    {
      qf_answer_unref ((QfAnswer *) answers[i].answer);
      qf_verdict_unref ((QfVerdict *) answers[i].verdict);
    }
  return scene;
}

/* Paints both views, fitted, in a canvas area of this size. Returns the ratio of their times. */
static double
compare_views (const QfScene *scene, int width, int height, double *seconds)
{
  QfSize size = scene->problem->size;
  PangoFontDescription *font = pango_font_description_from_string ("Sans");
  QfCardLayout layout =
      qf_card_layout_choose ((int) scene->groups->len, size, width, height, CARD_TEXT_HEIGHT);
  Frame pair = { { scene->source, scene->overlay },
                 2,
                 { size, width / 2, height - TITLE_HEIGHT, 1 },
                 { .font = font } };
  Frame all = { .viewport = { size, layout.card_width, layout.card_height - CARD_TEXT_HEIGHT, 1,
                              .hides_numbers = TRUE } };
  double ratio;

  for (int i = 0; i < (int) scene->groups->len && qf_card_layout_get_box (&layout, i).top < height;
       i++)
    all.diagrams[all.n_diagrams++] = ((QfAnswerGroup *) scene->groups->pdata[i])->diagram;
  qf_viewport_fit (&pair.viewport);
  qf_viewport_fit (&all.viewport);

  *seconds = bench_time (paint_frame, &all, 3 * N_SWEEPS);
  ratio = *seconds / bench_time (paint_frame, &pair, 3 * N_SWEEPS);
  pango_font_description_free (font);
  return ratio;
}

void
bench_all_answers (void)
{
  static const int windows[][2] = { { 1024, 600 }, { 1366, 768 }, { 1920, 1080 }, { 2560, 1440 } };
  g_autoptr (QfScene) scene = make_class_scene ();
  double ratios[G_N_ELEMENTS (windows)], seconds[G_N_ELEMENTS (windows)];
  double worst = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      ratios[i] = compare_views (scene, windows[i][0] - SIDEBAR_WIDTH, windows[i][1] - BARS_HEIGHT,
                                 &seconds[i]);
      worst = fmax (worst, ratios[i]);
    }

  bench_report ("All Answers, 30 of 512²", "a frame at most twice Side by Side’s", worst <= 2,
                "%.2f times", worst);
  for (gsize i = 0; i < G_N_ELEMENTS (windows); i++)
    bench_note ("%.2f times (%.1f ms) in a window of %d × %d", ratios[i], seconds[i] * 1e3,
                windows[i][0], windows[i][1]);
}
