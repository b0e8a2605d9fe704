#pragma once

#include "qf-transform.h"

#define QF_PHOTO_MAX_PIXELS 100000000
#define QF_PHOTO_DEFAULT_THRESHOLD 0.5

/* A decoded picture in shades of grey, upright and over white. It never changes. */
typedef struct _QfPhoto QfPhoto;

/* How a photo becomes a grid. */
typedef struct
{
  QfSize size;
  QfFit fit;        /* a photo is always scaled: to lie inside, to cover, or stretched */
  double threshold; /* 0 to 1; what is darker becomes black */
  gboolean dither;
  gboolean invert;
} QfImportOptions;

/* Takes @shades: a byte for each pixel, row by row, from 0 for black to 255 for white. */
QfPhoto *qf_photo_new_take (QfSize size, guchar *shades);
void qf_photo_free (QfPhoto *self);
QfSize qf_photo_get_size (const QfPhoto *self);
gboolean qf_photo_has_greys (const QfPhoto *self);

/* Each cell is the mean of the pixels under it. The photo is centred, and a margin stays white.
 * Fails only when cancelled. */
QfGrid *qf_photo_to_grid (const QfPhoto *self, const QfImportOptions *options, QfControl *control,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfPhoto, qf_photo_free)
