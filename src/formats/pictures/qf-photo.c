#include "qf-photo.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "qf-contrast.h"
#include "qf-control.h"
#include "qf-cpu.h"
#include "qf-text-header.h"

#define WHITE 255
#define CHUNK 256
/* The maximum side of a prepared photo, which limits the memory needed to enhance it. */
#define MAX_PREPARED_SIDE 2048

/* One value for each threshold. Each dithered cell depends on the previous cell, so processing a
 * vector of thresholds takes no longer than processing one threshold. */
typedef float Floats __attribute__ ((vector_size (QF_PHOTO_N_THRESHOLDS * sizeof (float))));
typedef guint32 Masks __attribute__ ((vector_size (sizeof (Floats))));

struct _QfPhoto
{
  QfSize size;
  GBytes *rgb;
};

/* Turns a part of a photo into a part of a grid, a row at a time. */
typedef struct
{
  const QfPhoto *photo;
  QfRect from, to;
  guint32 *column_sums; /* one for each pixel of a row of @from */
  float *shades;        /* one for each cell of a row of @to */
  Floats *errors[2];    /* the dithering error for this row and the next, padded at each end */
  Masks *blacks;        /* all bits are set where a cell of the row is black */
} Resampler;

gboolean
qf_photo_check_limits (QfSize size, GError **error)
{
  if ((gint64) size.rows * size.columns <= QF_PHOTO_MAX_PIXELS)
    return qf_check_grid_limit (size, error);

  g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
               _ ("A picture of %d × %d is past the limit of %d million pixels; only text, PBM "
                  "and one-bit PNG files can be larger"),
               size.rows, size.columns, QF_PHOTO_MAX_PIXELS / 1000000);
  return FALSE;
}

QfPhoto *
qf_photo_new (QfSize size, GBytes *rgb)
{
  QfPhoto *self;

  g_return_val_if_fail (g_bytes_get_size (rgb) >= (gsize) 3 * size.rows * size.columns, NULL);

  self = g_atomic_rc_box_new (QfPhoto);
  *self = (QfPhoto){ size, g_bytes_ref (rgb) };
  return self;
}

QfPhoto *
qf_photo_new_from_grid (const QfGrid *cells, GError **error)
{
  QfSize size = qf_grid_get_size (cells);
  gsize n_pixels = (gsize) size.rows * size.columns;
  g_autoptr (GBytes) bytes = NULL;
  guchar *rgb;

  if (!qf_photo_check_limits (size, error))
    return NULL;

  rgb = g_malloc (3 * n_pixels);
  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      memset (rgb + 3 * ((gsize) row * size.columns + column),
              qf_grid_get (cells, (QfCell){ row, column }) ? 0 : WHITE, 3);
  bytes = g_bytes_new_take (rgb, 3 * n_pixels);
  return qf_photo_new (size, bytes);
}

QfPhoto *
qf_photo_ref (const QfPhoto *self)
{
  return g_atomic_rc_box_acquire ((QfPhoto *) self);
}

static void
clear (gpointer self)
{
  g_bytes_unref (((QfPhoto *) self)->rgb);
}

void
qf_photo_unref (QfPhoto *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

QfSize
qf_photo_get_size (const QfPhoto *self)
{
  return self->size;
}

GBytes *
qf_photo_get_pixels (const QfPhoto *self)
{
  return self->rgb;
}

const guchar *
qf_photo_get_row (const QfPhoto *self, int row)
{
  return (const guchar *) g_bytes_get_data (self->rgb, NULL) + (gsize) 3 * row * self->size.columns;
}

gboolean
qf_photo_has_greys (const QfPhoto *self)
{
  gsize length;
  const guchar *rgb = g_bytes_get_data (self->rgb, &length);

  for (gsize i = 0; i < length; i += 3)
    if (qf_pixel_get_shade (rgb + i) != 0 && qf_pixel_get_shade (rgb + i) != WHITE)
      return TRUE;
  return FALSE;
}

QfRect
qf_centre_within (QfSize frame, QfSize shape)
{
  QfSize size = frame;

  if (frame.rows * shape.columns > frame.columns * shape.rows)
    size.rows = MAX ((frame.columns * shape.rows + shape.columns / 2) / shape.columns, 1);
  else
    size.columns = MAX ((frame.rows * shape.columns + shape.rows / 2) / shape.rows, 1);
  return (QfRect){ (frame.rows - size.rows) / 2, (frame.columns - size.columns) / 2, size.rows,
                   size.columns };
}

/* Returns the length of the overlap of @pixel and @cell, when @n_pixels are stretched over
 * @n_cells. The unit is chosen so that a pixel is @n_cells long and a cell is @n_pixels long, which
 * makes the result an integer. */
static int
overlap (int pixel, int n_pixels, int cell, int n_cells)
{
  return MIN ((pixel + 1) * n_cells, (cell + 1) * n_pixels) -
         MAX (pixel * n_cells, cell * n_pixels);
}

static void
sum_columns (Resampler *self, int row)
{
  QfRect from = self->from;
  guint32 *sums = self->column_sums;
  int weight;

  memset (sums, 0, from.columns * sizeof *sums);
  for (int y = row * from.rows / self->to.rows;
       (weight = overlap (y, from.rows, row, self->to.rows)) > 0; y++)
    {
      const guchar *pixels = qf_photo_get_row (self->photo, from.row + y) + 3 * from.column;

      for (int x = 0; x < from.columns; x++)
        sums[x] += weight * qf_pixel_get_shade (pixels + 3 * x);
    }
}

/* Sets the shades of a row of cells, from 0 for black to 1 for white. */
static void
average_row (Resampler *self, int row)
{
  QfRect from = self->from;
  gint64 white = (gint64) WHITE * from.rows * from.columns;
  int x = 0;

  if (from.rows == self->to.rows && from.columns == self->to.columns)
    {
      const guchar *pixels = qf_photo_get_row (self->photo, from.row + row) + 3 * from.column;

      for (; x < from.columns; x++)
        self->shades[x] = (float) qf_pixel_get_shade (pixels + 3 * x) / WHITE;
      return;
    }

  sum_columns (self, row);
  for (int column = 0; column < self->to.columns; column++)
    {
      gint64 sum = 0;
      int weight;

      for (; (weight = overlap (x, from.columns, column, self->to.columns)) > 0; x++)
        sum += (gint64) weight * self->column_sums[x];
      /* The last pixel may also overlap the next cell. */
      x -= x * self->to.columns > (column + 1) * from.columns;
      self->shades[column] = (double) sum / white;
    }
}

static Floats
choose (Masks condition, Floats if_set, Floats if_clear)
{
  return (Floats) ((condition & (Masks) if_set) | (~condition & (Masks) if_clear));
}

/* Maps each of @thresholds to middle grey, and keeps black and white as they are. */
static Floats
adjust_brightness (float shade, Floats thresholds)
{
  Floats shades = (Floats){ 0 } + shade;
  Masks dark = (Masks) (shades < thresholds);
  Floats range = choose (dark | (Masks) (thresholds >= 1), thresholds, 1 - thresholds);
  Floats distance = choose (dark, shades, 1 - shades) / range / 2;

  return choose (dark, distance, 1 - distance);
}

/* Floyd–Steinberg dithering: each cell passes its error on to the cells not yet decided. Rows
 * alternate in direction, which leaves fewer streaks. */
static void
dither_row (Resampler *self, int row, Floats thresholds)
{
  int n_cells = self->to.columns;
  int step = row % 2 == 0 ? 1 : -1;
  Floats *here = self->errors[row % 2] + 1;
  Floats *below = self->errors[1 - row % 2] + 1;
  Floats zero = { 0 }, carried = zero;

  memset (below - 1, 0, (n_cells + 2) * sizeof *below);
  for (int x = step > 0 ? 0 : n_cells - 1; x >= 0 && x < n_cells; x += step)
    {
      Floats wanted = adjust_brightness (self->shades[x], thresholds) + (here[x] + carried);
      Masks black = (Masks) (wanted < 0.5F);
      Floats error = wanted - choose (black, zero, zero + 1);

      self->blacks[x] = black;
      carried = error * (7.0F / 16);
      below[x - step] += error * (3.0F / 16);
      below[x] += error * (5.0F / 16);
      below[x + step] += error / 16;
    }
}

static void
store_row (const Resampler *self, int row, gboolean invert, GPtrArray *grids)
{
  int end = self->to.column + self->to.columns;

  for (int column = self->to.column; column < end;)
    {
      int start = column - column % 32;
      Masks bits = { 0 };

      for (; column < MIN (start + 32, end); column++)
        bits |= (self->blacks[column - self->to.column] ^ (invert ? G_MAXUINT32 : 0)) &
                1U << column % 32;
      for (guint i = 0; i < grids->len; i++)
        qf_grid_edit_row (grids->pdata[i], self->to.row + row)[start / 64] |= (guint64) bits[i]
                                                                              << start % 64;
    }
}

/* Sets the bit of each pixel whose shade is below @limit. If @invert is 1, the bits are
 * inverted. */
QF_INLINE void
threshold_row_body (const guchar *pixels, gsize n_pixels, guint16 limit, guint8 invert,
                    guint64 *words)
{
  for (gsize start = 0; start < n_pixels; start += CHUNK, words += CHUNK / 64)
    {
      gsize length = MIN (n_pixels - start, CHUNK);
      guint64 eights[CHUNK / 8] = { 0 };
      guint8 *blacks = (guint8 *) eights;

      for (gsize x = 0; x < length; x++)
        blacks[x] = (qf_pixel_get_shade (pixels + 3 * (start + x)) < limit) ^ invert;
      /* The multiplication collects the low bits of eight bytes in the top byte. */
      for (gsize i = 0; 8 * i < length; i++)
        words[i / 8] |= GUINT64_FROM_LE (eights[i]) * 0x0102040810204080 >> 56 << 8 * (i % 8);
    }
}

QF_DEFINE_CLONES (threshold_row,
                  (const guchar *pixels, gsize n_pixels, guint16 limit, guint8 invert,
                   guint64 *words),
                  (pixels, n_pixels, limit, invert, words))

/* The darkest shade, from 0 to 255, that @threshold leaves white. */
static guint16
get_limit (float threshold)
{
  guint16 shade = 0;

  while (shade <= WHITE && (float) shade / WHITE < threshold)
    shade++;
  return shade;
}

static void
resample_row (Resampler *self, const QfImportOptions *options, int row, Floats thresholds,
              GPtrArray *grids)
{
  average_row (self, row);
  if (options->dither)
    dither_row (self, row, thresholds);
  else
    for (int x = 0; x < self->to.columns; x++)
      self->blacks[x] = (Masks) (self->shades[x] < thresholds);
  store_row (self, row, options->invert, grids);
}

static gpointer
new_vectors (int count)
{
  return g_aligned_alloc0 (count, sizeof (Floats), sizeof (Floats));
}

static void
resampler_init (Resampler *self, const QfPhoto *photo, const QfImportOptions *options)
{
  QfRect crop = options->crop.rows > 0 ? options->crop
                                       : (QfRect){ 0, 0, photo->size.rows, photo->size.columns };
  QfSize source = { crop.rows, crop.columns }, size = options->size;
  QfRect from = qf_centre_within (source, options->fit == QF_FIT_CROP ? size : source);
  QfRect to = qf_centre_within (size, options->fit == QF_FIT_PAD ? source : size);

  from.row += crop.row;
  from.column += crop.column;
  *self = (Resampler){ photo,
                       from,
                       to,
                       g_new (guint32, from.columns),
                       g_new (float, to.columns),
                       { new_vectors (to.columns + 2), new_vectors (to.columns + 2) },
                       new_vectors (to.columns) };
}

static void
resampler_clear (Resampler *self)
{
  g_free (self->column_sums);
  g_free (self->shades);
  g_aligned_free (self->errors[0]);
  g_aligned_free (self->errors[1]);
  g_aligned_free (self->blacks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Resampler, resampler_clear)

static QfPhoto *
new_from_shades (const float *shades, QfSize size)
{
  gsize n_pixels = (gsize) size.rows * size.columns;
  guchar *rgb = g_malloc (3 * n_pixels);
  g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, 3 * n_pixels);

  for (gsize i = 0; i < n_pixels; i++)
    memset (rgb + 3 * i, (int) lroundf (shades[i] * WHITE), 3);
  return qf_photo_new (size, bytes);
}

QfPhoto *
qf_photo_prepare (const QfPhoto *self, QfImportOptions *options, QfControl *control, GError **error)
{
  g_auto (Resampler) resampler;
  g_autofree float *shades = NULL;
  QfSize size;

  resampler_init (&resampler, self, options);
  size = (QfSize){ resampler.to.rows, resampler.to.columns };
  if (MAX (size.rows, size.columns) > MAX_PREPARED_SIDE)
    {
      if (!options->enhance)
        return qf_photo_ref (self);
      resampler.to = qf_centre_within ((QfSize){ MAX_PREPARED_SIDE, MAX_PREPARED_SIDE }, size);
      size = (QfSize){ resampler.to.rows, resampler.to.columns };
    }

  shades = g_new0 (float, (gsize) size.rows *size.columns);
  for (int row = 0; row < size.rows; row++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return NULL;
      average_row (&resampler, row);
      memcpy (shades + (gsize) row * size.columns, resampler.shades, size.columns * sizeof (float));
    }
  if (options->enhance)
    qf_enhance_contrast (
        shades, size, MIN (size.rows / resampler.from.rows, size.columns / resampler.from.columns));

  options->enhance = FALSE;
  options->crop = (QfRect){ 0 };
  options->fit = options->fit == QF_FIT_PAD ? QF_FIT_PAD : QF_FIT_SCALE;
  return new_from_shades (shades, size);
}

GPtrArray *
qf_photo_to_grids (const QfPhoto *self, const QfImportOptions *options, const double *thresholds,
                   int n_thresholds, QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) grids = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_grid_unref);
  /* The fast path, which every picture takes when it is first read. */
  gboolean unscaled =
      qf_size_equal (options->size, self->size) && !options->dither && options->crop.rows == 0;
  guint16 limits[QF_PHOTO_N_THRESHOLDS];
  Floats vector = { 0 };
  g_auto (Resampler) resampler = { 0 };

  g_return_val_if_fail (!options->enhance && n_thresholds <= QF_PHOTO_N_THRESHOLDS, NULL);

  for (int i = 0; i < n_thresholds; i++)
    {
      vector[i] = (float) thresholds[i];
      limits[i] = get_limit (vector[i]);
      g_ptr_array_add (grids, qf_grid_new (options->size));
    }
  resampler_init (&resampler, self, options);
  for (int row = 0; row < resampler.to.rows; row++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return NULL;

      qf_control_post_progress (control, (double) row / resampler.to.rows, -1);
      if (!unscaled)
        resample_row (&resampler, options, row, vector, grids);
      for (int i = 0; unscaled && i < n_thresholds; i++)
        threshold_row (qf_photo_get_row (self, row), self->size.columns, limits[i],
                       options->invert != FALSE, qf_grid_edit_row (grids->pdata[i], row));
    }
  return g_steal_pointer (&grids);
}

QfGrid *
qf_photo_to_grid (const QfPhoto *self, const QfImportOptions *options, QfControl *control,
                  GError **error)
{
  QfImportOptions remaining = *options;
  g_autoptr (QfPhoto) photo =
      options->enhance ? qf_photo_prepare (self, &remaining, control, error) : qf_photo_ref (self);
  g_autoptr (GPtrArray) grids =
      photo != NULL ? qf_photo_to_grids (photo, &remaining, &options->threshold, 1, control, error)
                    : NULL;

  return grids != NULL ? g_ptr_array_steal_index (grids, 0) : NULL;
}
