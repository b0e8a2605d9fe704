#include "qf-contrast.h"

#include <math.h>

#define N_LEVELS 256
/* A picture with a smaller range of grey levels counts as one colour, because stretching the range
 * would only amplify noise. */
#define MIN_RANGE 24
/* Each histogram count is limited to this multiple of the average count, so a uniform background
 * stays uniform. */
#define MAX_LEVEL_WEIGHT 4.0
/* Details smaller than about this fraction of the picture's side are sharpened. */
#define DETAIL_SHARE (1.0 / 32)
#define DETAIL_GAIN 1.5F
/* Makes nearly black and nearly white areas solid, where dithering would scatter dots. */
#define FINAL_GAIN 1.25F

static int
get_level (float shade)
{
  return (int) lroundf (shade * (N_LEVELS - 1));
}

/* Histogram equalisation: spreads the shades evenly from black to white. Returns FALSE, and changes
 * nothing, if the picture is almost one colour. */
static gboolean
equalise (float *shades, gsize n_pixels)
{
  double counts[N_LEVELS] = { 0 }, ranks[N_LEVELS], sum = 0;
  int darkest = N_LEVELS - 1, lightest = 0;

  for (gsize i = 0; i < n_pixels; i++)
    {
      int level = get_level (shades[i]);

      counts[level]++;
      darkest = MIN (darkest, level);
      lightest = MAX (lightest, level);
    }
  if (lightest - darkest < MIN_RANGE)
    return FALSE;

  for (int level = 0; level < N_LEVELS; level++)
    {
      double weight = MIN (counts[level], MAX_LEVEL_WEIGHT * (double) n_pixels / N_LEVELS);

      ranks[level] = sum + weight / 2;
      sum += weight;
    }
  for (gsize i = 0; i < n_pixels; i++)
    shades[i] =
        (ranks[get_level (shades[i])] - ranks[darkest]) / (ranks[lightest] - ranks[darkest]);
  return TRUE;
}

/* Averages each row of @from over a moving window, and stores it as a column of @to. */
static void
blur_and_transpose (const float *from, float *to, QfSize size, int radius)
{
  int last = size.columns - 1;

  for (gsize row = 0; row < (gsize) size.rows; row++, from += size.columns)
    {
      double sum = 0;

      for (int x = -radius; x < radius; x++)
        sum += from[CLAMP (x, 0, last)];
      for (int x = 0; x <= last; x++)
        {
          sum += from[MIN (x + radius, last)];
          to[(gsize) x * size.rows + row] = sum / (2 * radius + 1);
          sum -= from[MAX (x - radius, 0)];
        }
    }
}

static void
blur (float *shades, QfSize size, int radius)
{
  g_autofree float *transposed = g_new0 (float, (gsize) size.rows *size.columns);

  blur_and_transpose (shades, transposed, size, radius);
  blur_and_transpose (transposed, shades, (QfSize){ size.columns, size.rows }, radius);
}

void
qf_enhance_contrast (float *shades, QfSize size, int enlargement)
{
  gsize n_pixels = (gsize) size.rows * size.columns;
  g_autofree float *blurred = NULL;

  /* Without this blur, sharpening would emphasise the square edges of enlarged pixels. */
  if (enlargement > 1)
    blur (shades, size, enlargement / 2);
  if (!equalise (shades, n_pixels))
    return;

  /* An unsharp mask: each pixel moves away from the average around it. */
  blurred = g_memdup2 (shades, n_pixels * sizeof (float));
  blur (blurred, size, (int) (DETAIL_SHARE * MAX (size.rows, size.columns)));
  for (gsize i = 0; i < n_pixels; i++)
    {
      float sharpened = shades[i] + DETAIL_GAIN * (shades[i] - blurred[i]);

      shades[i] = CLAMP (0.5F + FINAL_GAIN * (sharpened - 0.5F), 0, 1);
    }
}
