#include "qf-surface-png.h"

#include <png.h>

/* The default level takes twice as long, and saves a fifth of the size. */
#define COMPRESSION_LEVEL 3

typedef struct
{
  cairo_surface_t *image;
  GOutputStream *stream;
  QfControl *control;
  GError **error;
  guint8 *row;
} Writer;

/* libpng requires its error handler to call longjmp(). The function that calls setjmp() therefore
 * owns no memory. */
static void
error_cb (png_structp png, const char *message)
{
  g_set_error_literal (png_get_error_ptr (png), G_IO_ERROR, G_IO_ERROR_FAILED, message);
  png_longjmp (png, 1);
}

static void
write_cb (png_structp png, png_bytep bytes, size_t length)
{
  Writer *self = png_get_io_ptr (png);

  if (!g_output_stream_write_all (self->stream, bytes, length, NULL,
                                  qf_control_get_cancellable (self->control), self->error))
    png_longjmp (png, 1);
}

static void
flush_cb (png_structp png)
{
}

static void
convert_opaque_row (const guint32 *pixels, int width, guint8 *row)
{
  for (int x = 0; x < width; x++)
    for (int shift = 16; shift >= 0; shift -= 8)
      *row++ = (guint8) (pixels[x] >> shift);
}

/* Cairo's colours are premultiplied by alpha, but PNG colours are not. */
static void
convert_transparent_row (const guint32 *pixels, int width, guint8 *row)
{
  for (int x = 0; x < width; x++)
    {
      guint alpha = pixels[x] >> 24;

      for (int shift = 16; shift >= 0; shift -= 8)
        {
          guint value = pixels[x] >> shift & 0xff;

          *row++ =
              (guint8) (alpha == 0 || alpha == 0xff ? value : (value * 0xff + alpha / 2) / alpha);
        }
      *row++ = (guint8) alpha;
    }
}

static gboolean
write_rows (Writer *self, png_structp png, png_infop info)
{
  gboolean has_alpha = cairo_image_surface_get_format (self->image) == CAIRO_FORMAT_ARGB32;
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (self->image);
  gsize stride = cairo_image_surface_get_stride (self->image) / sizeof *pixels;
  int width = cairo_image_surface_get_width (self->image);
  int height = cairo_image_surface_get_height (self->image);

  png_set_IHDR (png, info, width, height, 8, has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* Most rows of a grid repeat the row above. */
  png_set_filter (png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_UP);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_write_info (png, info);
  for (int y = 0; y < height; y++, pixels += stride)
    {
      if (qf_control_set_error_if_cancelled (self->control, self->error))
        return FALSE;
      qf_control_post_progress (self->control, (double) y / height, -1);
      (has_alpha ? convert_transparent_row : convert_opaque_row) (pixels, width, self->row);
      png_write_row (png, self->row);
    }
  png_write_end (png, NULL);
  return TRUE;
}

static gboolean
try_write_rows (Writer *self, png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  return write_rows (self, png, info);
}

gboolean
qf_surface_write_png (cairo_surface_t *image, GOutputStream *stream, QfControl *control,
                      GError **error)
{
  g_autofree guint8 *row = g_malloc (cairo_image_surface_get_stride (image));
  Writer self = { image, stream, control, error, row };
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, error, error_cb, NULL);
  png_infop info = png_create_info_struct (png);
  gboolean written;

  cairo_surface_flush (image);
  png_set_write_fn (png, &self, write_cb, flush_cb);
  written = try_write_rows (&self, png, info);
  png_destroy_write_struct (&png, &info);
  return written;
}
