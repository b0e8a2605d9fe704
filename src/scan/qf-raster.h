#pragma once

#include <math.h>

#include "qf-lattice.h"
#include "qf-photo.h"

/* A colour as lightness (0 to 255), redness and blueness, scaled so that Euclidean distance
 * approximates the perceived difference. */
typedef struct
{
  float light, red, blue;
} QfScanColor;

/* Colours that are closer than this differ only by noise. */
#define QF_SCAN_COLOR_NOISE 4.0F

/* A photo, shrunk to about the size of a laptop's screen, with a table that gives the mean colour
 * of any box quickly. It is immutable. */
typedef struct
{
  int width, height;
  int shrink; /* photo pixels per raster pixel, along each axis */
  GBytes *rgb;
  /* The summed-area table: for each channel, the sum above and left of each corner, modulo 2¹⁶. */
  guint16 *sums;
} QfRaster;

#define QF_PATCH_SIDE 12
#define QF_PATCH_AREA (QF_PATCH_SIDE * QF_PATCH_SIDE)

/* One cell of a lattice, resampled to a fixed size. */
typedef struct
{
  QfScanColor samples[QF_PATCH_AREA];
  QfScanColor face; /* the median colour, which a number or a pointer does not change */
  float unevenness; /* the inner samples' mean distance from the median colour */
  float outline;    /* like unevenness, but including the outermost samples */
} QfCellSamples;

QfRaster *qf_raster_new (const QfPhoto *photo);
void qf_raster_free (QfRaster *self);

gboolean qf_raster_contains (const QfRaster *self, QfPoint point);
/* The mean colour of a box of at least one pixel. Outside the picture it uses the nearest
 * pixels. */
QfScanColor qf_raster_average (const QfRaster *self, QfPoint centre, QfPoint size);
/* Like qf_raster_average(), for the centre of each cell of @lattice, in reading order. */
void qf_raster_average_cells (const QfRaster *self, const QfLattice *lattice, QfPoint size,
                              QfScanColor *tones);
void qf_raster_sample (const QfRaster *self, const QfLattice *lattice, QfCell cell,
                       QfCellSamples *patch);

/* How many samples lie between sample @index and the edge of its patch. */
static inline int
qf_patch_get_depth (int index)
{
  int row = index / QF_PATCH_SIDE;
  int column = index % QF_PATCH_SIDE;

  return MIN (MIN (row, column), QF_PATCH_SIDE - 1 - MAX (row, column));
}

/* The median colour of the samples that lie at least @depth inside. */
QfScanColor qf_patch_get_colour (const QfCellSamples *self, int depth);
/* Appends the samples that lie at least @depth inside to @tones, an array of QfScanColor. */
void qf_patch_append_samples (const QfCellSamples *self, int depth, GArray *tones);
/* Computes the other fields from the samples. */
void qf_patch_summarize (QfCellSamples *self);
/* The mean distance between the samples that lie at least @depth inside. */
float qf_patch_distance (const QfCellSamples *a, const QfCellSamples *b, int depth);
/* Whether @self has the outline and the colours of @model, which must have an outline. */
gboolean qf_patch_resembles (const QfCellSamples *self, const QfCellSamples *model);
/* Whether the patch has one colour, or only a slight gradient. */
gboolean qf_patch_is_flat (const QfCellSamples *self);

/* The geometric median of @tones. */
QfScanColor qf_scan_color_median (const QfScanColor *tones, int n_tones);
/* These convert from and to 0xrrggbb. */
QfScanColor qf_scan_color_from_rgb (guint32 rgb);
guint32 qf_scan_color_to_rgb (QfScanColor tone);

static inline float
qf_scan_color_distance (QfScanColor a, QfScanColor b)
{
  return sqrtf ((a.light - b.light) * (a.light - b.light) + (a.red - b.red) * (a.red - b.red) +
                (a.blue - b.blue) * (a.blue - b.blue));
}

static inline void
qf_scan_color_add (QfScanColor *sum, QfScanColor tone, float weight)
{
  *sum = (QfScanColor){ sum->light + weight * tone.light, sum->red + weight * tone.red,
                        sum->blue + weight * tone.blue };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRaster, qf_raster_free)
