#include "qf-raster.h"

#include <string.h>

/* A phone's screen stays as it is, and a 4K screen is halved. */
#define MAX_PIXELS 2600000

#define RED_SCALE 0.85F
#define BLUE_SCALE 0.65F
#define FACE_DEPTH 2

guchar *
qf_rgb_shrink (const guchar *rgb, int width, int height, int factor)
{
  gsize length = (gsize) 3 * (width / factor);
  guchar *small = g_malloc (length * (height / factor));
  g_autofree guint16 *sums = g_new (guint16, 3 * width);
  guint share = 65536 / (factor * factor);

  for (int y = 0; y < height / factor; y++)
    {
      guchar *to = small + y * length;
      const guint16 *from = sums;

      memset (sums, 0, sizeof *sums * 3 * width);
      for (int i = 0; i < factor; i++)
        {
          const guchar *row = rgb + (gsize) 3 * width * (y * factor + i);

          for (int x = 0; x < 3 * width; x++)
            sums[x] += row[x];
        }
      for (const guchar *end = to + length; to < end; to += 3)
        {
          guint red = 0, green = 0, blue = 0;

          for (int i = 0; i < factor; i++, from += 3)
            {
              red += from[0];
              green += from[1];
              blue += from[2];
            }
          to[0] = (red * share + 32768) >> 16;
          to[1] = (green * share + 32768) >> 16;
          to[2] = (blue * share + 32768) >> 16;
        }
    }
  return small;
}

static void
add_up (QfRaster *self)
{
  const guchar *pixel = g_bytes_get_data (self->rgb, NULL);
  gsize stride = (gsize) 3 * (self->width + 1);

  self->sums = g_new0 (guint32, stride * (self->height + 1));
  for (int y = 0; y < self->height; y++)
    {
      const guint32 *above = self->sums + y * stride + 3;
      guint32 *sum = self->sums + (y + 1) * stride + 3;
      guint32 red = 0, green = 0, blue = 0;

      for (int x = 0; x < self->width; x++, pixel += 3, above += 3, sum += 3)
        {
          sum[0] = above[0] + (red += pixel[0]);
          sum[1] = above[1] + (green += pixel[1]);
          sum[2] = above[2] + (blue += pixel[2]);
        }
    }
}

QfRaster *
qf_raster_new (const QfPhoto *photo)
{
  QfSize size = qf_photo_get_size (photo);
  int shrink = ceil (sqrt ((double) size.rows * size.columns / MAX_PIXELS));
  QfRaster *self = g_new (QfRaster, 1);

  *self = (QfRaster){ size.columns / shrink, size.rows / shrink, shrink };
  if (shrink == 1)
    self->rgb = g_bytes_ref (qf_photo_get_pixels (photo));
  else
    self->rgb = g_bytes_new_take (
        qf_rgb_shrink (qf_photo_get_row (photo, 0), size.columns, size.rows, shrink),
        (gsize) 3 * self->width * self->height);
  add_up (self);
  return self;
}

void
qf_raster_free (QfRaster *self)
{
  g_bytes_unref (self->rgb);
  g_free (self->sums);
  g_free (self);
}

gboolean
qf_raster_contains (const QfRaster *self, QfPoint point)
{
  return point.x >= 0 && point.x <= self->width && point.y >= 0 && point.y <= self->height;
}

typedef struct
{
  int start, end;
} Span;

static inline Span
get_span (double centre, double length, int limit)
{
  double half = MAX (length, 1) / 2;
  int start = CLAMP (centre - half + 0.5, 0, limit - 1);

  return (Span){ start, CLAMP (centre + half + 0.5, start + 1, limit) };
}

static inline QfTone
to_tone (float red, float green, float blue)
{
  float light = 0.3F * red + 0.59F * green + 0.11F * blue;

  return (QfTone){ light, RED_SCALE * (red - light), BLUE_SCALE * (blue - light) };
}

QfTone
qf_raster_average (const QfRaster *self, QfPoint centre, QfPoint size)
{
  Span x = get_span (centre.x, size.x, self->width);
  Span y = get_span (centre.y, size.y, self->height);
  const guint32 *top = self->sums + (gsize) 3 * (self->width + 1) * y.start;
  const guint32 *bottom = self->sums + (gsize) 3 * (self->width + 1) * y.end;
  float share = 1.0F / ((x.end - x.start) * (y.end - y.start));
  float rgb[3];

  for (int i = 0; i < 3; i++)
    rgb[i] = share * (bottom[3 * x.end + i] - bottom[3 * x.start + i] - top[3 * x.end + i] +
                      top[3 * x.start + i]);
  return to_tone (rgb[0], rgb[1], rgb[2]);
}

QfTone
qf_tone_from_rgb (guint32 rgb)
{
  return to_tone (rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
}

guint32
qf_tone_to_rgb (QfTone tone)
{
  float red = tone.light + tone.red / RED_SCALE;
  float blue = tone.light + tone.blue / BLUE_SCALE;
  float channels[] = { red, (tone.light - 0.3F * red - 0.11F * blue) / 0.59F, blue };
  guint32 rgb = 0;

  for (int i = 0; i < 3; i++)
    rgb = rgb << 8 | (guint32) CLAMP (channels[i] + 0.5F, 0, 255);
  return rgb;
}

/* A few of Weiszfeld's steps from the mean towards the geometric median. Stopping early keeps the
 * result steady where two colours have about half each. */
QfTone
qf_tone_median (const QfTone *tones, int n_tones)
{
  QfTone median = { 0 };

  for (int step = 0; step < 6; step++)
    {
      QfTone sum = { 0 };
      float total = 0;

      for (int i = 0; i < n_tones; i++)
        {
          float weight = step == 0 ? 1 : 1 / (qf_tone_distance (tones[i], median) + 2);

          qf_tone_add (&sum, tones[i], weight);
          total += weight;
        }
      median = (QfTone){ 0 };
      qf_tone_add (&median, sum, 1 / total);
    }
  return median;
}

QfTone
qf_patch_get_colour (const QfPatch *self, int depth)
{
  QfTone tones[QF_PATCH_AREA];
  int side = QF_PATCH_SIDE - 2 * depth;

  for (int row = 0; row < side; row++)
    memcpy (tones + row * side, self->samples + (depth + row) * QF_PATCH_SIDE + depth,
            side * sizeof *tones);
  return qf_tone_median (tones, side * side);
}

void
qf_patch_summarize (QfPatch *self)
{
  float sum = 0;

  self->face = qf_patch_get_colour (self, FACE_DEPTH);
  for (int row = 1; row < QF_PATCH_SIDE - 1; row++)
    for (int column = 1; column < QF_PATCH_SIDE - 1; column++)
      sum += qf_tone_distance (self->samples[row * QF_PATCH_SIDE + column], self->face);
  self->relief = sum / ((QF_PATCH_SIDE - 2) * (QF_PATCH_SIDE - 2));
}

void
qf_raster_sample (const QfRaster *self, const QfLattice *lattice, QfCell cell, QfPatch *patch)
{
  QfLattice one = qf_lattice_take (lattice, (QfRect){ cell.row, cell.column, 1, 1 });
  QfPoint pitch = qf_lattice_get_pitch (&one);
  QfPoint size = { pitch.x / QF_PATCH_SIDE, pitch.y / QF_PATCH_SIDE };

  for (int row = 0; row < QF_PATCH_SIDE; row++)
    for (int column = 0; column < QF_PATCH_SIDE; column++)
      patch->samples[row * QF_PATCH_SIDE + column] = qf_raster_average (
          self,
          qf_lattice_locate (&one, (column + 0.5) / QF_PATCH_SIDE, (row + 0.5) / QF_PATCH_SIDE),
          size);
  qf_patch_summarize (patch);
}

float
qf_patch_distance (const QfPatch *a, const QfPatch *b, int depth)
{
  int side = QF_PATCH_SIDE - 2 * depth;
  float sum = 0;

  for (int row = depth; row < depth + side; row++)
    for (int i = row * QF_PATCH_SIDE + depth, end = i + side; i < end; i++)
      sum += qf_tone_distance (a->samples[i], b->samples[i]);
  return sum / (side * side);
}

gboolean
qf_patch_resembles (const QfPatch *self, const QfPatch *model)
{
  float outline = 0;

  if (qf_tone_distance (self->face, model->face) > 4 * QF_TONE_NOISE + model->relief)
    return FALSE;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    outline += qf_tone_distance (model->samples[i], model->face) / QF_PATCH_AREA;
  return outline > QF_TONE_NOISE / 2 && qf_patch_distance (self, model, 0) < 0.45F * outline;
}

gboolean
qf_patch_is_flat (const QfPatch *self)
{
  return self->relief < QF_TONE_NOISE;
}
