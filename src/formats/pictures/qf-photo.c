#include "qf-photo.h"

#include <string.h>

#include "qf-control.h"

#define WHITE 255

struct _QfPhoto
{
  QfSize size;
  guchar *shades;
};

/* Turns a part of a photo into a part of a grid, a row at a time. */
typedef struct
{
  const QfPhoto *photo;
  QfRect from, to;
  guint32 *column_sums; /* one for each pixel of a row of @from */
  float *shades;        /* one for each cell of a row of @to */
  float *errors[2];     /* what dithering owes this row and the next, with a spare at each end */
} Resampler;

QfPhoto *
qf_photo_new_take (QfSize size, guchar *shades)
{
  QfPhoto *self = g_new (QfPhoto, 1);

  *self = (QfPhoto){ size, shades };
  return self;
}

void
qf_photo_free (QfPhoto *self)
{
  g_free (self->shades);
  g_free (self);
}

QfSize
qf_photo_get_size (const QfPhoto *self)
{
  return self->size;
}

gboolean
qf_photo_has_greys (const QfPhoto *self)
{
  for (gsize i = 0; i < (gsize) self->size.rows * self->size.columns; i++)
    if (self->shades[i] != 0 && self->shades[i] != WHITE)
      return TRUE;
  return FALSE;
}

/* The largest rectangle of @shape's proportions that lies in the middle of @frame. */
static QfRect
centre_within (QfSize frame, QfSize shape)
{
  QfSize size = frame;

  if (frame.rows * shape.columns > frame.columns * shape.rows)
    size.rows = MAX ((frame.columns * shape.rows + shape.columns / 2) / shape.columns, 1);
  else
    size.columns = MAX ((frame.rows * shape.columns + shape.rows / 2) / shape.rows, 1);
  return (QfRect){ (frame.rows - size.rows) / 2, (frame.columns - size.columns) / 2, size.rows,
                   size.columns };
}

/* How much of @pixel lies under @cell, when @n_pixels are stretched over @n_cells. The unit makes
 * it a whole number, so the means are exact: a pixel is @n_cells long, and a cell @n_pixels. */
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
      const guchar *pixels =
          self->photo->shades + (gsize) (from.row + y) * self->photo->size.columns + from.column;

      for (int x = 0; x < from.columns; x++)
        sums[x] += weight * pixels[x];
    }
}

/* Sets the shades of a row of cells, from 0 for black to 1 for white. */
static void
average_row (Resampler *self, int row)
{
  QfRect from = self->from;
  gint64 white = (gint64) WHITE * from.rows * from.columns;
  int x = 0;

  sum_columns (self, row);
  for (int column = 0; column < self->to.columns; column++)
    {
      gint64 sum = 0;
      int weight;

      for (; (weight = overlap (x, from.columns, column, self->to.columns)) > 0; x++)
        sum += (gint64) weight * self->column_sums[x];
      /* The last pixel may reach under the next cell too. */
      x -= x * self->to.columns > (column + 1) * from.columns;
      self->shades[column] = (double) sum / white;
    }
}

/* Floyd and Steinberg's method: each cell passes its error on to those not yet decided. Rows go
 * to and fro, which leaves fewer streaks. */
static void
dither_row (Resampler *self, int row)
{
  int n_cells = self->to.columns;
  int step = row % 2 == 0 ? 1 : -1;
  float *here = self->errors[row % 2] + 1;
  float *below = self->errors[1 - row % 2] + 1;

  memset (below - 1, 0, (n_cells + 2) * sizeof *below);
  for (int x = step > 0 ? 0 : n_cells - 1; x >= 0 && x < n_cells; x += step)
    {
      float wanted = self->shades[x] + here[x];
      float error;

      self->shades[x] = wanted < 0.5F ? 0 : 1;
      error = (wanted - self->shades[x]) / 16;
      here[x + step] += 7 * error;
      below[x - step] += 3 * error;
      below[x] += 5 * error;
      below[x + step] += error;
    }
}

static void
print_row (const Resampler *self, const QfImportOptions *options, guint64 *words)
{
  float threshold = options->dither ? 0.5 : options->threshold;
  guint64 invert = options->invert != FALSE;

  for (int i = 0, column = self->to.column; i < self->to.columns; i++, column++)
    words[column / 64] |= ((self->shades[i] < threshold) ^ invert) << (column % 64);
}

QfGrid *
qf_photo_to_grid (const QfPhoto *self, const QfImportOptions *options, QfControl *control,
                  GError **error)
{
  QfSize size = options->size;
  QfFit fit = options->fit;
  QfRect from = centre_within (self->size, fit == QF_FIT_CROP ? size : self->size);
  QfRect to = centre_within (size, fit == QF_FIT_PAD ? self->size : size);
  g_autofree guint32 *column_sums = g_new (guint32, from.columns);
  g_autofree float *shades = g_new (float, to.columns);
  g_autofree float *errors = g_new0 (float, 2 * (to.columns + 2));
  Resampler resampler = {
    self, from, to, column_sums, shades, { errors, errors + to.columns + 2 }
  };
  g_autoptr (QfGrid) cells = qf_grid_new (size);

  for (int row = 0; row < to.rows; row++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return NULL;

      qf_control_post_progress (control, (double) row / to.rows, -1);
      average_row (&resampler, row);
      if (options->dither)
        dither_row (&resampler, row);
      print_row (&resampler, options, qf_grid_edit_row (cells, to.row + row));
    }
  return g_steal_pointer (&cells);
}
