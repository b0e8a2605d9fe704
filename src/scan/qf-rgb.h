#pragma once

#include <glib.h>

/* Operations on every pixel of a picture that has three bytes a pixel and no padding between
 * rows. */

/* Converts a colour to a byte: @offset plus the weighted channels. The weights are in 256ths. */
typedef struct
{
  gint16 red, green, blue, offset;
} QfChannelWeights;

/* Each pixel of the result is the mean of @factor by @factor pixels. Leftover rows and columns are
 * dropped. */
guchar *qf_rgb_shrink (const guchar *rgb, int width, int height, int factor);
/* For each square of four pixels, the range of the channel that varies most. @ranges has a row and
 * a column less than the picture. */
void qf_rgb_measure_edges (const guchar *rgb, int width, int height, guchar *ranges);
void qf_rgb_blend (const guchar *rgb, gsize n_pixels, QfChannelWeights blend, guchar *values);
