#include "qf-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-error.h"
#include "qf-export-layout.h"

static const char *const extensions[] = {
  [QF_EXPORT_PNG] = ".png",
  [QF_EXPORT_SVG] = ".svg",
  [QF_EXPORT_PDF] = ".pdf",
};

typedef struct
{
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} Sink;

gboolean
qf_export_format_for_name (const char *file_name, QfExportFormat *format, GError **error)
{
  const char *extension = strrchr (file_name, '.');

  for (guint i = 0; extension != NULL && i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (extension, extensions[i]) == 0)
      {
        *format = i;
        return TRUE;
      }

  g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE,
                       _ ("The name of the picture must end in .png, .svg or .pdf"));
  return FALSE;
}

static cairo_status_t
write_cb (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  if (sink->error == NULL)
    g_output_stream_write_all (sink->stream, bytes, length, NULL, sink->cancellable, &sink->error);
  return sink->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
create_surface (const QfExportLayout *sheet, QfExportFormat format, Sink *sink)
{
  cairo_surface_t *surface;
  int width, height;
  double scale;

  qf_export_layout_get_size (sheet, &width, &height, &scale);
  if (format == QF_EXPORT_SVG)
    return cairo_svg_surface_create_for_stream (write_cb, sink, width, height);
  if (format == QF_EXPORT_PDF)
    return cairo_pdf_surface_create_for_stream (write_cb, sink, width, height);

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (width * scale),
                                        (int) (height * scale));
  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

static cairo_status_t
write_sheet (const QfExportLayout *sheet, QfExportFormat format, Sink *sink)
{
  cairo_surface_t *surface = create_surface (sheet, format, sink);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  qf_export_layout_paint (sheet, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS && format == QF_EXPORT_PNG)
    status = cairo_surface_write_to_png_stream (surface, write_cb, sink);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

gboolean
qf_export_write (GOutputStream *stream, gconstpointer export, QfControl *control, GError **error)
{
  const QfExport *self = export;
  g_autoptr (QfExportLayout) sheet = NULL;
  g_autoptr (GOutputStream) buffer = NULL;
  Sink sink = { .cancellable = qf_control_get_cancellable (control) };
  cairo_status_t status;

  g_return_val_if_fail (qf_scene_offers_view (self->scene, self->view), FALSE);

  /* Cairo writes a document a few bytes at a time. */
  sink.stream = buffer = g_buffered_output_stream_new_sized (stream, 1 << 16);
  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffer), FALSE);
  sheet = qf_export_layout_new (self);
  status = write_sheet (sheet, self->format, &sink);

  if (sink.error != NULL)
    g_propagate_error (error, sink.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
  else
    return !qf_control_set_error_if_cancelled (control, error) &&
           g_output_stream_flush (buffer, sink.cancellable, error);
  return FALSE;
}
