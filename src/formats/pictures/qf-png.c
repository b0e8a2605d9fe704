#include "qf-png.h"

#include <png.h>
#include <string.h>

#include "qf-bits.h"
#include "qf-error.h"
#include "qf-output.h"

/* Higher levels take several times as long, and save little on one-bit pictures. */
#define COMPRESSION_LEVEL 3

typedef struct
{
  const guchar *bytes;
  gsize length;
} Source;

/* libpng requires its error handler to call longjmp(). The functions that call setjmp() therefore
 * own no memory. */
static void
error_cb (png_structp png, const char *message)
{
  g_set_error_literal (png_get_error_ptr (png), QF_ERROR, QF_ERROR_SYNTAX, message);
  png_longjmp (png, 1);
}

static void
ignore_warning_cb (png_structp png, const char *message)
{
}

static void
read_cb (png_structp png, png_bytep buffer, size_t length)
{
  Source *source = png_get_io_ptr (png);

  if (length > source->length)
    png_error (png, "Unexpected end of file");
  memcpy (buffer, source->bytes, length);
  source->bytes += length;
  source->length -= length;
}

/* In a grey PNG a set bit is white. A palette may have its colours in either order. */
static guint64
get_black_mask (png_structp png, png_infop info, int bit)
{
  png_colorp palette;
  int n_colours;

  if (png_get_color_type (png, info) != PNG_COLOR_TYPE_PALETTE)
    return bit == 0 ? G_MAXUINT64 : 0;
  png_get_PLTE (png, info, &palette, &n_colours);
  return bit >= n_colours || palette[bit].red == 0 ? G_MAXUINT64 : 0;
}

/* Converts the raw bytes that libpng stored in the rows of @cells to the grid's format, in
 * place. */
static void
unpack_rows (QfGrid *cells, guint64 zero_is_black, guint64 one_is_black)
{
  int n_words = qf_grid_get_row_words (cells);

  for (int row = 0; row < qf_grid_get_size (cells).rows; row++)
    {
      guint64 *words = qf_grid_edit_row (cells, row);

      for (int i = 0; i < n_words; i++)
        {
          guint64 bits = qf_bits_mirror_bytes (GUINT64_FROM_LE (words[i]));

          words[i] = (bits & one_is_black) | (~bits & zero_is_black);
        }
      words[n_words - 1] &= qf_grid_get_tail_mask (cells);
    }
}

static gboolean
read_rows (png_structp png, png_infop info, QfGrid *cells, QfControl *control, GError **error)
{
  QfSize size = qf_grid_get_size (cells);
  int n_passes;

  png_read_info (png, info);
  if (png_get_image_height (png, info) != (guint) size.rows ||
      png_get_rowbytes (png, info) != (gsize) (size.columns + 7) / 8)
    png_error (png, "Invalid header");

  n_passes = png_set_interlace_handling (png);
  for (int i = 0; i < n_passes * size.rows; i++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return FALSE;
      png_read_row (png, (png_bytep) qf_grid_edit_row (cells, i % size.rows), NULL);
    }
  unpack_rows (cells, get_black_mask (png, info, 0), get_black_mask (png, info, 1));
  return TRUE;
}

static gboolean
try_read_rows (png_structp png, png_infop info, QfGrid *cells, QfControl *control, GError **error)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  return read_rows (png, info, cells, control, error);
}

QfGrid *
qf_png_decode (const guchar *bytes, gsize length, QfSize size, QfControl *control, GError **error)
{
  png_structp png =
      png_create_read_struct (PNG_LIBPNG_VER_STRING, error, error_cb, ignore_warning_cb);
  png_infop info = png_create_info_struct (png);
  g_autoptr (QfGrid) cells = qf_grid_new (size);
  Source source = { bytes, length };
  gboolean decoded;

  png_set_read_fn (png, &source, read_cb);
  decoded = try_read_rows (png, info, cells, control, error);
  png_destroy_read_struct (&png, &info, NULL);
  return decoded ? g_steal_pointer (&cells) : NULL;
}

/* libpng passes at most its compression buffer of 8 KiB at a time. */
static void
write_cb (png_structp png, png_bytep bytes, size_t length)
{
  memcpy (qf_output_claim (png_get_io_ptr (png), length), bytes, length);
}

static void
flush_cb (png_structp png)
{
}

static void
write_rows (png_structp png, png_infop info, const QfGrid *cells, QfOutput *output)
{
  QfSize size = qf_grid_get_size (cells);
  guint64 bytes[QF_GRID_MAX_SIDE / 64];
  int row;

  png_set_IHDR (png, info, size.columns, size.rows, 1, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_write_info (png, info);
  for (row = 0; qf_output_begin_row (output, row, size.rows); row++)
    {
      const guint64 *words = qf_grid_get_row (cells, row);

      for (int i = 0; i < (size.columns + 63) / 64; i++)
        bytes[i] = GUINT64_TO_LE (qf_bits_mirror_bytes (~words[i]));
      png_write_row (png, (png_bytep) bytes);
    }
  if (row == size.rows)
    png_write_end (png, NULL);
}

static gboolean
try_write_rows (png_structp png, png_infop info, const QfGrid *cells, QfOutput *output)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  write_rows (png, info, cells, output);
  return TRUE;
}

gboolean
qf_png_write (GOutputStream *stream, const QfGrid *cells, QfControl *control, GError **error)
{
  png_structp png =
      png_create_write_struct (PNG_LIBPNG_VER_STRING, error, error_cb, ignore_warning_cb);
  png_infop info = png_create_info_struct (png);
  QfOutput output;
  gboolean encoded;

  qf_output_init (&output, stream, control);
  png_set_write_fn (png, &output, write_cb, flush_cb);
  encoded = try_write_rows (png, info, cells, &output);
  png_destroy_write_struct (&png, &info);
  return qf_output_finish (&output, encoded ? error : NULL) && encoded;
}
