#pragma once

#include "qf-grid.h"

/* The drawing tools, on a grid that is not shared yet. Whatever falls outside it is clipped. */

typedef struct
{
  int on;   /* the value that it gives: FALSE, TRUE or a higher one */
  int size; /* the side of the square brush, centred on the cell */
} QfBrush;

/* Both ends are drawn, and there are no gaps. */
void qf_draw_line (QfGrid *grid, QfCell from, QfCell to, QfBrush brush);
/* The frame of @rect, as thick as the brush, inwards. */
void qf_draw_frame (QfGrid *grid, QfRect rect, QfBrush brush);
/* Inverts the area of one colour around @start, joined along edges. @walls, if any, bound it. */
void qf_draw_flood (QfGrid *grid, QfCell start, const QfGrid *walls);
/* Gives @value to the area of one value around @start. */
void qf_draw_flood_value (QfGrid *grid, QfCell start, const QfGrid *walls, int value);
/* Replaces the cells under @stamp, whose top left corner goes to @at. */
void qf_draw_stamp (QfGrid *grid, const QfGrid *stamp, QfCell at);
