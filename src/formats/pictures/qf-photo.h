#pragma once

#include "qf-cpu.h"
#include "qf-transform.h"
#include "qf-types.h"

#define QF_PHOTO_MAX_PIXELS 100000000
#define QF_PHOTO_DEFAULT_THRESHOLD 0.5
#define QF_PHOTO_N_THRESHOLDS 4

/* A decoded picture: immutable RGB pixels, rotated upright and composited over white. */
typedef struct _QfPhoto QfPhoto;

/* How a photo becomes a grid. */
typedef struct
{
  QfSize size;
  QfFitMode fit;    /* pad fits the photo inside the grid, crop covers the grid, and scale stretches
                       the photo */
  double threshold; /* 0 to 1; darker shades become black, or mostly black if dithered */
  gboolean dither;
  gboolean invert;
  gboolean enhance; /* raise the contrast and sharpen the details first */
  QfRect crop;      /* the part of the photo to use, or zeros for all of it */
} QfImportOptions;

/* The brightness of an RGB pixel from 0 to 255, by the weights of Rec. 601. */
QF_INLINE guint16
qf_pixel_get_shade (const guchar *pixel)
{
  return (guint16) (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2] + 128) >> 8;
}

gboolean qf_photo_check_limits (QfSize size, GError **error);

/* @rgb has three bytes for each pixel, and no padding between the rows. */
QfPhoto *qf_photo_new (QfSize size, GBytes *rgb);
/* Makes a photo with one black or white pixel for each cell. */
QfPhoto *qf_photo_new_from_grid (const QfGrid *cells, GError **error);
QfPhoto *qf_photo_ref (const QfPhoto *self);
void qf_photo_unref (QfPhoto *self);

QfSize qf_photo_get_size (const QfPhoto *self);
GBytes *qf_photo_get_pixels (const QfPhoto *self);
const guchar *qf_photo_get_row (const QfPhoto *self, int row);
gboolean qf_photo_has_greys (const QfPhoto *self);

/* The largest rectangle with the proportions of @shape in the middle of @frame. */
QfRect qf_centre_within (QfSize frame, QfSize shape);

/* Does the slow part of qf_photo_to_grid() once, for a caller that tries many thresholds. Returns a
 * photo that is already cropped, scaled and enhanced, and updates @options to match that photo.
 * Fails only when cancelled. */
QfPhoto *qf_photo_prepare (const QfPhoto *self, QfImportOptions *options, QfControl *control,
                           GError **error);
/* Each cell is the mean shade of the pixels under it. The photo is centred, and a margin stays
 * white. Fails only when cancelled. */
QfGrid *qf_photo_to_grid (const QfPhoto *self, const QfImportOptions *options, QfControl *control,
                          GError **error);
/* Makes a grid for each of up to QF_PHOTO_N_THRESHOLDS @thresholds, in about the time needed for
 * one grid. To enhance the photo, call qf_photo_prepare() first. */
GPtrArray *qf_photo_to_grids (const QfPhoto *self, const QfImportOptions *options,
                              const double *thresholds, int n_thresholds, QfControl *control,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfPhoto, qf_photo_unref)
