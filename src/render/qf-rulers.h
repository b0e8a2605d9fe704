#pragma once

#include "qf-palette.h"
#include "qf-viewport.h"

/* The part of the area that the numbers leave for cells. */
QfBox qf_rulers_get_room (const QfViewport *viewport, const QfTheme *theme);

/* Numbers the rows and columns from 1: beside the grid or, once that side of it has scrolled away,
 * along the edge of the area. */
void qf_rulers_paint (cairo_t *cr, const QfViewport *viewport, const QfTheme *theme);
