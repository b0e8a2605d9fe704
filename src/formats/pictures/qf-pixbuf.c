#include "qf-pixbuf.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-bits.h"
#include "qf-picture-header.h"

/* A format is told from this many bytes. */
#define SIGNATURE_BYTES 4096
/* How much a loader is given between two looks at the control. */
#define HELPING_BYTES ((gsize) 64 * 1024)
/* Room for the largest picture, uncompressed and with transparency. */
#define MAX_FILE_BYTES ((gint64) 5 * QF_PHOTO_MAX_PIXELS)
/* From this minor version on, gdk-pixbuf may be built on glycin. */
#define FIRST_WITH_GLYCIN 43

static gboolean
has_loader_for (const guchar *bytes, gsize length)
{
  g_autofree char *type = g_content_type_guess (NULL, bytes, length, NULL);
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *link = formats; link != NULL; link = link->next)
    {
      g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (link->data);

      if (g_strv_contains ((const char *const *) types, type))
        return TRUE;
    }
  return FALSE;
}

gboolean
qf_pixbuf_comes_next (QfInput *input)
{
  gsize length = MIN (qf_input_fill (input, SIGNATURE_BYTES), SIGNATURE_BYTES);

  if (qf_picture_header_parse (input->next, length).type != NULL)
    return TRUE;

  /* Guessing loads a database of file types, which a judge's input need not wait for. */
  if (length == 0 || g_ascii_isdigit (*input->next))
    return FALSE;

  /* Of the rest, only SVG is text. A title such as "P3 Fliptile" would deceive the guess. */
  return (memchr (input->next, 0, length) != NULL || memchr (input->next, '<', length) != NULL) &&
         has_loader_for (input->next, length);
}

static gboolean
refuse_cut_short (GError **error)
{
  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("the file is cut short"));
  return FALSE;
}

/* Stops as soon as the size is seen to be past the limit. */
static GByteArray *
read_file (QfInput *input, QfPictureHeader *header, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  gsize parsed = 0;
  gsize length;

  input->limit = MAX_FILE_BYTES;
  do
    {
      length = qf_input_fill (input, 1);
      g_byte_array_append (file, input->next, length);
      input->next += length;
      if (length > 0 && file->len < 2 * parsed)
        continue;

      parsed = file->len;
      *header = qf_picture_header_parse (file->data, file->len);
      if (header->size.rows > 0 && !qf_photo_check_limits (header->size, error))
        return NULL;
    }
  while (length > 0 && !header->ended);
  return g_steal_pointer (&file);
}

/* The decoders of PNG and JPEG make up the pixels of a file that is cut short, and say nothing. */
static gboolean
check_header (const QfPictureHeader *header, GError **error)
{
  if (!header->ended &&
      (g_strcmp0 (header->type, "png") == 0 || g_strcmp0 (header->type, "jpeg") == 0))
    return refuse_cut_short (error);
  if (header->size.rows > 0 || gdk_pixbuf_minor_version < FIRST_WITH_GLYCIN)
    return TRUE;

  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
               _ ("its size cannot be told before it is decoded; save it as PNG or JPEG"));
  return FALSE;
}

/* For a size that the header did not tell. Zero makes a loader decode nothing, unless it is
 * glycin. */
static void
check_size_cb (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal != NULL || !qf_photo_check_limits ((QfSize){ height, width }, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
count_rows_cb (GdkPixbufLoader *loader, int x, int y, int width, int height, gint64 *n_rows)
{
  *n_rows += height;
}

/* These decoders are as silent, but their files have no ending, and they announce each row. */
static gboolean
check_rows (GdkPixbufLoader *loader, gint64 n_rows, GError **error)
{
  static const char *const by_rows[] = { "bmp", "pnm", NULL };
  g_autofree char *format = gdk_pixbuf_format_get_name (gdk_pixbuf_loader_get_format (loader));

  return !g_strv_contains (by_rows, format) ||
         n_rows >= gdk_pixbuf_get_height (gdk_pixbuf_loader_get_pixbuf (loader)) ||
         refuse_cut_short (error);
}

static gboolean
feed (GdkPixbufLoader *loader, const GByteArray *file, QfControl *control, GError **error)
{
  gboolean fed = TRUE;

  for (gsize at = 0; fed && at < file->len; at += HELPING_BYTES)
    fed = !qf_control_set_error_if_cancelled (control, error) &&
          gdk_pixbuf_loader_write (loader, file->data + at, MIN (HELPING_BYTES, file->len - at),
                                   error);
  return gdk_pixbuf_loader_close (loader, fed ? error : NULL) && fed;
}

static GdkPixbuf *
run_loader (const GByteArray *file, const QfPictureHeader *header, QfControl *control,
            GError **error)
{
  /* XBM has no mark by which a loader could choose itself. */
  g_autoptr (GdkPixbufLoader) loader = g_strcmp0 (header->type, "xbm") == 0
                                           ? gdk_pixbuf_loader_new_with_type ("xbm", error)
                                           : gdk_pixbuf_loader_new ();
  GError *refusal = NULL;
  gint64 n_rows = 0;
  gboolean fed;

  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size_cb), &refusal);
  g_signal_connect (loader, "area-updated", G_CALLBACK (count_rows_cb), &n_rows);
  fed = feed (loader, file, control, error);
  if (refusal != NULL)
    {
      g_clear_error (error);
      g_propagate_error (error, refusal);
      return NULL;
    }
  if (!fed || gdk_pixbuf_loader_get_pixbuf (loader) == NULL || !check_rows (loader, n_rows, error))
    return NULL;
  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

/* Some loaders turn a PNG by its EXIF data and some do not, so none of them is shown it. */
static GdkPixbuf *
decode (GByteArray *file, const QfPictureHeader *header, QfControl *control, GError **error)
{
  g_autofree char *orientation = g_strdup_printf ("%d", header->exif.orientation);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GError) damage = NULL;

  g_byte_array_remove_range (file, header->exif.offset, header->exif.length);
  if (check_header (header, &damage))
    pixbuf = run_loader (file, header, control, &damage);

  if (pixbuf != NULL)
    {
      if (header->exif.orientation != 0)
        gdk_pixbuf_set_option (pixbuf, "orientation", orientation);
      return gdk_pixbuf_apply_embedded_orientation (pixbuf);
    }

  if (g_error_matches (damage, QF_ERROR, QF_ERROR_LIMIT) ||
      g_error_matches (damage, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_steal_pointer (&damage));
  else
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The picture cannot be read: %s"),
                 damage != NULL ? damage->message : _ ("it has no pixels"));
  return NULL;
}

/* Lays the pixels over white and closes them up, in the pixbuf's own memory. */
static QfPhoto *
flatten (GdkPixbuf *pixbuf, QfSize size, gboolean *opaque)
{
  guchar *pixels = gdk_pixbuf_get_pixels (pixbuf);
  gsize row_length = (gsize) 3 * size.columns;
  g_autoptr (GBytes) rgb = g_bytes_new_with_free_func (pixels, size.rows * row_length,
                                                       g_object_unref, g_object_ref (pixbuf));

  *opaque = TRUE;
  for (gsize row = 0; row < (gsize) size.rows; row++)
    {
      const guchar *from = pixels + row * gdk_pixbuf_get_rowstride (pixbuf);
      guchar *to = pixels + row * row_length;

      if (!gdk_pixbuf_get_has_alpha (pixbuf))
        {
          memmove (to, from, row_length);
          continue;
        }
      for (const guchar *end = to + row_length; to < end; from += 4, to += 3)
        {
          guint opacity = from[3];

          for (int i = 0; i < 3; i++)
            to[i] = opacity == 255 ? from[i] : 255 - ((255 - from[i]) * opacity + 127) / 255;
          *opaque &= opacity == 255;
        }
    }
  return qf_photo_new (size, rgb);
}

gboolean
qf_pixbuf_read (QfInput *input, QfReading *reading, QfControl *control, GError **error)
{
  QfImportOptions options = { .fit = QF_FIT_SCALE, .threshold = QF_PHOTO_DEFAULT_THRESHOLD };
  QfPictureHeader header;
  g_autoptr (GByteArray) file = read_file (input, &header, error);
  g_autoptr (GdkPixbuf) pixbuf = file != NULL ? decode (file, &header, control, error) : NULL;
  g_autoptr (QfPhoto) photo = NULL;
  gboolean opaque;

  if (pixbuf == NULL)
    return FALSE;

  options.size = (QfSize){ gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_width (pixbuf) };
  if (!qf_photo_check_limits (options.size, error))
    return FALSE;

  photo = flatten (pixbuf, options.size, &opaque);
  reading->format = g_strcmp0 (header.type, "png") == 0 ? QF_FORMAT_PNG : QF_FORMAT_OTHER_PICTURE;
  reading->has_header = TRUE;
  reading->cells = qf_photo_to_grid (photo, &options, control, error);
  if (qf_photo_has_greys (photo))
    reading->photo = g_steal_pointer (&photo);
  reading->lossy = reading->format != QF_FORMAT_PNG || !opaque || reading->photo != NULL;
  return reading->cells != NULL;
}

typedef struct
{
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} PngOutput;

static cairo_status_t
write_png_cb (void *closure, const unsigned char *bytes, unsigned int length)
{
  PngOutput *output = closure;

  if (output->error == NULL &&
      !g_cancellable_set_error_if_cancelled (output->cancellable, &output->error))
    g_output_stream_write_all (output->stream, bytes, length, NULL, output->cancellable,
                               &output->error);
  return output->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* cairo writes such a mask as a grey PNG of one bit, in which a set bit is white. gdk-pixbuf would
 * need three bytes for each pixel. */
static void
fill_mask (cairo_surface_t *mask, const QfGrid *cells)
{
  QfSize size = qf_grid_get_size (cells);
  gsize stride = cairo_image_surface_get_stride (mask);
  guint64 bytes[QF_GRID_MAX_SIDE / 64];

  for (int row = 0; row < size.rows; row++)
    {
      const guint64 *words = qf_grid_get_row (cells, row);

      for (int i = 0; i < (size.columns + 63) / 64; i++)
        bytes[i] = G_BYTE_ORDER == G_LITTLE_ENDIAN
                       ? ~words[i]
                       : GUINT64_TO_LE (qf_bits_mirror_bytes (~words[i]));
      memcpy (cairo_image_surface_get_data (mask) + row * stride, bytes, (size.columns + 7) / 8);
    }
  cairo_surface_mark_dirty (mask);
}

gboolean
qf_pixbuf_write_png (GOutputStream *stream, const QfGrid *cells, QfControl *control, GError **error)
{
  QfSize size = qf_grid_get_size (cells);
  PngOutput output = { stream, qf_control_get_cancellable (control) };
  cairo_surface_t *mask;
  cairo_status_t status;

  if (!qf_photo_check_limits (size, error))
    return FALSE;

  mask = cairo_image_surface_create (CAIRO_FORMAT_A1, size.columns, size.rows);
  if (cairo_surface_status (mask) == CAIRO_STATUS_SUCCESS)
    fill_mask (mask, cells);
  status = cairo_surface_write_to_png_stream (mask, write_png_cb, &output);
  cairo_surface_destroy (mask);

  if (output.error != NULL)
    g_propagate_error (error, output.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return output.error == NULL && status == CAIRO_STATUS_SUCCESS;
}
