#pragma once

#include "qf-palette.h"
#include "qf-viewport.h"

/* Returns the part of the area that is available for cells, beside the numbers. */
QfBox qf_rulers_get_room (const QfViewport *viewport, const QfTheme *theme);

/* Paints the row and column numbers, starting from 1. They are beside the grid, or along the edge
 * of the area if that side of the grid is scrolled out of view. */
void qf_rulers_paint (cairo_t *cr, const QfViewport *viewport, const QfTheme *theme);
