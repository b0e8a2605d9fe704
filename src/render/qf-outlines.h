#pragma once

#include "qf-diagram.h"
#include "qf-palette.h"
#include "qf-viewport.h"

/* Paints one outline, such as the cursor, over a painted diagram. */
void qf_paint_outline (cairo_t *cr, const QfOutline *outline, const QfViewport *viewport,
                       const QfTheme *theme);

/* Paints the lines between all quadrants of a SLIKAR picture, heavier for larger squares. */
void qf_paint_quadrant_lines (cairo_t *cr, const QfViewport *viewport);
