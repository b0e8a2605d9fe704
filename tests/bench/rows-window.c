/* The window's own models and workers, without a display. */

#include "bench.h"
#include "qf-painter.h"
#include "qf-review.h"
#include "qf-solver.h"

#define SIDE 512
#define N_DABS 200
#define PANE_SIDE 700

static void
wait_for_answer (QfReview *review)
{
  while (!qf_review_is_current (review))
    g_main_context_iteration (NULL, TRUE);
}

static void
dab (QfDocument *document, QfCell cell)
{
  const QfProblem *problem = qf_document_get_problem (document);
  g_autoptr (QfGrid) cells = qf_grid_copy (problem->cells);
  g_autoptr (QfProblem) draft = NULL;

  qf_grid_toggle (cells, cell);
  draft = qf_problem_with_cells (problem, cells);
  qf_document_draft (document, draft);
}

/* From a changed pixel, through the workers, to both halves of the side-by-side view painted. */
void
bench_pencil (void)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, SIDE);
  g_autoptr (QfDocument) document = qf_document_new (problem);
  g_autoptr (QfReview) review = qf_review_new (document);
  g_autoptr (QfPainter) left = qf_painter_new ();
  g_autoptr (QfPainter) right = qf_painter_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PANE_SIDE, PANE_SIDE);
  cairo_t *cr = cairo_create (surface);
  QfViewport viewport = { problem->size, PANE_SIDE, PANE_SIDE, .scale = 1 };
  double times[N_DABS];
  double slow;

  qf_viewport_fit (&viewport);
  wait_for_answer (review);
  for (int i = 0; i < N_DABS; i++)
    {
      double start = bench_now ();

      dab (document, (QfCell){ i, 2 * i });
      wait_for_answer (review);
      qf_painter_paint (left, cr, qf_review_get_scene (review)->source, &viewport, &(QfTheme){ 0 });
      qf_painter_paint (right, cr, qf_review_get_scene (review)->overlay, &viewport,
                        &(QfTheme){ 0 });
      times[i] = bench_now () - start;
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  slow = bench_percentile (times, N_DABS, 95);
  bench_report ("Pencil to painted answer at 512", "inside a 60 Hz frame", slow <= BENCH_FRAME,
                "%.1f ms", slow * 1e3);
  bench_note ("the 95th percentile of %d; the median is %.1f ms and the slowest %.1f ms", N_DABS,
              bench_percentile (times, N_DABS, 50) * 1e3,
              bench_percentile (times, N_DABS, 100) * 1e3);
}

void
bench_window_stop (void)
{
  g_autoptr (QfProblem) problem = bench_scrambled_board ((QfSize){ 61, 61 }, 0.5, NULL);
  g_autoptr (QfDocument) document = qf_document_new (problem);
  g_autoptr (QfSolver) solver = qf_solver_new (document);
  double start, blocked;

  while (qf_solver_get_state (solver) != QF_SOLVER_SLOW)
    g_main_context_iteration (NULL, TRUE);

  start = bench_now ();
  qf_solver_stop (solver);
  blocked = bench_now () - start;
  while (qf_solver_get_state (solver) == QF_SOLVER_SLOW)
    g_main_context_iteration (NULL, TRUE);

  bench_report ("Stop holds up the main loop", "at once (taken as inside a frame)",
                blocked <= BENCH_FRAME, "%.2f ms", blocked * 1e3);
  bench_note ("the job has ended after %.1f ms", (bench_now () - start) * 1e3);
}
