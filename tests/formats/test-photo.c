#include <string.h>

#include "qf-photo.h"
#include "qf-test.h"

static QfPhoto *
new_grey_photo (QfSize size, const guchar *shades)
{
  gsize length = (gsize) 3 * size.rows * size.columns;
  guchar *rgb = g_malloc (length);
  g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, length);

  for (gsize i = 0; i < length; i++)
    rgb[i] = shades[i / 3];
  return qf_photo_new (size, bytes);
}

static QfPhoto *
new_flat_photo (QfSize size, guchar shade)
{
  gsize length = (gsize) size.rows * size.columns;
  g_autofree guchar *shades = memset (g_malloc (length), shade, length);

  return new_grey_photo (size, shades);
}

/* Enlarged until both the pixels and the cells are whole blocks, a mean is a plain sum. */
static double
mean_of_cell (const guchar *shades, QfSize from, QfSize to, QfCell cell)
{
  int sum = 0;

  for (int y = cell.row * from.rows; y < (cell.row + 1) * from.rows; y++)
    for (int x = cell.column * from.columns; x < (cell.column + 1) * from.columns; x++)
      sum += shades[y / to.rows * from.columns + x / to.columns];
  return sum / (255.0 * from.rows * from.columns);
}

static void
test_means (void)
{
  for (int round = 0; round < 200; round++)
    {
      gboolean as_it_is = round % 25 == 0;
      QfSize from = { g_test_rand_int_range (1, 12),
                      g_test_rand_int_range (1, as_it_is ? 600 : 12) };
      QfSize to = as_it_is
                      ? from
                      : (QfSize){ g_test_rand_int_range (1, 12), g_test_rand_int_range (1, 70) };
      QfImportOptions how = { to, QF_FIT_SCALE, g_test_rand_double (), .invert = round % 2 };
      g_autofree guchar *shades = g_malloc0 ((gsize) from.rows * from.columns);
      g_autoptr (QfPhoto) photo = NULL;
      g_autoptr (QfGrid) cells = NULL;

      for (int i = 0; i < from.rows * from.columns; i++)
        shades[i] = g_test_rand_int_range (0, 256);
      photo = new_grey_photo (from, shades);
      cells = qf_photo_to_grid (photo, &how, NULL, NULL);

      for (int i = 0; i < to.rows * to.columns; i++)
        {
          QfCell cell = { i / to.columns, i % to.columns };
          double mean = mean_of_cell (shades, from, to, cell);

          if (ABS (mean - how.threshold) > 1e-6)
            g_assert_cmpint (qf_grid_get (cells, cell), ==, (mean < how.threshold) != how.invert);
        }
    }
}

static void
assert_imported (QfFitMode fit, gboolean invert, QfSize size, const char *rows)
{
  static const guchar stripes[] = { 0, 255, 0, 0, 0, 255, 0, 0 };
  g_autoptr (QfPhoto) photo = new_grey_photo ((QfSize){ 2, 4 }, stripes);
  QfImportOptions how = { size, fit, QF_PHOTO_DEFAULT_THRESHOLD, .invert = invert };
  g_autoptr (QfGrid) cells = qf_photo_to_grid (photo, &how, NULL, NULL);

  qf_assert_grid (cells, rows);
}

static void
test_fits (void)
{
  assert_imported (QF_FIT_SCALE, FALSE, (QfSize){ 4, 4 }, "1011/1011/1011/1011");
  assert_imported (QF_FIT_CROP, FALSE, (QfSize){ 4, 4 }, "0011/0011/0011/0011");
  assert_imported (QF_FIT_PAD, FALSE, (QfSize){ 4, 4 }, "0000/1011/1011/0000");
  assert_imported (QF_FIT_PAD, TRUE, (QfSize){ 4, 4 }, "0000/0100/0100/0000");
  assert_imported (QF_FIT_PAD, FALSE, (QfSize){ 2, 6 }, "010110/010110");
}

static void
test_dithering_keeps_the_tone (void)
{
  QfImportOptions how = { { 128, 128 }, QF_FIT_SCALE, QF_PHOTO_DEFAULT_THRESHOLD, TRUE };

  for (int shade = 0; shade <= 255; shade += 51)
    {
      g_autoptr (QfPhoto) photo = new_flat_photo ((QfSize){ 3, 5 }, shade);
      g_autoptr (QfGrid) cells = qf_photo_to_grid (photo, &how, NULL, NULL);

      g_assert_cmpfloat_with_epsilon (qf_grid_count (cells) / (128.0 * 128), 1 - shade / 255.0,
                                      shade % 255 == 0 ? 1e-9 : 0.01);
    }
}

static void
test_threshold_brightens_dithering (void)
{
  g_autoptr (QfPhoto) photo = new_flat_photo ((QfSize){ 3, 5 }, 102);
  static const double cases[][2] = { { 0, 0.3 }, { 0.4, 0.5 }, { 0.8, 0.75 }, { 1, 0.8 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      QfImportOptions how = { { 128, 128 }, QF_FIT_SCALE, cases[i][0], .dither = TRUE };
      g_autoptr (QfGrid) cells = qf_photo_to_grid (photo, &how, NULL, NULL);

      g_assert_cmpfloat_with_epsilon (qf_grid_count (cells) / (128.0 * 128), cases[i][1], 0.01);
    }
}

static void
test_crop (void)
{
  static const guchar shades[] = { 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 0, 255 };
  g_autoptr (QfPhoto) photo = new_grey_photo ((QfSize){ 3, 4 }, shades);

  for (int enhance = 0; enhance < 2; enhance++)
    {
      QfImportOptions how = {
        { 2, 4 }, QF_FIT_PAD, 0.5, .enhance = enhance, .crop = { 1, 2, 2, 2 }
      };
      g_autoptr (QfGrid) cells = qf_photo_to_grid (photo, &how, NULL, NULL);

      qf_assert_grid (cells, "0010/0100");
    }
}

/* Two dark shades would both be dithered to much the same noise. */
static void
test_enhance_separates_close_shades (void)
{
  static const guchar shades[] = { 70, 100 };
  g_autoptr (QfPhoto) photo = new_grey_photo ((QfSize){ 1, 2 }, shades);
  QfImportOptions how = { { 1, 64 }, QF_FIT_SCALE, 0.5, .dither = TRUE, .enhance = TRUE };
  g_autoptr (QfGrid) cells = qf_photo_to_grid (photo, &how, NULL, NULL);

  g_assert_cmphex (*qf_grid_get_row (cells, 0), ==, 0xffffffff);
}

static void
test_several_thresholds (void)
{
  static const double thresholds[QF_PHOTO_N_THRESHOLDS] = { 0.62, 0, 1, 0.3 };
  QfSize from = { 9, 70 };
  guchar shades[9 * 70];
  g_autoptr (QfPhoto) photo = NULL;

  for (gsize i = 0; i < sizeof shades; i++)
    shades[i] = CLAMP (g_test_rand_int_range (-20, 276), 0, 255);
  photo = new_grey_photo (from, shades);

  for (int round = 0; round < 8; round++)
    {
      QfImportOptions how = { round < 4 ? from : (QfSize){ 7, 130 }, QF_FIT_PAD,
                              .dither = round % 2, .invert = round / 2 % 2 };
      g_autoptr (GPtrArray) grids =
          qf_photo_to_grids (photo, &how, thresholds, QF_PHOTO_N_THRESHOLDS, NULL, NULL);

      for (int i = 0; i < QF_PHOTO_N_THRESHOLDS; i++)
        {
          g_autoptr (QfGrid) alone = NULL;

          how.threshold = thresholds[i];
          alone = qf_photo_to_grid (photo, &how, NULL, NULL);
          g_assert_true (qf_grid_equal (grids->pdata[i], alone));
        }
    }
}

static void
test_cancelled (void)
{
  g_autoptr (QfPhoto) photo = new_flat_photo ((QfSize){ 2, 2 }, 100);
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (GError) error = NULL;

  qf_control_cancel (control);
  g_assert_null (qf_photo_to_grid (photo, &(QfImportOptions){ { 2, 2 } }, control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/means", test_means);
  g_test_add_func ("/photo/fits", test_fits);
  g_test_add_func ("/photo/dithering-keeps-the-tone", test_dithering_keeps_the_tone);
  g_test_add_func ("/photo/threshold-brightens-dithering", test_threshold_brightens_dithering);
  g_test_add_func ("/photo/crop", test_crop);
  g_test_add_func ("/photo/enhance-separates-close-shades", test_enhance_separates_close_shades);
  g_test_add_func ("/photo/several-thresholds", test_several_thresholds);
  g_test_add_func ("/photo/cancelled", test_cancelled);
  return g_test_run ();
}
