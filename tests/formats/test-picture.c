#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>

#include "qf-error.h"
#include "qf-pixbuf.h"
#include "qf-test-input.h"

#define BYTES(text) text, sizeof (text) - 1

static void
test_pbm_forms (void)
{
  static const struct
  {
    const char *bytes;
    gsize length;
    gboolean lossy;
  } forms[] = {
    { BYTES ("P1\n3 2\n1 0 1\n0 1 0\n") },
    { BYTES ("P1 3 2 10\r\n10 10") },
    { BYTES ("P1#a\n# b 7\n3#c\r2\n101#d\n010\n"), TRUE },
    { BYTES ("P1\n3 2\n101\n010\n1985, drawn from life\n"), TRUE },
    { BYTES ("P4\n3 2\n\xa0\x40") },
    { BYTES ("P4 3 2 \xbf\x5f\n") },
    { BYTES ("P4\n# caf\xe9\n3 2# last\n\xa0\x40"), TRUE },
    { BYTES ("P4\n3 2\n\xa0\x40P4\n1 1\n\0"), TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (forms[i].bytes, forms[i].length);
      g_autoptr (GError) error = NULL;
      g_autoptr (QfReadResult) reading = qf_test_read (bytes, &error);

      g_assert_no_error (error);
      qf_assert_grid (reading->cells, "101/010");
      g_assert_cmpint (reading->format, ==, QF_FORMAT_PBM);
      g_assert_cmpint (reading->lossy, ==, forms[i].lossy);
      g_assert_null (reading->puzzle);
    }
}

static void
test_pbm_pixels_like_blanks (void)
{
  g_autoptr (GBytes) bytes = qf_test_bytes ("P4\n8 3\n\n #");
  g_autoptr (QfReadResult) reading = qf_read_bytes (bytes, NULL, NULL);

  qf_assert_grid (reading->cells, "00001010/00100000/00100011");
}

static void
test_pbm_refusals (void)
{
  static const char *const refusals[][2] = {
    { "P1\n0 2\n", "Line 2, column 1: a PBM picture needs a width" },
    { "P1\n2\n", "needs a width and a height" },
    { "P1\n2 2\n1 0\n1", "cut short, in row 2 of 2" },
    { "P1\n2 2\n1 0\n1 2\n", "Line 4, column 3: a pixel" },
    { "P1\n2 1\n1 0 1\n", "more pixels" },
    { "P4\n9 2\nabc", "cut short, in row 2 of 2" },
    { "P4\n8 1\nab", "more pixels" },
    { "P4\n8 1a", "must end with white space" },
    { "P4\r\n8 1\r\n ", "line ends from Windows" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GBytes) bytes = qf_test_bytes (refusals[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (qf_test_read (bytes, &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_SYNTAX);
      qf_assert_contains (error->message, refusals[i][1]);
    }
}

static GBytes *
encode (GdkPixbuf *pixbuf, const char *type)
{
  char *bytes = NULL;
  gsize length = 0;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &length, type, NULL, NULL));
  return g_bytes_new_take (bytes, length);
}

static QfReadResult *
read_png_row (const guchar *rgba, int n_pixels)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (rgba, GDK_COLORSPACE_RGB, TRUE, 8,
                                                           n_pixels, 1, 4 * n_pixels, NULL, NULL);
  g_autoptr (GBytes) png = encode (pixbuf, "png");

  return qf_read_bytes (png, NULL, NULL);
}

static void
test_transparency_is_white (void)
{
  static const guchar pixels[] = { 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0, 200 };
  g_autoptr (QfReadResult) sharp = read_png_row (pixels, 2);
  g_autoptr (QfReadResult) faded = read_png_row (pixels, 4);

  qf_assert_grid (sharp->cells, "10");
  g_assert_null (sharp->photo);
  g_assert_true (sharp->lossy);
  qf_assert_grid (faded->cells, "1001");
  g_assert_nonnull (faded->photo);
}

static void
test_light_shape (void)
{
  static const guchar white[] = { 255, 255, 255, 255, 0, 0, 0, 0, 255, 255, 255, 0 };
  static const guchar yellow[] = { 255, 230, 0, 255, 0, 0, 0, 0, 200, 200, 200, 240 };
  static const guchar outlined[] = { 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255 };
  const guchar *const pictures[] = { white, yellow, outlined };
  const char *const grids[] = { "100", "101", "001" };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autoptr (QfReadResult) reading = read_png_row (pictures[i], 3);

      qf_assert_grid (reading->cells, grids[i]);
    }
}

static void
test_pale_picture_with_clear_corner (void)
{
  guchar pixels[4 * 200];
  g_autoptr (QfReadResult) reading = NULL;

  for (gsize i = 0; i < sizeof pixels; i++)
    pixels[i] = i < 4 ? 0 : 220;
  reading = read_png_row (pixels, 200);
  g_assert_cmpint (qf_grid_count (reading->cells), ==, 0);
}

static void
append_cb (png_structp png, png_bytep bytes, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), bytes, length);
}

/* The bits are 110/001. Without a @palette it is grey. */
static GBytes *
encode_one_bit (const png_color *palette, int interlace, gboolean zero_is_clear)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  GByteArray *file = g_byte_array_new ();

  png_set_write_fn (png, file, append_cb, NULL);
  png_set_IHDR (png, info, 3, 2, 1, palette != NULL ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_GRAY,
                interlace, 0, 0);
  if (palette != NULL)
    png_set_PLTE (png, info, palette, 2);
  if (zero_is_clear)
    png_set_tRNS (png, info, NULL, 0, &(png_color_16){ 0 });
  png_set_rows (png, info, (png_bytep[]){ &(png_byte){ 0xc0 }, &(png_byte){ 0x20 } });
  png_write_png (png, info, 0, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (file);
}

static void
test_one_bit_png (void)
{
  static const png_color white_first[] = { { 255, 255, 255 }, { 0, 0, 0 } };
  static const png_color black_first[] = { { 0, 0, 0 }, { 255, 255, 255 } };
  static const png_color coloured[] = { { 0, 255, 255 }, { 255, 0, 0 } };
  static const struct
  {
    const png_color *palette;
    const char *cells;
    gboolean zero_is_clear;
    gboolean lossy;
  } cases[] = {
    { NULL, "001/110", FALSE },        { black_first, "001/110", FALSE },
    { white_first, "110/001", FALSE }, { coloured, "110/001", FALSE, TRUE },
    { NULL, "110/001", TRUE, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int interlace = PNG_INTERLACE_NONE; interlace <= PNG_INTERLACE_ADAM7; interlace++)
      {
        g_autoptr (GBytes) png =
            encode_one_bit (cases[i].palette, interlace, cases[i].zero_is_clear);
        g_autoptr (QfReadResult) reading = qf_read_bytes (png, NULL, NULL);

        qf_assert_grid (reading->cells, cases[i].cells);
        g_assert_cmpint (reading->lossy, ==, cases[i].lossy);
      }
}

/* Each byte is changed in turn. Checksums or the header then refuse it, or it did not matter. */
static void
test_damaged_one_bit_png (void)
{
  g_autoptr (GBytes) png = encode_one_bit (NULL, PNG_INTERLACE_NONE, FALSE);

  for (gsize i = 8; i < g_bytes_get_size (png); i++)
    {
      guchar *bytes = g_memdup2 (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
      g_autoptr (GBytes) damaged = g_bytes_new_take (bytes, g_bytes_get_size (png));
      g_autoptr (GError) error = NULL;
      g_autoptr (QfReadResult) reading = NULL;

      bytes[i] ^= 4;
      reading = qf_read_bytes (damaged, NULL, &error);
      if (reading != NULL)
        qf_assert_grid (reading->cells, "001/110");
      else
        g_assert_true (error->domain == QF_ERROR);
    }
}

static void
test_missing_loader (void)
{
  static const struct
  {
    const char *bytes;
    gsize length;
    const char *package;
  } files[] = {
    { BYTES ("RIFF\x20\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\7\0\0\7\0\0"), "webp-pixbuf-loader" },
    { BYTES ("\0\0\0\014ftypavif\0\0\0\x14ispe\0\0\0\0\0\0\0\7\0\0\0\7"), "libavif-gdk-pixbuf" },
    { BYTES ("\0\0\0\014ftypheic\0\0\0\x14ispe\0\0\0\0\0\0\0\7\0\0\0\7"), "heif-gdk-pixbuf" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (files[i].bytes, files[i].length);
      g_autoptr (GError) error = NULL;

      if (qf_pixbuf_has_loader_for ((const guchar *) files[i].bytes, files[i].length))
        continue;
      g_assert_null (qf_read_bytes (bytes, NULL, &error));
      qf_assert_contains (error->message, files[i].package);
    }
}

static void
test_colours (void)
{
  static const guchar pixels[] = {
    0, 0, 255, 255, 255, 255, 0, 255, 127, 127, 127, 255, 128, 128, 128, 255,
  };
  g_autoptr (QfReadResult) reading = read_png_row (pixels, 4);

  qf_assert_grid (reading->cells, "1010");
  g_assert_cmpmem (qf_photo_get_row (reading->photo, 0), 6, "\0\0\xff\xff\xff\0", 6);
  g_assert_cmpint (reading->format, ==, QF_FORMAT_PNG);
  g_assert_true (reading->lossy);
}

/* Black on the left and white on the right. */
static GBytes *
encode_halves (const char *type, int side)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2 * side, side);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (pixbuf, 0, 0, side, side);

  gdk_pixbuf_fill (pixbuf, 0xf0f0f0ff);
  gdk_pixbuf_fill (left, 0x101010ff);
  return encode (pixbuf, type);
}

/* One tag: orientation 6, to be turned clockwise. */
#define EXIF "MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"

static void
assert_turned (const char *type, gsize offset, const char *exif, gsize length)
{
  g_autoptr (GBytes) plain = encode_halves (type, 8);
  GString *file = g_string_new_len (g_bytes_get_data (plain, NULL), g_bytes_get_size (plain));
  g_autoptr (GBytes) turned =
      g_string_free_to_bytes (g_string_insert_len (file, offset, exif, length));
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read (turned, &error);

  g_assert_no_error (error);
  g_assert_true (qf_size_equal (qf_grid_get_size (reading->cells), (QfSize){ 16, 8 }));
  g_assert_cmpint (qf_grid_count (reading->cells), ==, 64);
  g_assert_cmphex (*qf_grid_get_row (reading->cells, 0), ==, 0xff);
}

static void
test_exif (void)
{
  assert_turned ("jpeg", 2, BYTES ("\xff\xe1\0\042Exif\0\0" EXIF));
  assert_turned ("png", 33, BYTES ("\0\0\0\032eXIf" EXIF "\xd6\x67\x4b\x69"));
}

/* No loader would make anything of these stumps, so the refusal cannot have come from one. */
static void
test_size_is_read_from_the_header (void)
{
  static const struct
  {
    const char *bytes;
    gsize length;
  } headers[] = {
    { BYTES ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x3e\x80\0\0\x3a\x98") },
    { BYTES ("\xff\xd8\xff\xc4\0\2\xff\xff\xc2\0\x11\x08\x3a\x98\x3e\x80") },
    { BYTES ("GIF89a\x80\x3e\x98\x3a\0") },
    { BYTES ("BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x80\x3e\0\0\x68\xc5\xff\xff") },
    { BYTES ("BM\0\0\0\0\0\0\0\0\0\0\0\0\x0c\0\0\0\x80\x3e\x98\x3a") },
    { BYTES ("II*\0\x08\0\0\0\2\0\0\1\3\0\1\0\0\0\x80\x3e\0\0\1\1\4\0\1\0\0\0\x98\x3a\0\0") },
    { BYTES ("MM\0*\0\0\0\x08\0\2\1\0\0\3\0\0\0\1\x3e\x80\0\0\1\1\0\4\0\0\0\1\0\0\x3a\x98") },
    { BYTES ("RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\x7f\x3e\0\x97\x3a\0") },
    { BYTES ("RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f\x7f\xfe\xa5\x0e") },
    { BYTES ("RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\x9d\x01\x2a\x80\x3e\x98\x3a") },
    { BYTES ("\0\0\0\014ftypavif\0\0\0\x14ispe\0\0\0\0\0\0\x3e\x80\0\0\x3a\x98") },
    { BYTES ("P6\n# large\n16000 15000") },
    { BYTES ("#define a_width 16000\n#define a_height 15000\n") },
    { BYTES ("/* XPM */\nstatic char *a[] = {\n\"16000 15000 2 1\"") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (headers[i].bytes, headers[i].length);
      g_autoptr (GError) error = NULL;

      g_assert_null (qf_test_read (bytes, &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
      qf_assert_contains (error->message, "15000 × 16000");
    }
}

static void
test_titles_like_pictures (void)
{
  static const char *const titles[] = { "P3 Fliptile", "P6", "BMX", "GIF89a", "MM <3" };
  g_autofree char *padding = g_strnfill (5000, '\n');

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *text = g_strconcat (titles[i], ":\n2 2\n1 0\n0 1\n", padding, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (QfReadResult) reading = qf_test_read_text (text, &error);

      g_assert_no_error (error);
      qf_assert_grid (reading->cells, "10/01");
    }
}

static void
test_xbm (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = qf_test_bytes ("/* Drawn */\n#define a_width 3\n#define a_height 2\n"
                                            "static unsigned char a_bits[] = {\n  0x03, 0x04 };\n");
  g_autoptr (QfReadResult) reading = qf_test_read (bytes, &error);

  g_assert_no_error (error);
  qf_assert_grid (reading->cells, "110/001");
  g_assert_cmpint (reading->format, ==, QF_FORMAT_OTHER_PICTURE);
}

static void
test_cut_short (gconstpointer type)
{
  g_autoptr (GBytes) whole = encode_halves (type, 400);
  g_autoptr (QfReadResult) reading = qf_read_bytes (whole, NULL, NULL);

  g_assert_cmpint (qf_grid_count (reading->cells), ==, 400 * 400);
  for (int percent = 20; percent < 100; percent += 15)
    {
      g_autoptr (GBytes) part =
          g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) * percent / 100);
      g_autoptr (GError) error = NULL;

      g_assert_null (qf_read_bytes (part, NULL, &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_SYNTAX);
      qf_assert_contains (error->message, "The picture cannot be read");
    }
}

/* Newer builds of gdk-pixbuf leave out all but PNG and JPEG. */
static gboolean
can_load (const char *type)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, NULL);

  if (loader != NULL)
    gdk_pixbuf_loader_close (loader, NULL);
  return loader != NULL;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/pbm/forms", test_pbm_forms);
  g_test_add_func ("/picture/pbm/pixels-like-blanks", test_pbm_pixels_like_blanks);
  g_test_add_func ("/picture/pbm/refusals", test_pbm_refusals);
  g_test_add_func ("/picture/transparency-is-white", test_transparency_is_white);
  g_test_add_func ("/picture/light-shape", test_light_shape);
  g_test_add_func ("/picture/pale-with-clear-corner", test_pale_picture_with_clear_corner);
  g_test_add_func ("/picture/one-bit-png", test_one_bit_png);
  g_test_add_func ("/picture/damaged-one-bit-png", test_damaged_one_bit_png);
  g_test_add_func ("/picture/missing-loader", test_missing_loader);
  g_test_add_func ("/picture/colours", test_colours);
  g_test_add_func ("/picture/exif", test_exif);
  g_test_add_func ("/picture/size-is-read-from-the-header", test_size_is_read_from_the_header);
  g_test_add_func ("/picture/titles-like-pictures", test_titles_like_pictures);
  if (can_load ("xbm"))
    g_test_add_func ("/picture/xbm", test_xbm);
  g_test_add_data_func ("/picture/cut-short/png", "png", test_cut_short);
  g_test_add_data_func ("/picture/cut-short/jpeg", "jpeg", test_cut_short);
  if (can_load ("bmp"))
    g_test_add_data_func ("/picture/cut-short/bmp", "bmp", test_cut_short);
  return g_test_run ();
}
