#include "qf-cpu.h"
#include "qf-raster.h"
#include "qf-rgb.h"

/* The fast passes over pixels, against plain sums. */

/* The width is no multiple of a vector's, nor of any factor. */
#define WIDTH 211
#define HEIGHT 47

/* Mostly light, so that sums soon pass 16 bits. */
static GBytes *
invent_pixels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guchar *rgb = g_malloc (3 * WIDTH * HEIGHT);

  for (int i = 0; i < 3 * WIDTH * HEIGHT; i++)
    rgb[i] = i % 3 == 0 ? 255 : g_rand_int (rand);
  return g_bytes_new_take (rgb, 3 * WIDTH * HEIGHT);
}

static double
get_mean (const guchar *rgb, QfRect box, int channel)
{
  double sum = 0;

  for (int y = box.row; y < box.row + box.rows; y++)
    for (int x = box.column; x < box.column + box.columns; x++)
      sum += rgb[3 * (y * WIDTH + x) + channel];
  return sum / (box.rows * box.columns);
}

static void
test_average (void)
{
  static const QfSize boxes[] = { { 1, 1 }, { 3, 7 }, { 16, 16 }, { 2, 129 }, { HEIGHT, WIDTH } };
  g_autoptr (GBytes) bytes = invent_pixels ();
  g_autoptr (QfPhoto) photo = qf_photo_new ((QfSize){ HEIGHT, WIDTH }, bytes);
  g_autoptr (QfRaster) raster = qf_raster_new (photo);

  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    {
      QfSize box = boxes[i];
      QfSize size = { HEIGHT / box.rows, WIDTH / box.columns };
      QfPoint cell = { box.columns, box.rows };
      QfLattice lattice = qf_lattice_upright (size, (QfPoint){ 0, 0 }, cell);
      g_autofree QfScanColor *tones = g_new (QfScanColor, size.rows * size.columns);

      qf_raster_average_cells (raster, &lattice, cell, tones);
      for (int j = 0; j < 3 * size.rows * size.columns; j++)
        {
          QfRect place = { j / 3 / size.columns * box.rows, j / 3 % size.columns * box.columns,
                           box.rows, box.columns };

          g_assert_cmpfloat_with_epsilon (
              qf_scan_color_to_rgb (tones[j / 3]) >> (16 - 8 * (j % 3)) & 0xff,
              get_mean (qf_photo_get_row (photo, 0), place, j % 3), 0.51);
        }
    }
}

static void
check_shrink (const guchar *rgb, int factor)
{
  g_autofree guchar *small = qf_rgb_shrink (rgb, WIDTH, HEIGHT, factor);
  int width = WIDTH / factor;

  for (int i = 0; i < 3 * width * (HEIGHT / factor); i++)
    {
      QfRect box = { i / 3 / width * factor, i / 3 % width * factor, factor, factor };

      g_assert_cmpfloat_with_epsilon (small[i], get_mean (rgb, box, i % 3), 0.6);
    }
}

static void
check_edges (const guchar *rgb)
{
  g_autofree guchar *ranges = g_malloc ((WIDTH - 1) * (HEIGHT - 1));

  qf_rgb_measure_edges (rgb, WIDTH, HEIGHT, ranges);
  for (int i = 0; i < (WIDTH - 1) * (HEIGHT - 1); i++)
    {
      const guchar *first = rgb + 3 * (i + i / (WIDTH - 1));
      const guchar *square[] = { first, first + 3, first + 3 * WIDTH, first + 3 * WIDTH + 3 };
      int range = 0;

      for (int pair = 0; pair < 16; pair++)
        for (int channel = 0; channel < 3; channel++)
          range = MAX (range, square[pair / 4][channel] - square[pair % 4][channel]);
      g_assert_cmpint (ranges[i], ==, range);
    }
}

static void
check_blend (const guchar *rgb)
{
  g_autofree guchar *values = g_malloc (WIDTH * HEIGHT);

  qf_rgb_blend (rgb, WIDTH * HEIGHT, (QfChannelWeights){ -43, -85, 128, 128 }, values);
  for (int i = 0; i < WIDTH * HEIGHT; i++, rgb += 3)
    g_assert_cmpint (values[i], ==, (128 * 256 - 43 * rgb[0] - 85 * rgb[1] + 128 * rgb[2]) / 256);
}

static void
test_every_processor (void)
{
  g_autoptr (GBytes) bytes = invent_pixels ();
  const guchar *rgb = g_bytes_get_data (bytes, NULL);

  for (int level = QF_CPU_BASELINE; level <= QF_CPU_AVX512 && qf_cpu_cap_level (level); level++)
    {
      for (int factor = 2; factor <= 7; factor++)
        check_shrink (rgb, factor);
      check_edges (rgb);
      check_blend (rgb);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/raster/average", test_average);
  g_test_add_func ("/raster/every-processor", test_every_processor);
  return g_test_run ();
}
