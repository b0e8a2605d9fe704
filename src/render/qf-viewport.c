#include "qf-viewport.h"

#include <math.h>

#define MARGIN 8
#define MARGIN_WITHOUT_NUMBERS 4
#define MIN_NUMBER_SIZE 10.5

/* NUMBER_SIZE is relative to the text size. DIGIT_WIDTH and NUMBER_HEIGHT are relative to the size
 * of the numbers. */
#define NUMBER_SIZE 0.7
#define DIGIT_WIDTH 0.67
#define NUMBER_HEIGHT 1.9

#define MAX_CELL_SIZE 160.0
/* Focusing zooms in to LEGIBLE_CELL_SIZE if cells are smaller than MIN_DISTINCT_CELL_SIZE. */
#define MIN_DISTINCT_CELL_SIZE 2.0
#define LEGIBLE_CELL_SIZE 16.0

/* A fitted grid fills at least this share of the width or height that limits it. */
#define MIN_FILL 0.85
/* Fitting rounds cells down to whole pixels if the grid still fills this share. */
#define MIN_FILL_AFTER_ROUNDING 0.9

/* An index that is far outside any grid, but can be added and subtracted without overflow. */
#define FAR_INDEX (1 << 28)

/* From this cell size in device pixels upwards, zooming rounds the size to whole pixels, so that
 * all cells are equal. */
#define WHOLE_PIXELS_FROM 3.0

/* One axis of a viewport, so that the same code handles rows and columns. */
typedef struct
{
  double start, end; /* the space between the margins */
  double extent;     /* the length of the grid */
} Axis;

double
qf_viewport_get_number_size (const QfViewport *self)
{
  return fmax (MIN_NUMBER_SIZE, NUMBER_SIZE * self->text_size);
}

QfBox
qf_viewport_get_margins (const QfViewport *self)
{
  double number_size = qf_viewport_get_number_size (self);
  double left = MARGIN;

  if (self->hides_numbers)
    return (QfBox){ MARGIN_WITHOUT_NUMBERS, MARGIN_WITHOUT_NUMBERS, MARGIN_WITHOUT_NUMBERS,
                    MARGIN_WITHOUT_NUMBERS };

  for (int rows = self->grid.rows; rows > 0; rows /= 10)
    left += round (DIGIT_WIDTH * number_size);
  return (QfBox){ left, round (NUMBER_HEIGHT * number_size), MARGIN, MARGIN };
}

static Axis
across (const QfViewport *self)
{
  QfBox margins = qf_viewport_get_margins (self);

  return (Axis){ margins.left, self->width - margins.right, self->grid.columns * self->cell_size };
}

static Axis
down (const QfViewport *self)
{
  QfBox margins = qf_viewport_get_margins (self);

  return (Axis){ margins.top, self->height - margins.bottom, self->grid.rows * self->cell_size };
}

static double
snap (const QfViewport *self, double position)
{
  return floor (position * self->scale + 0.5) / self->scale;
}

static double
measure_fill (const QfViewport *self, double cell_size)
{
  return cell_size * fmax ((double) self->grid.columns / MAX (self->width, 1),
                           (double) self->grid.rows / MAX (self->height, 1));
}

static double
find_fitted_size (const QfViewport *self)
{
  Axis x = across (self);
  Axis y = down (self);
  double size = fmin (fmax (x.end - x.start, 1) / self->grid.columns,
                      fmax (y.end - y.start, 1) / self->grid.rows);
  double rounded = floor (size * self->scale) / self->scale;

  return measure_fill (self, rounded) >= MIN_FILL_AFTER_ROUNDING ? rounded : size;
}

gboolean
qf_viewport_has_room_for_numbers (const QfViewport *self)
{
  QfViewport numbered = *self;

  numbered.hides_numbers = FALSE;
  return measure_fill (self, find_fitted_size (&numbered)) >= MIN_FILL;
}

gboolean
qf_viewport_shows_all (const QfViewport *self)
{
  Axis x = across (self);
  Axis y = down (self);

  return x.extent < x.end - x.start + 0.5 && y.extent < y.end - y.start + 0.5;
}

static void
find_range (const QfViewport *self, Axis axis, double *least, double *greatest)
{
  double spare = axis.end - axis.start - axis.extent;

  *least = snap (self, axis.start + (spare < 0 ? spare : spare / 2));
  *greatest = spare < 0 ? snap (self, axis.start) : *least;
}

void
qf_viewport_get_range (const QfViewport *self, double *min_x, double *max_x, double *min_y,
                       double *max_y)
{
  find_range (self, across (self), min_x, max_x);
  find_range (self, down (self), min_y, max_y);
}

void
qf_viewport_clamp (QfViewport *self)
{
  double min_x, max_x, min_y, max_y;

  qf_viewport_get_range (self, &min_x, &max_x, &min_y, &max_y);
  self->x = CLAMP (self->x, min_x, max_x);
  self->y = CLAMP (self->y, min_y, max_y);
}

void
qf_viewport_fit (QfViewport *self)
{
  self->cell_size = find_fitted_size (self);
  qf_viewport_clamp (self);
}

void
qf_viewport_zoom (QfViewport *self, double factor, double x, double y)
{
  Axis row = across (self), column = down (self);
  double fitted = find_fitted_size (self);
  /* One whole cell always fits in the view. */
  double largest = fmax (fitted, fmin (fmax (2 * fitted, MAX_CELL_SIZE),
                                       fmin (row.end - row.start, column.end - column.start)));
  double pixels = self->cell_size * factor * self->scale;
  double size;

  if (pixels >= WHOLE_PIXELS_FROM)
    {
      double before = round (self->cell_size * self->scale);

      /* Make sure that rounding does not cancel a small zoom step. */
      pixels = round (pixels);
      if (pixels == before && factor != 1)
        pixels += factor > 1 ? 1 : -1;
    }
  size = CLAMP (pixels / self->scale, fmin (fitted, fmax (fitted / 4, 1)), largest);

  self->x = x - (x - self->x) * size / self->cell_size;
  self->y = y - (y - self->y) * size / self->cell_size;
  self->cell_size = size;
  qf_viewport_clamp (self);
}

/* Returns the smallest shift that brings the span into view. If the span is too long, its start is
 * shown. */
static double
find_shift (Axis axis, double start, double end)
{
  return fmax (axis.start - start, fmin (axis.end - end, 0));
}

void
qf_viewport_show (QfViewport *self, QfRect rect)
{
  QfBox box = qf_viewport_get_box (self, rect);

  self->x += find_shift (across (self), box.left, box.right);
  self->y += find_shift (down (self), box.top, box.bottom);
  qf_viewport_clamp (self);
}

void
qf_viewport_focus (QfViewport *self, QfRect rect)
{
  QfViewport around = *self;
  Axis x = across (self), y = down (self);
  QfBox box = qf_viewport_get_box (self, rect);
  double wanted;

  if (self->cell_size >= MIN_DISTINCT_CELL_SIZE &&
      (qf_viewport_shows_all (self) ||
       (find_shift (x, box.left, box.right) == 0 && find_shift (y, box.top, box.bottom) == 0)))
    return;

  around.grid = (QfSize){ MAX (rect.rows, 1), MAX (rect.columns, 1) };
  wanted = fmin (find_fitted_size (&around), ceil (LEGIBLE_CELL_SIZE * self->scale) / self->scale);
  if (self->cell_size < MIN_DISTINCT_CELL_SIZE)
    self->cell_size = fmax (self->cell_size, wanted);
  self->x = (x.start + x.end) / 2 - (rect.column + rect.columns / 2.0) * self->cell_size;
  self->y = (y.start + y.end) / 2 - (rect.row + rect.rows / 2.0) * self->cell_size;
  qf_viewport_clamp (self);
}

static int
find_index (double distance, double cell_size)
{
  return (int) CLAMP (floor (distance / cell_size), -FAR_INDEX, FAR_INDEX);
}

QfCell
qf_viewport_get_cell (const QfViewport *self, double x, double y)
{
  return (QfCell){ find_index (y - snap (self, self->y), self->cell_size),
                   find_index (x - snap (self, self->x), self->cell_size) };
}

QfRect
qf_viewport_get_visible (const QfViewport *self)
{
  QfCell first = qf_viewport_get_cell (self, 0, 0);
  QfCell last = qf_viewport_get_cell (self, self->width - 1e-6, self->height - 1e-6);

  return qf_rect_clip (qf_rect_spanning (first, last), self->grid);
}

QfBox
qf_viewport_get_box (const QfViewport *self, QfRect rect)
{
  double x = snap (self, self->x);
  double y = snap (self, self->y);

  return (QfBox){
    snap (self, x + rect.column * self->cell_size),
    snap (self, y + rect.row * self->cell_size),
    snap (self, x + (rect.column + rect.columns) * self->cell_size),
    snap (self, y + (rect.row + rect.rows) * self->cell_size),
  };
}
