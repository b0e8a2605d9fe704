#pragma once

#include "qf-geometry.h"

/* Which part of a grid an area shows. Lengths are in the area's own (logical) pixels. */
typedef struct
{
  QfSize grid;
  int width, height;
  double scale;           /* device pixels per logical pixel; cell edges fall on device pixels */
  double cell_size;       /* below 1 when zoomed out */
  double x, y;            /* where the grid's top left corner is in the area */
  double text_size;       /* the size of the window's text, which scales the numbers; may be 0 */
  gboolean hides_numbers; /* leave out the row and column numbers, and their margins */
} QfViewport;

/* Shows the whole grid, centred, with room for the row and column numbers. */
void qf_viewport_fit (QfViewport *self);
/* Zooms by about @factor, within limits, and keeps the point (@x, @y) over the same cell. */
void qf_viewport_zoom (QfViewport *self, double factor, double x, double y);
/* Keeps the grid in view after a change to any field. Centres the grid along each axis where it
 * fits. */
void qf_viewport_clamp (QfViewport *self);
/* Pans by the smallest distance that shows @rect. */
void qf_viewport_show (QfViewport *self, QfRect rect);
/* Centres @rect unless it is in view, zooming in first if its cells are too small to tell apart. */
void qf_viewport_focus (QfViewport *self, QfRect rect);

/* Gets the range of x and y that qf_viewport_clamp() allows, for scrollbars. */
void qf_viewport_get_range (const QfViewport *self, double *min_x, double *max_x, double *min_y,
                            double *max_y);
/* Returns the cell under a point. The cell may be outside the grid. */
QfCell qf_viewport_get_cell (const QfViewport *self, double x, double y);
/* Returns the cells that are at least partly visible. */
QfRect qf_viewport_get_visible (const QfViewport *self);

/* A rectangle in the area, by its edges. */
typedef struct
{
  double left, top, right, bottom;
} QfBox;

/* Returns the box in which @rect is painted. The edges fall on device pixels, and may be far
 * outside the area. */
QfBox qf_viewport_get_box (const QfViewport *self, QfRect rect);
/* TRUE if the fitted grid would still fill most of the area beside row and column numbers. */
gboolean qf_viewport_has_room_for_numbers (const QfViewport *self);
/* TRUE if no part of the grid is scrolled out of view. */
gboolean qf_viewport_shows_all (const QfViewport *self);
/* The size of the font for the row and column numbers. */
double qf_viewport_get_number_size (const QfViewport *self);
/* Returns the margin that qf_viewport_fit() leaves on each side of the grid. */
QfBox qf_viewport_get_margins (const QfViewport *self);
