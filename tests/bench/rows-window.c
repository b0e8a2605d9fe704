/* The window: its own models and workers without a display, and the whole of it on one. */

#include "bench.h"
#include "qf-controller.h"
#include "qf-painter.h"
#include "qf-solver.h"

#define N_DABS 200
#define PANE_SIDE 700
#define N_FIGURES 4
#define MAX_FRAME_RATIO 1.5
#define MAX_WINDOW_BYTES (700 * BENCH_MB)

static void
wait_for_answer (QfController *controller)
{
  while (qf_controller_get_display_state (controller)->scene_status != QF_SCENE_CURRENT)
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
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, BENCH_SMALL_SIDE);
  g_autoptr (QfDocument) document = qf_document_new (problem, NULL);
  g_autoptr (QfController) controller = qf_controller_new (document);
  g_autoptr (QfPainter) left = qf_painter_new ();
  g_autoptr (QfPainter) right = qf_painter_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PANE_SIDE, PANE_SIDE);
  cairo_t *cr = cairo_create (surface);
  QfViewport viewport = { problem->size, PANE_SIDE, PANE_SIDE, .scale = 1 };
  double times[N_DABS];
  double slow;

  qf_viewport_fit (&viewport);
  wait_for_answer (controller);
  for (int i = 0; i < N_DABS; i++)
    {
      double start = bench_now ();

      dab (document, (QfCell){ i, 2 * i });
      wait_for_answer (controller);
      qf_painter_paint (left, cr, qf_controller_get_display_state (controller)->scene->source,
                        &viewport, &(QfTheme){ 0 });
      qf_painter_paint (right, cr, qf_controller_get_display_state (controller)->scene->overlay,
                        &viewport, &(QfTheme){ 0 });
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
  g_autoptr (QfProblem) problem = bench_scrambled_board ((QfSize){ 159, 159 }, 0.5, NULL);
  g_autoptr (QfSolver) solver = qf_solver_new ();
  double start, blocked;

  qf_solver_solve (solver, problem);
  while (qf_solver_get_progress (solver).state != QF_SOLVER_SLOW)
    g_main_context_iteration (NULL, TRUE);

  start = bench_now ();
  qf_solver_stop (solver);
  blocked = bench_now () - start;
  while (qf_solver_get_progress (solver).state == QF_SOLVER_SLOW)
    g_main_context_iteration (NULL, TRUE);

  bench_report ("Stop holds up the main loop", "at once (taken as inside a frame)",
                blocked <= BENCH_FRAME, "%.2f ms", blocked * 1e3);
  bench_note ("the job has ended after %.1f ms", (bench_now () - start) * 1e3);
}

/* Runs window-probe on a display of its own. @steps may be NULL. */
static void
probe_problem (const char *script, const QfProblem *problem, const char *const *steps,
               double *figures, int n_figures)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  g_autoptr (BenchFile) file = bench_file_new (problem);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  char *rest;

  g_subprocess_launcher_setenv (launcher, "GDK_BACKEND", "x11", TRUE);
  g_subprocess_launcher_setenv (launcher, "GSK_RENDERER", "cairo", TRUE);
  g_subprocess_launcher_setenv (launcher, "GTK_A11Y", "none", TRUE);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "memory", TRUE);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_SCHEMA_DIR", BENCH_SCHEMA_DIR, TRUE);
  g_strv_builder_add_many (command, "xvfb-run", "-a", "-s", "-screen 0 1280x800x24", BENCH_PROBE,
                           script, g_file_peek_path (file), NULL);
  if (steps != NULL)
    g_strv_builder_addv (command, (const char **) steps);
  argv = g_strv_builder_end (command);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  if (process == NULL ||
      !g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, &error) ||
      !g_subprocess_wait_check (process, NULL, &error))
    g_error ("Could not probe the window: %s %s", error->message, output != NULL ? output : "");

  rest = strstr (output, BENCH_FIGURES);
  g_assert_nonnull (rest);
  rest += strlen (BENCH_FIGURES);
  for (int i = 0; i < n_figures; i++)
    figures[i] = g_ascii_strtod (rest, &rest);
}

static void
probe (const char *script, int side, double *figures)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, side);

  probe_problem (script, problem, NULL, figures, N_FIGURES);
}

static void
report_slowest_action (const char *work, const QfProblem *problem)
{
  g_auto (GStrv) steps = g_strsplit (
      "view.mode::overlay view.mode::all view.mode::side-by-side view.zoom-in view.zoom-fit "
      "edit.invert edit.undo edit.turn::clockwise edit.select-all edit.cut edit.paste "
      "edit.random-fill answer.copy answer.paste export.copy export.save close export.slides close "
      "export.package close edit.resize close program.grade close program.test program.close "
      "win.show-guide close",
      " ", -1);
  gsize n_steps = g_strv_length (steps), slowest = 0;
  g_autofree double *figures = g_new (double, 2 * n_steps);
  double stall = 0;

  probe_problem ("steps", problem, (const char *const *) steps, figures, 2 * (int) n_steps);
  for (gsize i = 0; i < n_steps; i++)
    {
      if (figures[2 * i] > figures[2 * slowest])
        slowest = i;
      stall = MAX (stall, figures[2 * i + 1]);
    }
  bench_report (work, "within 100 ms", figures[2 * slowest] <= 0.1, "%.0f ms",
                figures[2 * slowest] * 1e3);
  bench_note ("processor time of %s; the main loop is held up for %.0f ms at most", steps[slowest],
              stall * 1e3);
}

void
bench_window_actions (void)
{
  g_autoptr (QfProblem) picture = bench_random_problem (&qf_slikar, BENCH_SMALL_SIDE);
  g_autoptr (QfProblem) board = bench_scrambled_board ((QfSize){ 15, 15 }, 0.5, NULL);

  report_slowest_action ("The slowest action, SLIKAR 512", picture);
  report_slowest_action ("The slowest action, Fliptile 15 × 15", board);
}

void
bench_pointer_to_frame (void)
{
  static const char *const zooms[] = { "Pointer to frame at 16,384, fitted",
                                       "Pointer to frame at 16,384, close up" };
  double small[N_FIGURES], large[N_FIGURES];

  probe ("strokes", BENCH_SMALL_SIDE, small);
  probe ("strokes", BENCH_LARGE_SIDE, large);
  for (int i = 0; i < N_FIGURES; i += 2)
    {
      double ratio = large[i] / small[i];

      bench_report (zooms[i / 2], "at most 1.5 × that at 512", ratio <= MAX_FRAME_RATIO, "%.2f ×",
                    ratio);
      bench_note ("medians of %.1f ms against %.1f ms; 95th percentiles of %.1f ms against %.1f ms",
                  large[i] * 1e3, small[i] * 1e3, large[i + 1] * 1e3, small[i + 1] * 1e3);
    }
}

void
bench_large_selections (void)
{
  static const char *const works[] = { "Select all of 16,384², hold Right",
                                       "Then tap, invert, cut, paste, undo" };
  double figures[N_FIGURES];

  probe ("selections", BENCH_LARGE_SIDE, figures);
  for (int i = 0; i < N_FIGURES; i += 2)
    {
      bench_report (works[i / 2], "the whole window under 700 MB",
                    figures[i + 1] < MAX_WINDOW_BYTES, "%.0f MB", figures[i + 1] / BENCH_MB);
      bench_note ("the main loop is held up for %.0f ms at most", figures[i] * 1e3);
    }
}

void
bench_folder (void)
{
  /* An input and its output, with a character for each cell. */
  double pair_bytes = 2.0 * BENCH_SMALL_SIDE * BENCH_SMALL_SIDE;
  double figures[N_FIGURES];
  double growth;

  probe ("folder", BENCH_SMALL_SIDE, figures);
  growth = (figures[3] - figures[2]) / ((BENCH_LARGE_FOLDER - BENCH_SMALL_FOLDER) * pair_bytes);
  bench_report ("List 1,000 files of 512 × 512", "within 1 s", figures[0] <= 1, "%.2f s",
                figures[0]);
  bench_report ("The next file on screen", "within 100 ms", figures[1] <= 0.1, "%.0f ms",
                figures[1] * 1e3);
  bench_note ("the 95th percentile, while the rows fill in");
  bench_report ("Memory for a folder's files", "under 2% of their size", growth < 0.02, "%.2f%%",
                growth * 100);
  bench_note ("%.0f MB with %d files, and %.0f MB with %d", figures[2] / BENCH_MB,
              BENCH_SMALL_FOLDER, figures[3] / BENCH_MB, BENCH_LARGE_FOLDER);
}
