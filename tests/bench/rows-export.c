/* Slides and SVG, written to memory. */

#include <cairo-pdf.h>

#include "bench.h"
#include "qf-export.h"

#define SLIDE_WIDTH 960
#define SLIDE_HEIGHT 540
#define BOARD_SIDE 330.0
/* The share of flipped tiles that gives about 131 pages at 15 × 15. */
#define CONTEST_DENSITY 0.57

/* An answer, and the size of its last export. */
typedef struct
{
  QfProblem *problem;
  QfSolution *solution;
  QfAnswer *answer;
  QfComparison comparison;
  QfExport export;
  gsize n_bytes;
} Subject;

static void
subject_init (Subject *self, QfProblem *problem)
{
  self->problem = problem;
  self->solution = problem->puzzle->solve (problem, NULL, NULL);
  self->answer = qf_answer_new_for_solution (self->solution);
  self->comparison = (QfComparison){ problem, self->solution, self->answer, .step = QF_STEP_NONE };
  self->export = (QfExport){ qf_annotate (&self->comparison, NULL, NULL), QF_VIEW_SIDE_BY_SIDE,
                             .comparison = &self->comparison };
}

static void
subject_clear (Subject *self)
{
  qf_scene_unref ((QfScene *) self->export.scene);
  qf_answer_unref (self->answer);
  qf_solution_unref (self->solution);
  qf_problem_unref (self->problem);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Subject, subject_clear)

static void
run_export (gpointer data)
{
  Subject *self = data;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (qf_export_write (stream, &self->export, NULL, NULL));
  self->n_bytes = g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream));
}

static double
time_export (Subject *self, QfExportFormat format, gboolean slides, int n_runs)
{
  self->export.format = format;
  self->export.slides = slides;
  return bench_time (run_export, self, n_runs);
}

typedef enum
{
  SHAPE_TILE,
  SHAPE_DISC,
  SHAPE_PLUS,
} Shape;

/* Adds @shape for each cell of @grid that has @value. */
static void
add_shapes (cairo_t *cr, const QfGrid *grid, int value, double left, Shape shape)
{
  QfSize size = qf_grid_get_size (grid);
  double pitch = BOARD_SIDE / size.rows;

  for (int i = 0; i < size.rows * size.columns; i++)
    {
      QfCell cell = { i / size.columns, i % size.columns };
      double x = left + (cell.column + 0.5) * pitch, y = 130 + (cell.row + 0.5) * pitch;

      if (qf_grid_get_value (grid, cell) != value)
        continue;

      cairo_new_sub_path (cr);
      if (shape == SHAPE_PLUS)
        {
          cairo_rectangle (cr, x - 0.15 * pitch, y - 0.035 * pitch, 0.3 * pitch, 0.07 * pitch);
          cairo_rectangle (cr, x - 0.035 * pitch, y - 0.15 * pitch, 0.07 * pitch, 0.3 * pitch);
        }
      else if (shape == SHAPE_DISC)
        cairo_arc (cr, x, y, 0.26 * pitch, 0, 2 * G_PI);
      for (int corner = 0; shape == SHAPE_TILE && corner < 4; corner++)
        cairo_arc (cr, x + (corner % 3 == 0 ? 0.34 : -0.34) * pitch,
                   y + (corner < 2 ? 0.34 : -0.34) * pitch, pitch / 8, corner * G_PI_2,
                   (corner + 1) * G_PI_2);
      cairo_close_path (cr);
    }
}

/* The baseline: as many pages of two boards, with one path for each colour, and no rims or text. */
static void
run_plain_cairo (gpointer data)
{
  const Subject *self = data;
  int n_pages = qf_export_count_slides (&self->export, NULL);
  g_autoptr (QfGrid) flips = qf_grid_copy (self->answer->cells);
  QfSize size = self->problem->size;
  cairo_surface_t *surface = cairo_pdf_surface_create ("/dev/null", SLIDE_WIDTH, SLIDE_HEIGHT);
  cairo_t *cr = cairo_create (surface);

  for (int page = 0, next = 0; page < n_pages; page++)
    {
      for (int value = 0; value < 2; value++)
        {
          add_shapes (cr, self->problem->cells, value, 140, SHAPE_TILE);
          add_shapes (cr, self->problem->cells, value, 500, SHAPE_TILE);
          cairo_set_source_rgb (cr, 1 - value, 1 - value, 1 - value);
          cairo_fill (cr);
        }
      add_shapes (cr, flips, 1, 500, SHAPE_DISC);
      cairo_set_source_rgb (cr, 0, 0.6, 0.4);
      cairo_fill (cr);
      add_shapes (cr, flips, 1, 500, SHAPE_PLUS);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill (cr);
      cairo_show_page (cr);

      /* Each page has one flip less. */
      while (next < size.rows * size.columns - 1 &&
             !qf_grid_get (flips, (QfCell){ next / size.columns, next % size.columns }))
        next++;
      qf_grid_set_value (flips, (QfCell){ next / size.columns, next % size.columns }, 0);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* Returns the time for each tile that is drawn. */
static double
time_board (Subject *self, int side, double density, int n_runs, double *seconds)
{
  subject_init (self, bench_scrambled_board ((QfSize){ side, side }, density, NULL));
  *seconds = time_export (self, QF_EXPORT_PDF, TRUE, n_runs);
  return *seconds / (2.0 * side * side * qf_export_count_slides (&self->export, NULL));
}

void
bench_fliptile_slides (void)
{
  g_auto (Subject) board = { 0 };
  double seconds, baseline;

  time_board (&board, 15, CONTEST_DENSITY, 3, &seconds);
  baseline = bench_time (run_plain_cairo, &board, 3);
  bench_report ("Slides of Fliptile 15 × 15", "at most 0.7 × plain cairo, 1.5 MB",
                seconds <= 0.7 * baseline && board.n_bytes <= 1.5 * BENCH_MB, "%.2f ×, %.2f MB",
                seconds / baseline, board.n_bytes / BENCH_MB);
  bench_note ("%d pages in %.2f s, against %.2f s", qf_export_count_slides (&board.export, NULL),
              seconds, baseline);
}

void
bench_large_slides (void)
{
  g_auto (Subject) small = { 0 };
  g_auto (Subject) large = { 0 };
  double seconds;
  double per_tile = time_board (&small, 15, CONTEST_DENSITY, 2, &seconds);
  double growth = time_board (&large, 40, 0.5, 1, &seconds) / per_tile;

  bench_report ("Slides of Fliptile 40 × 40", "no more for each tile", growth <= 1, "%.2f ×",
                growth);
  bench_note ("%d pages in %.1f s, %.0f MB", qf_export_count_slides (&large.export, NULL), seconds,
              large.n_bytes / BENCH_MB);
}

void
bench_slikar_export (void)
{
  g_auto (Subject) large = { 0 };
  g_auto (Subject) small = { 0 };
  double picture, slides;

  subject_init (&large, bench_random_problem (&qf_slikar, 512));
  picture = time_export (&large, QF_EXPORT_PNG, FALSE, 3);
  slides = time_export (&large, QF_EXPORT_PDF, TRUE, 3);
  bench_report ("Slides of SLIKAR 512", "at most 5 × one PNG, and 4 MB",
                slides <= 5 * picture && large.n_bytes <= 4 * BENCH_MB, "%.2f ×, %.2f MB",
                slides / picture, large.n_bytes / BENCH_MB);
  bench_note ("%.0f ms, against %.0f ms", slides * 1e3, picture * 1e3);

  subject_init (&small, bench_random_problem (&qf_slikar, 64));
  time_export (&small, QF_EXPORT_SVG, FALSE, 1);
  bench_report ("SVG of a random 64 × 64 picture", "at most 600 KB", small.n_bytes <= 600e3,
                "%.0f KB", small.n_bytes / 1e3);
}
