#include "qf-raster.h"

#include <string.h>

#include "qf-rgb.h"

/* With this limit, a phone screenshot keeps its size, and a 4K screenshot is halved. */
#define MAX_PIXELS 2600000

/* The sum of this many pixels fits in 16 bits. A larger box is added up in pieces. That is rare,
 * and costs less than the cache misses of a table twice as large. */
#define PIECE_AREA 256

/* Slightly over 0.5, so that rounding errors never skip a line of pixels between two adjacent
 * boxes. */
#define ROUNDING 0.501

#define RED_SCALE 0.85F
#define BLUE_SCALE 0.65F
#define FACE_DEPTH 2

/* A vector that processes the three channels at once. The fourth lane holds the next value in
 * memory, and is unused. */
typedef guint16 Sums __attribute__ ((vector_size (8), aligned (2), may_alias));
typedef gint32 Totals __attribute__ ((vector_size (16)));
typedef float Channels __attribute__ ((vector_size (16)));

static void
add_up (QfRaster *self)
{
  const guchar *pixel = g_bytes_get_data (self->rgb, NULL);
  gsize stride = (gsize) 3 * (self->width + 1);

  self->sums = g_new (guint16, stride * (self->height + 1) + 1);
  memset (self->sums, 0, (stride + 1) * sizeof *self->sums);
  for (int y = 0; y < self->height; y++)
    {
      const guint16 *above = self->sums + y * stride;
      guint16 *sums = self->sums + (y + 1) * stride;
      Sums row = { 0 };

      *(Sums *) sums = row;
      for (gsize i = 3; i < stride; i += 3, pixel += 3)
        {
          row += (Sums){ pixel[0], pixel[1], pixel[2] };
          *(Sums *) (sums + i) = *(const Sums *) (above + i) + row;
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
  float share; /* 1 / (end - start) */
} Span;

static inline Span
get_span (double centre, double length, int limit)
{
  double half = MAX (length, 1) / 2;
  int start = CLAMP (centre - half + ROUNDING, 0, limit - 1);
  int end = CLAMP (centre + half + ROUNDING, start + 1, limit);

  return (Span){ start, end, 1.0F / (end - start) };
}

static inline QfScanColor
to_tone (Channels rgb)
{
  static const Channels of_red = { 0.3F, RED_SCALE * 0.7F, BLUE_SCALE * -0.3F };
  static const Channels of_green = { 0.59F, RED_SCALE * -0.59F, BLUE_SCALE * -0.59F };
  static const Channels of_blue = { 0.11F, RED_SCALE * -0.11F, BLUE_SCALE * 0.89F };
  Channels tone = rgb[0] * of_red + rgb[1] * of_green + rgb[2] * of_blue;

  return (QfScanColor){ tone[0], tone[1], tone[2] };
}

static inline const guint16 *
get_sums (const QfRaster *self, int y)
{
  return self->sums + (gsize) 3 * (self->width + 1) * y;
}

static inline Channels
add_piece (const guint16 *top, const guint16 *bottom, gsize left, gsize right)
{
  Sums sums = *(const Sums *) (bottom + 3 * right) - *(const Sums *) (bottom + 3 * left) -
              *(const Sums *) (top + 3 * right) + *(const Sums *) (top + 3 * left);

  return __builtin_convertvector(__builtin_convertvector(sums, Totals), Channels);
}

QfScanColor
qf_raster_average (const QfRaster *self, QfPoint centre, QfPoint size)
{
  Span x = get_span (centre.x, size.x, self->width);
  Span y = get_span (centre.y, size.y, self->height);
  int n_rows = MIN (y.end - y.start, PIECE_AREA);
  int n_columns = PIECE_AREA / n_rows;
  Channels sum = { 0 };

  for (int top = y.start; top < y.end; top += n_rows)
    for (int left = x.start; left < x.end; left += n_columns)
      sum += add_piece (get_sums (self, top), get_sums (self, MIN (top + n_rows, y.end)), left,
                        MIN (left + n_columns, x.end));
  return to_tone (sum * (x.share * y.share));
}

/* A fast path for boxes of at most PIECE_AREA pixels, which computes each row's and column's span
 * once. */
static void
average_upright (const QfRaster *self, const QfLattice *lattice, QfPoint size, QfScanColor *tones)
{
  QfPoint first = qf_lattice_get_centre (lattice, (QfCell){ 0, 0 });
  QfPoint second = qf_lattice_get_centre (lattice, (QfCell){ 1, 1 });
  int n_columns = lattice->size.columns;
  Span *columns = g_newa (Span, n_columns);

  for (int i = 0; i < n_columns; i++)
    columns[i] = get_span (first.x + i * (second.x - first.x), size.x, self->width);
  for (int row = 0; row < lattice->size.rows; row++)
    {
      Span y = get_span (first.y + row * (second.y - first.y), size.y, self->height);
      const guint16 *top = get_sums (self, y.start);
      const guint16 *bottom = get_sums (self, y.end);

      for (const Span *x = columns; x < columns + n_columns; x++)
        *tones++ = to_tone (add_piece (top, bottom, x->start, x->end) * (x->share * y.share));
    }
}

void
qf_raster_average_cells (const QfRaster *self, const QfLattice *lattice, QfPoint size,
                         QfScanColor *tones)
{
  if (qf_lattice_is_upright (lattice) && (size.x + 1) * (size.y + 1) <= PIECE_AREA)
    average_upright (self, lattice, size, tones);
  else
    for (int row = 0; row < lattice->size.rows; row++)
      for (int column = 0; column < lattice->size.columns; column++)
        *tones++ = qf_raster_average (
            self, qf_lattice_get_centre (lattice, (QfCell){ row, column }), size);
}

QfScanColor
qf_scan_color_from_rgb (guint32 rgb)
{
  return to_tone ((Channels){ rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff });
}

guint32
qf_scan_color_to_rgb (QfScanColor tone)
{
  float red = tone.light + tone.red / RED_SCALE;
  float blue = tone.light + tone.blue / BLUE_SCALE;
  float channels[] = { red, (tone.light - 0.3F * red - 0.11F * blue) / 0.59F, blue };
  guint32 rgb = 0;

  for (int i = 0; i < 3; i++)
    rgb = rgb << 8 | (guint32) CLAMP (channels[i] + 0.5F, 0, 255);
  return rgb;
}

/* Runs a few iterations of Weiszfeld's algorithm, from the mean towards the geometric median.
 * Stopping early keeps the result stable when two colours each cover about half. */
QfScanColor
qf_scan_color_median (const QfScanColor *tones, int n_tones)
{
  QfScanColor median = { 0 };
  float moved = G_MAXFLOAT;

  for (int i = 0; i < n_tones; i++)
    qf_scan_color_add (&median, tones[i], 1.0F / n_tones);
  for (int step = 0; step < 5 && moved > QF_SCAN_COLOR_NOISE / 8; step++)
    {
      QfScanColor sum = { 0 }, next = { 0 };
      float total = 0;

      for (int i = 0; i < n_tones; i++)
        {
          float weight = 1 / (qf_scan_color_distance (tones[i], median) + 2);

          qf_scan_color_add (&sum, tones[i], weight);
          total += weight;
        }
      qf_scan_color_add (&next, sum, 1 / total);
      moved = qf_scan_color_distance (next, median);
      median = next;
    }
  return median;
}

QfScanColor
qf_patch_get_colour (const QfCellSamples *self, int depth)
{
  QfScanColor tones[QF_PATCH_AREA];
  int side = QF_PATCH_SIDE - 2 * depth;

  for (int row = 0; row < side; row++)
    memcpy (tones + row * side, self->samples + (depth + row) * QF_PATCH_SIDE + depth,
            side * sizeof *tones);
  return qf_scan_color_median (tones, side * side);
}

void
qf_patch_append_samples (const QfCellSamples *self, int depth, GArray *tones)
{
  for (int row = depth; row < QF_PATCH_SIDE - depth; row++)
    g_array_append_vals (tones, self->samples + row * QF_PATCH_SIDE + depth,
                         QF_PATCH_SIDE - 2 * depth);
}

void
qf_patch_summarize (QfCellSamples *self)
{
  QfScanColor face = qf_patch_get_colour (self, FACE_DEPTH);
  float distances[QF_PATCH_AREA];
  float all = 0, inner = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    all += distances[i] = qf_scan_color_distance (self->samples[i], face);
  for (int row = 1; row < QF_PATCH_SIDE - 1; row++)
    for (int column = 1; column < QF_PATCH_SIDE - 1; column++)
      inner += distances[row * QF_PATCH_SIDE + column];

  self->face = face;
  self->unevenness = inner / ((QF_PATCH_SIDE - 2) * (QF_PATCH_SIDE - 2));
  self->outline = all / QF_PATCH_AREA;
}

void
qf_raster_sample (const QfRaster *self, const QfLattice *lattice, QfCell cell, QfCellSamples *patch)
{
  QfLattice one = qf_lattice_take (lattice, (QfRect){ cell.row, cell.column, 1, 1 });
  QfLattice samples = qf_lattice_divide (&one, (QfSize){ QF_PATCH_SIDE, QF_PATCH_SIDE });

  qf_raster_average_cells (self, &samples, qf_lattice_get_pitch (&samples), patch->samples);
  qf_patch_summarize (patch);
}

float
qf_patch_distance (const QfCellSamples *a, const QfCellSamples *b, int depth)
{
  int side = QF_PATCH_SIDE - 2 * depth;
  float sum = 0;

  for (int row = depth; row < depth + side; row++)
    for (int i = row * QF_PATCH_SIDE + depth, end = i + side; i < end; i++)
      sum += qf_scan_color_distance (a->samples[i], b->samples[i]);
  return sum / (side * side);
}

gboolean
qf_patch_resembles (const QfCellSamples *self, const QfCellSamples *model)
{
  return model->outline > QF_SCAN_COLOR_NOISE / 2 &&
         qf_scan_color_distance (self->face, model->face) <=
             4 * QF_SCAN_COLOR_NOISE + model->unevenness &&
         qf_patch_distance (self, model, 0) < 0.45F * model->outline;
}

gboolean
qf_patch_is_flat (const QfCellSamples *self)
{
  return self->unevenness < QF_SCAN_COLOR_NOISE;
}
