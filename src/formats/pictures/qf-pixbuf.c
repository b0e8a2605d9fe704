#include "qf-pixbuf.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-bits.h"
#include "qf-text-header.h"

/* A loader tells the format from this many bytes. */
#define SIGNATURE_BYTES 4096

/* Some decoders hold the whole file before they tell its size. This is room for the largest
 * picture, uncompressed and with transparency. */
#define MAX_FILE_BYTES ((gint64) 5 * QF_PHOTO_MAX_PIXELS)

#define PNG_START "\x89PNG"
#define PNG_END "IEND\xae\x42\x60\x82"
#define JPEG_START "\xff\xd8"
#define JPEG_END "\xff\xd9"
#define JPEG_PIXELS 0xda

static gboolean
check_limits (QfSize size, GError **error)
{
  if ((gint64) size.rows * size.columns <= QF_PHOTO_MAX_PIXELS)
    return qf_check_grid_limit (size, error);

  g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
               _ ("A picture of %d × %d is past the limit of %d million pixels; text and PBM "
                  "files can be larger"),
               size.rows, size.columns, QF_PHOTO_MAX_PIXELS / 1000000);
  return FALSE;
}

/* In both, a size of zero tells the loader to decode nothing. */
static void
note_size_cb (GdkPixbufLoader *loader, int width, int height, gboolean *has_size)
{
  *has_size = TRUE;
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
check_size_cb (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal != NULL || !check_limits ((QfSize){ height, width }, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

gboolean
qf_pixbuf_comes_next (QfInput *input)
{
  gsize length = MIN (qf_input_fill (input, SIGNATURE_BYTES), SIGNATURE_BYTES);
  g_autoptr (GdkPixbufLoader) loader = NULL;
  gboolean has_size = FALSE;
  gboolean wants_more;

  /* Asking loads a database of file types, which a judge's input need not wait for. */
  if (length == 0 || g_ascii_isdigit (*input->next))
    return FALSE;

  loader = gdk_pixbuf_loader_new ();
  g_signal_connect (loader, "size-prepared", G_CALLBACK (note_size_cb), &has_size);
  wants_more =
      gdk_pixbuf_loader_write (loader, input->next, length, NULL) && length == SIGNATURE_BYTES;
  gdk_pixbuf_loader_close (loader, NULL);

  /* A title can start as a picture does, as in "P3 Fliptile", but then it is text and no more. */
  return gdk_pixbuf_loader_get_format (loader) != NULL &&
         (has_size || wants_more || memchr (input->next, 0, length) != NULL);
}

static gboolean
refuse_cut_short (GError **error)
{
  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("the file is cut short"));
  return FALSE;
}

static gboolean
feed_bytes (GdkPixbufLoader *loader, QfInput *input, gsize length, GError **error)
{
  input->next += length;
  return gdk_pixbuf_loader_write (loader, input->next - length, length, error);
}

/* Each segment before the pixels tells its length. They may hold a whole thumbnail. */
static gboolean
feed_jpeg_header (GdkPixbufLoader *loader, QfInput *input, GError **error)
{
  gsize length = 2;

  while (qf_input_fill (input, length) >= length)
    {
      if (!feed_bytes (loader, input, length, error))
        return FALSE;
      if (qf_input_fill (input, 4) < 4 || input->next[0] != 0xff || input->next[1] == 0xff ||
          input->next[1] == JPEG_PIXELS)
        return TRUE;
      length = 2 + (input->next[2] << 8 | input->next[3]);
    }
  return refuse_cut_short (error);
}

static gboolean
feed_through (GdkPixbufLoader *loader, QfInput *input, const char *ending, GError **error)
{
  gsize ending_length = strlen (ending);
  gsize length;

  while ((length = qf_input_fill (input, ending_length)) >= ending_length)
    {
      const guchar *end = memmem (input->next, length, ending, ending_length);

      if (end != NULL)
        return feed_bytes (loader, input, end + ending_length - input->next, error);
      if (!feed_bytes (loader, input, length - ending_length + 1, error))
        return FALSE;
    }
  return refuse_cut_short (error);
}

/* The decoders of PNG and JPEG make up the pixels of a file that is cut short, and say nothing. */
static gboolean
feed (GdkPixbufLoader *loader, QfInput *input, GError **error)
{
  gsize length;

  if (qf_input_looks_at (input, PNG_START))
    return feed_through (loader, input, PNG_END, error);
  if (qf_input_looks_at (input, JPEG_START))
    return feed_jpeg_header (loader, input, error) && feed_through (loader, input, JPEG_END, error);

  while ((length = qf_input_fill (input, 1)) > 0)
    if (!feed_bytes (loader, input, length, error))
      return FALSE;
  return TRUE;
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

static GdkPixbuf *
decode (QfInput *input, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) damage = NULL;
  GError *refusal = NULL;
  GdkPixbuf *upright = NULL;
  gint64 n_rows = 0;
  gboolean whole;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size_cb), &refusal);
  g_signal_connect (loader, "area-updated", G_CALLBACK (count_rows_cb), &n_rows);
  input->limit = MAX_FILE_BYTES;
  whole = feed (loader, input, &damage);
  whole = gdk_pixbuf_loader_close (loader, damage == NULL ? &damage : NULL) && whole;
  if (refusal != NULL)
    {
      g_propagate_error (error, refusal);
      return NULL;
    }

  if (whole && gdk_pixbuf_loader_get_pixbuf (loader) != NULL &&
      check_rows (loader, n_rows, &damage))
    upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  if (upright == NULL)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The picture cannot be read: %s"),
                 damage != NULL ? damage->message : _ ("it has no pixels"));
  return upright;
}

/* The brightness of each pixel over white, by the weights of Rec. 601. @plain is set if they are
 * all opaque, and black or white. */
static guchar *
to_shades (const GdkPixbuf *pixbuf, QfSize size, gboolean *plain)
{
  const guchar *pixels = gdk_pixbuf_read_pixels (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  guchar *shades = g_malloc ((gsize) size.rows * size.columns);
  guchar *shade = shades;
  gboolean other = FALSE;

  for (int row = 0; row < size.rows; row++)
    {
      const guchar *pixel = pixels + (gsize) row * gdk_pixbuf_get_rowstride (pixbuf);

      for (int column = 0; column < size.columns; column++, pixel += n_channels)
        {
          guint darkness = 255 - ((77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2] + 128) >> 8);
          guint opacity = n_channels == 4 ? pixel[3] : 255;

          *shade++ = 255 - (darkness * opacity + 127) / 255;
          other |= opacity != 255 || (darkness != 0 && darkness != 255);
        }
    }
  *plain = !other;
  return shades;
}

gboolean
qf_pixbuf_read (QfInput *input, QfReading *reading, QfControl *control, GError **error)
{
  gboolean png = qf_input_looks_at (input, PNG_START);
  g_autoptr (GdkPixbuf) pixbuf = decode (input, error);
  g_autoptr (QfPhoto) photo = NULL;
  QfImportOptions options = { .fit = QF_FIT_SCALE, .threshold = QF_PHOTO_DEFAULT_THRESHOLD };
  gboolean plain;

  if (pixbuf == NULL)
    return FALSE;

  options.size = (QfSize){ gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_width (pixbuf) };
  if (!check_limits (options.size, error))
    return FALSE;

  photo = qf_photo_new_take (options.size, to_shades (pixbuf, options.size, &plain));
  g_clear_object (&pixbuf);

  reading->format = png ? QF_FORMAT_PNG : QF_FORMAT_OTHER_PICTURE;
  reading->has_header = TRUE;
  reading->lossy = !png || !plain;
  reading->cells = qf_photo_to_grid (photo, &options, control, error);
  if (qf_photo_has_greys (photo))
    reading->photo = g_steal_pointer (&photo);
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

  if (!check_limits (size, error))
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
