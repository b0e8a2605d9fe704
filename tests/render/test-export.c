#include <string.h>

#include "qf-answer-group.h"
#include "qf-error.h"
#include "qf-export-layout.h"
#include "qf-export.h"
#include "qf-test-pixels.h"
#include "qf-test.h"

#define SAMPLE "01010001/10100011/01010111/10101111/01010111/10100011/01010001/10100000"

static QfScene *
make_scene (const QfGrid *cells)
{
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_slikar, cells, NULL, NULL);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE };

  return qf_annotate (&comparison, NULL, NULL);
}

static QfScene *
make_sample (void)
{
  g_autoptr (QfGrid) cells = qf_test_grid (SAMPLE);

  return make_scene (cells);
}

static GBytes *
write_bytes (const QfExport *export)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GError) error = NULL;

  g_assert_true (qf_export_write (stream, export, NULL, &error));
  g_assert_no_error (error);
  g_assert_false (g_output_stream_is_closed (stream));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static cairo_status_t
read_cb (void *stream, unsigned char *bytes, unsigned int length)
{
  return g_input_stream_read (stream, bytes, length, NULL, NULL) == length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

static cairo_surface_t *
write_image (const QfExport *export)
{
  g_autoptr (GBytes) bytes = write_bytes (export);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_cb, stream);

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static gboolean
contains (GBytes *bytes, const char *text)
{
  return memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text)) !=
         NULL;
}

static void
test_format_for_name (void)
{
  static const char *const unknown[] = { "a.jpg", "png", "", "a.png.txt", "a.png/b" };
  QfExport export = { 0 };

  g_assert_true (qf_export_take_format (&export, "a.b.SVG", NULL));
  g_assert_cmpint (export.format, ==, QF_EXPORT_SVG);
  g_assert_true (qf_export_take_format (&export, "dir.png/a.pdf", NULL));
  g_assert_cmpint (export.format, ==, QF_EXPORT_PDF);
  for (guint i = 0; i < G_N_ELEMENTS (unknown); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (qf_export_take_format (&export, unknown[i], &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_USAGE);
    }
}

static void
test_views (void)
{
  g_autoptr (QfScene) scene = make_sample ();
  g_autoptr (GPtrArray) no_answers = g_ptr_array_new ();
  int black[QF_N_VIEWS];

  qf_scene_set_groups (scene, scene, no_answers);
  for (int view = 0; view < QF_N_VIEWS; view++)
    {
      QfExport export = { scene, view, 1 };
      g_autoptr (cairo_surface_t) image = write_image (&export);
      gboolean marked =
          view == QF_VIEW_SIDE_BY_SIDE || view == QF_VIEW_OVERLAY || view == QF_VIEW_ALL;

      black[view] = count_pixels (image, BLACK);
      g_assert_cmpint (black[view], >, 0);
      g_assert_cmpint (count_pixels (image, SHOULD_BE_BLACK_DOT) > 0, ==, marked);
      g_assert_cmpint (count_pixels (image, SHOULD_BE_WHITE_FILL) > 0, ==, marked);
    }

  g_assert_cmpint (black[QF_VIEW_SIDE_BY_SIDE], ==, black[QF_VIEW_IDEAL] + black[QF_VIEW_OVERLAY]);
  /* With its line at the right edge, a swipe is the ideal. */
  g_assert_cmpfloat_with_epsilon (black[QF_VIEW_SWIPE], black[QF_VIEW_IDEAL], 2000);
}

/* Each cell of the area is the same square of pixels, and no other cell shows. */
static void
test_area (void)
{
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ 1024, 1024 }, 1);
  g_autoptr (QfScene) scene = make_scene (cells);
  QfExport export = { scene, QF_VIEW_IDEAL, .area = { 300, 500, 100, 256 } };
  g_autoptr (cairo_surface_t) image = write_image (&export);

  g_assert_cmpint (count_pixels (image, BLACK), ==, 100 * 256 * 4 * 4);
}

static void
test_legend (void)
{
  g_autoptr (QfScene) scene = make_sample ();
  QfExport export = { scene, QF_VIEW_OVERLAY };
  g_autoptr (cairo_surface_t) before = write_image (&export);
  g_autoptr (cairo_surface_t) after = NULL;

  g_array_index (scene->overlay->layers, QfMarkLayer, 0).count += 1000;
  after = write_image (&export);
  g_assert_cmpint (count_differences (before, after, 1), >, 0);
}

static void
test_documents (void)
{
  static const int sides[] = { 1, 16, 128, 1024 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ sides[i], sides[i] }, 0.01);
      g_autoptr (QfScene) scene = make_scene (cells);
      g_autoptr (GBytes) svg = write_bytes (&(QfExport){ scene, .format = QF_EXPORT_SVG });
      g_autoptr (GBytes) pdf = write_bytes (&(QfExport){ scene, .format = QF_EXPORT_PDF });

      g_assert_true (contains (svg, "</svg>"));
      g_assert_true (contains (pdf, "%%EOF"));
      g_assert_cmpint (contains (svg, "<image"), ==, sides[i] > 512);
      g_assert_cmpint (contains (pdf, "/Subtype /Image"), ==, sides[i] > 64);
      g_assert_false (contains (pdf, "/Interpolate true"));
    }
}

static void
test_document_sizes (void)
{
  g_autoptr (QfGrid) small = qf_test_random_grid ((QfSize){ 64, 64 }, 0.5);
  g_autoptr (QfGrid) large = qf_test_random_grid ((QfSize){ 512, 512 }, 0.5);
  g_autoptr (QfScene) small_scene = make_scene (small);
  g_autoptr (QfScene) large_scene = make_scene (large);
  g_autoptr (GBytes) svg = write_bytes (&(QfExport){ small_scene, .format = QF_EXPORT_SVG });
  g_autoptr (GBytes) pdf = write_bytes (&(QfExport){ large_scene, .format = QF_EXPORT_PDF });

  g_assert_cmpuint (g_bytes_get_size (svg), <, 600000);
  g_assert_cmpuint (g_bytes_get_size (pdf), <, 300000);
}

static void
set_text (char **slot, const char *text)
{
  g_free (*slot);
  *slot = g_strdup (text);
}

static void
test_text_is_never_markup (void)
{
  g_autoptr (QfScene) scene = make_sample ();
  QfExport export = { scene, QF_VIEW_IDEAL };
  g_autoptr (cairo_surface_t) tags = NULL;
  g_autoptr (cairo_surface_t) blank = NULL;
  g_autoptr (GBytes) svg = NULL;

  set_text (&scene->headline, "<span></span>");
  tags = write_image (&export);
  set_text (&scene->headline, " ");
  blank = write_image (&export);
  g_assert_cmpint (count_differences (tags, blank, 100), >, 1000);

  set_text (&scene->sentence, "<script>&\xff");
  export.format = QF_EXPORT_SVG;
  svg = write_bytes (&export);
  g_assert_false (contains (svg, "<script"));
}

static void
test_noncharacters (void)
{
  g_autoptr (QfScene) scene = make_sample ();

  set_text (&scene->overlay->title,
            "a\xef\xbf\xbe\xef\xbf\xbf\xef\xb7\x90\xf0\x9f\xbf\xbe\x01\xed\xa0\x80.out");
  for (QfExportFormat format = QF_EXPORT_PNG; format <= QF_EXPORT_PDF; format++)
    {
      g_autoptr (GBytes) bytes =
          write_bytes (&(QfExport){ scene, QF_VIEW_OVERLAY, .format = format });

      g_assert_false (format == QF_EXPORT_SVG && contains (bytes, "\xef\xbf\xbe"));
    }
}

static void
test_bare_and_transparent (void)
{
  g_autoptr (QfScene) scene = make_sample ();
  QfExport export = { scene, QF_VIEW_OVERLAY };
  g_autoptr (cairo_surface_t) whole = write_image (&export);
  g_autoptr (cairo_surface_t) bare = NULL;

  export.bare = export.transparent = TRUE;
  bare = write_image (&export);
  g_assert_cmpint (cairo_image_surface_get_format (whole), ==, CAIRO_FORMAT_RGB24);
  g_assert_cmpuint (*(guint32 *) cairo_image_surface_get_data (bare), ==, 0);
  g_assert_cmpint (count_pixels (bare, BLACK), ==, count_pixels (whole, BLACK));
  /* The legend has a swatch of this colour. */
  g_assert_cmpint (count_pixels (bare, SHOULD_BE_WHITE_FILL), <,
                   count_pixels (whole, SHOULD_BE_WHITE_FILL));
}

static void
test_slides (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, SAMPLE);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer, .step = 2 };
  g_autoptr (QfScene) scene = qf_annotate (&comparison, NULL, NULL);
  g_autoptr (QfExport) export = qf_export_copy (
      &(QfExport){ scene, .format = QF_EXPORT_PDF, .slides = TRUE, .comparison = &comparison });
  g_autoptr (GBytes) pdf = write_bytes (export);
  g_autoptr (cairo_surface_t) preview = qf_export_preview (export, 480, NULL, NULL);
  g_autoptr (cairo_surface_t) large = qf_export_preview (export, 1920, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (qf_export_count_slides (export, NULL), ==, 5);
  /* Newer versions of cairo compress the list of pages. */
  g_assert_true (contains (pdf, "/Count 5") || contains (pdf, "/ObjStm"));
  g_assert_cmpint (cairo_image_surface_get_height (preview), ==, 270);
  g_assert_cmpint (count_pixels (preview, BLACK), >, 0);
  /* Only the table of costs has this green, for the least cost. */
  g_assert_cmpint (count_pixels (large, 0x1b8553), >, 0);

  scene->n_steps = QF_EXPORT_MAX_STEPS + 1;
  g_assert_cmpint (qf_export_count_slides (export, &error), ==, 0);
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
}

static void
test_slides_share_board (void)
{
  static const char form[] = "/Subtype /Form";
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "1001/0110/0110/1001");
  g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE };
  g_autoptr (QfScene) scene = qf_annotate (&comparison, NULL, NULL);
  g_autoptr (GBytes) pdf =
      write_bytes (&(QfExport){ scene, QF_VIEW_SIDE_BY_SIDE, .format = QF_EXPORT_PDF,
                                .slides = TRUE, .comparison = &comparison });
  gsize size;
  const char *text = g_bytes_get_data (pdf, &size);
  const char *first = memmem (text, size, form, strlen (form));

  g_assert_nonnull (first);
  g_assert_null (memmem (first + 1, text + size - first - 1, form, strlen (form)));
}

static void
test_failures (void)
{
  g_autoptr (QfScene) scene = make_sample ();
  g_autoptr (QfControl) cancelled = qf_control_new (NULL, NULL);

  qf_control_cancel (cancelled);
  for (int format = QF_EXPORT_PNG; format <= QF_EXPORT_PDF; format++)
    {
      char room[100];
      g_autoptr (GOutputStream) full = g_memory_output_stream_new (room, sizeof room, NULL, NULL);
      g_autoptr (GOutputStream) roomy = g_memory_output_stream_new_resizable ();
      g_autoptr (GError) error = NULL;
      QfExport export = { scene, QF_VIEW_IDEAL, .format = format };

      g_assert_false (qf_export_write (full, &export, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
      g_clear_error (&error);
      g_assert_false (qf_export_write (roomy, &export, cancelled, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

/* The size of a slide, and how much black and white its left part has. */
static void
measure_slide (QfComparison comparison, int step, int figures[4])
{
  g_autoptr (QfScene) scene = NULL;
  g_autoptr (QfExportLayout) layout = NULL;
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 400);
  QfExport export = { .format = QF_EXPORT_PDF, .slides = TRUE, .comparison = &comparison };
  cairo_t *cr = cairo_create (image);
  double scale;

  comparison.step = step;
  scene = qf_annotate (&comparison, NULL, NULL);
  export.scene = scene;
  layout = qf_export_layout_new (&export);
  qf_export_layout_get_size (layout, &figures[0], &figures[1], &scale);
  qf_export_layout_paint (layout, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  figures[2] = count_pixels (image, BLACK);
  figures[3] = count_pixels (image, WHITE);
}

static void
test_slides_stay_still (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "0001/0001/0011/1110");
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfGrid) worse = qf_test_grid ("1100/1100/1010/0101");
  g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (worse);
  g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);
  QfComparison comparison = { problem, solution, answer, "worse", verdict };
  int first[4], last[4];

  g_assert_nonnull (verdict->wrong_choice);
  measure_slide (comparison, 1, first);
  measure_slide (comparison, QF_STEP_NONE, last);
  g_assert_cmpmem (first, sizeof first, last, sizeof last);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/format-for-name", test_format_for_name);
  g_test_add_func ("/export/views", test_views);
  g_test_add_func ("/export/area", test_area);
  g_test_add_func ("/export/legend", test_legend);
  g_test_add_func ("/export/documents", test_documents);
  g_test_add_func ("/export/text-is-never-markup", test_text_is_never_markup);
  g_test_add_func ("/export/document-sizes", test_document_sizes);
  g_test_add_func ("/export/noncharacters", test_noncharacters);
  g_test_add_func ("/export/bare-and-transparent", test_bare_and_transparent);
  g_test_add_func ("/export/slides", test_slides);
  g_test_add_func ("/export/slides-share-board", test_slides_share_board);
  g_test_add_func ("/export/failures", test_failures);
  g_test_add_func ("/export/slides-stay-still", test_slides_stay_still);
  return g_test_run ();
}
