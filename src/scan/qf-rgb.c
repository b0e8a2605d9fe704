#include "qf-rgb.h"

#include <string.h>

#include "qf-cpu.h"

/* Vector instructions need adjacent bytes, so each loop processes all channels alike, and picks out
 * the bytes that it needs afterwards. */

QF_INLINE void
halve_row_body (const guchar *above, gsize width, guchar *restrict scratch, guchar *restrict half)
{
  const guchar *below = above + 3 * width;

  for (gsize i = 0; i < 3 * (width - 1); i++)
    scratch[i] = (guint16) (above[i] + above[i + 3] + below[i] + below[i + 3] + 2) >> 2;
#pragma GCC unroll 8
  for (gsize x = 0; x < width / 2; x++)
    memcpy (half + 3 * x, scratch + 6 * x,
            4); /* a single move; the next pixel overwrites the fourth byte */
}

QF_DEFINE_CLONES (halve_row, (const guchar *above, gsize width, guchar *scratch, guchar *half),
                  (above, width, scratch, half))

static void
shrink_row (const guchar *rows, gsize width, int factor, guint16 *restrict sums, guchar *small)
{
  guint share = 65536 / (factor * factor);

  memset (sums, 0, 3 * width * sizeof *sums);
  for (int y = 0; y < factor; y++)
    for (gsize i = 0; i < 3 * width; i++)
      sums[i] += rows[3 * width * y + i];
  for (gsize x = 0; x < width / factor; x++)
    for (int channel = 0; channel < 3; channel++)
      {
        guint sum = 0;

        for (int i = 0; i < factor; i++)
          sum += sums[3 * (factor * x + i) + channel];
        *small++ = (sum * share + 32768) >> 16;
      }
}

guchar *
qf_rgb_shrink (const guchar *rgb, int width, int height, int factor)
{
  gsize length = (gsize) 3 * width;
  gsize small_length = (gsize) 3 * (width / factor);
  guchar *small = g_malloc (small_length * (height / factor) + 1);
  g_autofree void *scratch = g_new0 (guint16, length);

  for (int y = 0; y < height / factor; y++, rgb += factor * length)
    if (factor == 2)
      halve_row (rgb, width, scratch, small + y * small_length);
    else
      shrink_row (rgb, width, factor, scratch, small + y * small_length);
  return small;
}

QF_INLINE void
measure_row_body (const guchar *above, gsize width, guchar *restrict scratch,
                  guchar *restrict ranges)
{
  const guchar *below = above + 3 * width;

  for (gsize i = 0; i < 3 * (width - 1); i++)
    {
      guchar high = MAX (above[i], above[i + 3]), higher = MAX (below[i], below[i + 3]);
      guchar low = MIN (above[i], above[i + 3]), lower = MIN (below[i], below[i + 3]);

      scratch[i] = MAX (high, higher) - MIN (low, lower);
    }
  for (gsize x = 0; x < width - 1; x++)
    {
      guchar range = MAX (scratch[3 * x], scratch[3 * x + 1]);

      ranges[x] = MAX (range, scratch[3 * x + 2]);
    }
}

QF_DEFINE_CLONES (measure_row, (const guchar *above, gsize width, guchar *scratch, guchar *ranges),
                  (above, width, scratch, ranges))

void
qf_rgb_measure_edges (const guchar *rgb, int width, int height, guchar *ranges)
{
  g_autofree guchar *scratch = g_malloc0 ((gsize) 3 * width);

  for (gsize y = 0; y + 1 < (gsize) height; y++)
    measure_row (rgb + 3 * y * width, width, scratch, ranges + y * (width - 1));
}

QF_INLINE void
blend_pixels_body (const guchar *rgb, gsize n_pixels, QfChannelWeights blend,
                   guchar *restrict values)
{
  for (gsize i = 0; i < n_pixels; i++)
    values[i] = (guint16) (blend.red * rgb[3 * i] + blend.green * rgb[3 * i + 1] +
                           blend.blue * rgb[3 * i + 2] + 256 * blend.offset) >>
                8;
}

QF_DEFINE_CLONES (blend_pixels,
                  (const guchar *rgb, gsize n_pixels, QfChannelWeights blend, guchar *values),
                  (rgb, n_pixels, blend, values))

void
qf_rgb_blend (const guchar *rgb, gsize n_pixels, QfChannelWeights blend, guchar *values)
{
  blend_pixels (rgb, n_pixels, blend, values);
}
