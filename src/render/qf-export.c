#include "qf-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "qf-error.h"
#include "qf-explanation.h"
#include "qf-export-layout.h"
#include "qf-palette.h"
#include "qf-puzzle.h"
#include "qf-surface-png.h"

#define BACKGROUND 0xfafafa

/* In points; the usual size of a slide. */
#define SLIDE_WIDTH 960
#define SLIDE_HEIGHT 540

static const char *const extensions[] = {
  [QF_EXPORT_PNG] = ".png",
  [QF_EXPORT_SVG] = ".svg",
  [QF_EXPORT_PDF] = ".pdf",
};

typedef struct
{
  GOutputStream *stream;
  QfControl *control;
  GError *error;
} Output;

QfExport *
qf_export_copy (const QfExport *self)
{
  QfExport *copy = g_memdup2 (self, sizeof *self);

  qf_scene_ref (self->scene);
  if (self->comparison != NULL)
    copy->comparison = qf_comparison_copy (self->comparison);
  return copy;
}

void
qf_export_free (QfExport *self)
{
  qf_scene_unref ((QfScene *) self->scene);
  if (self->comparison != NULL)
    qf_comparison_free ((QfComparison *) self->comparison);
  g_free (self);
}

const char *
qf_export_format_get_extension (QfExportFormat format)
{
  return extensions[format];
}

gboolean
qf_export_take_format (QfExport *self, const char *file_name, GError **error)
{
  const char *extension = strrchr (file_name, '.');

  for (guint i = 0; extension != NULL && i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (extension, extensions[i]) == 0 && (!self->slides || i == QF_EXPORT_PDF))
      {
        self->format = i;
        return TRUE;
      }

  g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE,
                       self->slides ? _ ("The name of the slides must end in .pdf")
                                    : _ ("The name of the picture must end in .png, .svg or .pdf"));
  return FALSE;
}

int
qf_export_count_slides (const QfExport *self, GError **error)
{
  const QfScene *scene = self->scene;
  const QfComparison *comparison = self->comparison;

  if (comparison == NULL || scene->n_steps == 0)
    g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE, _ ("This answer has no steps"));
  else if (scene->n_steps > QF_EXPORT_MAX_STEPS)
    g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
                 _ ("Slides can show at most %'d steps, and this answer has %'d"),
                 QF_EXPORT_MAX_STEPS, scene->n_steps);
  else
    /* One extra slide comes before the first step. Another comes after the last step and shows the
     * whole answer, except in Show the Method. */
    return 1 + scene->n_steps + (comparison->first_row == NULL);
  return 0;
}

/* Centres the page of @export in a box at the origin, as large as will fit. */
static void
paint_page (cairo_t *cr, const QfExport *export, const QfExportLayout *layout, double box_width,
            double box_height)
{
  int width, height;
  double scale;

  qf_export_layout_get_size (layout, &width, &height, &scale);
  scale = fmin (box_width / width, box_height / height);

  cairo_save (cr);
  if (!export->transparent)
    {
      qf_set_color (cr, BACKGROUND, 1);
      cairo_paint (cr);
    }
  cairo_translate (cr, (box_width - scale * width) / 2, (box_height - scale * height) / 2);
  cairo_scale (cr, scale, scale);
  qf_export_layout_paint (layout, cr);
  cairo_restore (cr);
}

/* Returns the costs of the choices in the first square that the step divides. Returns NULL if there
 * are no choices, or if cancelled. */
static QfExplanation *
explain_slide (QfComparison comparison, const QfScene *scene, QfControl *control)
{
  GArray *outlines = scene->overlay->outlines;
  QfRect smallest = { 0 };

  if (comparison.step < 1 || comparison.problem->puzzle->explain_step == NULL)
    return NULL;

  for (guint i = 0; i < outlines->len; i++)
    {
      const QfOutline *outline = &g_array_index (outlines, QfOutline, i);

      if (outline->kind == QF_OUTLINE_DIVISION &&
          (smallest.rows == 0 || outline->rect.rows < smallest.rows))
        smallest = outline->rect;
    }

  /* One step earlier the square is unpainted, so any of its cells selects its cut. */
  comparison.step--;
  return comparison.problem->puzzle->explain_step (
      &comparison, (QfCell){ smallest.row, smallest.column }, control, NULL);
}

static gboolean
paint_slide (cairo_t *cr, const QfExport *export, int index, QfControl *control, GError **error)
{
  QfComparison comparison = *export->comparison;
  QfExport page = *export;
  g_autoptr (QfScene) scene = NULL;
  g_autoptr (QfExplanation) explanation = NULL;
  g_autoptr (QfExportLayout) layout = NULL;

  comparison.step = index <= export->scene->n_steps ? index : QF_STEP_NONE;
  scene = qf_annotate (&comparison, control, error);
  if (scene == NULL)
    return FALSE;

  explanation = export->bare ? NULL : explain_slide (comparison, scene, control);
  if (explanation != NULL)
    qf_diagram_add_outline (scene->overlay, QF_OUTLINE_SUBJECT, explanation->square);

  page.scene = scene;
  page.explanation = explanation;
  if (!qf_scene_offers_view (scene, page.view))
    page.view = QF_VIEW_OVERLAY;
  layout = qf_export_layout_new (&page);
  paint_page (cr, &page, layout, SLIDE_WIDTH, SLIDE_HEIGHT);
  return TRUE;
}

static cairo_status_t
write_cb (void *data, const unsigned char *bytes, unsigned int length)
{
  Output *output = data;

  if (output->error == NULL)
    g_output_stream_write_all (output->stream, bytes, length, NULL,
                               qf_control_get_cancellable (output->control), &output->error);
  return output->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
create_surface (const QfExport *export, int width, int height, double scale, Output *output)
{
  cairo_surface_t *surface;

  if (export->format == QF_EXPORT_SVG)
    return cairo_svg_surface_create_for_stream (write_cb, output, width, height);
  if (export->format == QF_EXPORT_PDF)
    return cairo_pdf_surface_create_for_stream (write_cb, output, width, height);

  surface =
      cairo_image_surface_create (export->transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                  (int) (width * scale), (int) (height * scale));
  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

/* Writes the remaining output, and destroys @cr and @surface. */
static cairo_status_t
finish (cairo_t *cr, cairo_surface_t *surface, Output *output)
{
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS &&
      cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    qf_surface_write_png (surface, output->stream, output->control, &output->error);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static cairo_status_t
write_picture (const QfExport *export, Output *output)
{
  g_autoptr (QfExportLayout) layout = qf_export_layout_new (export);
  cairo_surface_t *surface;
  cairo_t *cr;
  int width, height;
  double scale;

  qf_export_layout_get_size (layout, &width, &height, &scale);
  surface = create_surface (export, width, height, scale, output);
  cr = cairo_create (surface);
  paint_page (cr, export, layout, width, height);
  return finish (cr, surface, output);
}

static cairo_status_t
write_slides (const QfExport *export, Output *output)
{
  QfControl *control = output->control;
  int n_slides = qf_export_count_slides (export, &output->error);
  cairo_surface_t *surface = create_surface (export, SLIDE_WIDTH, SLIDE_HEIGHT, 1, output);
  cairo_t *cr = cairo_create (surface);

  for (int i = 0; i < n_slides && output->error == NULL; i++)
    {
      qf_control_post_progress (control, (double) i / n_slides, -1);
      if (!qf_control_set_error_if_cancelled (control, &output->error) &&
          paint_slide (cr, export, i, control, &output->error))
        cairo_show_page (cr);
    }
  return finish (cr, surface, output);
}

gboolean
qf_export_write (GOutputStream *stream, gconstpointer export, QfControl *control, GError **error)
{
  const QfExport *self = export;
  g_autoptr (GOutputStream) buffer = NULL;
  Output output = { .control = control };
  cairo_status_t status;

  g_return_val_if_fail (qf_scene_offers_view (self->scene, self->view), FALSE);
  g_return_val_if_fail (!self->slides || self->format == QF_EXPORT_PDF, FALSE);

  /* Cairo writes a document a few bytes at a time. */
  output.stream = buffer = g_buffered_output_stream_new_sized (stream, 1 << 16);
  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffer), FALSE);
  status = self->slides ? write_slides (self, &output) : write_picture (self, &output);

  if (output.error != NULL)
    g_propagate_error (error, output.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
  else
    return !qf_control_set_error_if_cancelled (control, error) &&
           g_output_stream_flush (buffer, qf_control_get_cancellable (control), error);
  return FALSE;
}

cairo_surface_t *
qf_export_preview (const QfExport *self, int side, QfControl *control, GError **error)
{
  g_autoptr (QfExportLayout) layout = !self->slides ? qf_export_layout_new (self) : NULL;
  int width = SLIDE_WIDTH, height = SLIDE_HEIGHT;
  cairo_surface_t *image;
  cairo_t *cr;
  double scale;
  gboolean painted = TRUE;

  if (layout != NULL)
    qf_export_layout_get_size (layout, &width, &height, &scale);
  scale = (double) side / MAX (width, height);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) lround (width * scale),
                                      (int) lround (height * scale));
  cr = cairo_create (image);
  cairo_scale (cr, scale, scale);
  if (layout != NULL)
    paint_page (cr, self, layout, width, height);
  else
    painted = paint_slide (cr, self, 1, control, error);
  cairo_destroy (cr);

  if (!painted)
    g_clear_pointer (&image, cairo_surface_destroy);
  return image;
}
