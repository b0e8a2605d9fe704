#pragma once

#include "qf-grid.h"

/* Draws on a grid that is not shared yet. Drawing is clipped to the grid. */

/* Mirror images across the middle of the grid. These are flags. */
typedef enum
{
  QF_SYMMETRY_NONE,
  QF_SYMMETRY_LEFT_RIGHT,
  QF_SYMMETRY_TOP_BOTTOM,
  QF_SYMMETRY_BOTH,
} QfSymmetry;

/* Writes @rect and its mirror images in a grid of @size to @images, and returns their number. */
int qf_symmetry_list_images (QfSymmetry symmetry, QfSize size, QfRect rect, QfRect images[4]);

typedef struct
{
  int value;           /* the value to draw: 0 for white, 1 for black, or a higher state */
  int size;            /* the side of the square brush, centred on the cell */
  QfSymmetry symmetry; /* everything is also drawn in these mirror images */
  gboolean filled;     /* rectangles and ellipses are solid */
} QfBrush;

/* The cells that @brush covers when it is on @cell. */
QfRect qf_brush_get_footprint (QfBrush brush, QfCell cell);

/* Draws a line without gaps, including both ends. */
void qf_draw_line (QfGrid *grid, QfCell from, QfCell to, QfBrush brush);
/* Both shapes touch every side of @rect. An outline is as thick as the brush, inwards. */
void qf_draw_rectangle (QfGrid *grid, QfRect rect, QfBrush brush);
void qf_draw_ellipse (QfGrid *grid, QfRect rect, QfBrush brush);
/* Inverts the 4-connected area of one colour around @start. The fill stops at the cells of @walls,
 * which may be NULL. */
void qf_draw_flood (QfGrid *grid, QfCell start, const QfGrid *walls);
/* Like qf_draw_flood(), but for any values: sets the area to the value of @brush. */
void qf_draw_fill (QfGrid *grid, QfCell start, const QfGrid *walls, QfBrush brush);
/* Replaces the cells under @stamp, whose top left corner goes to @at. */
void qf_draw_stamp (QfGrid *grid, const QfGrid *stamp, QfCell at);
