#pragma once

#include "qf-diagram.h"
#include "qf-palette.h"
#include "qf-viewport.h"

/* Paints cells that are large enough for grid lines and the shapes of their marks. */

/* Draws each distinct cell once, and copies its pixels to all identical cells. */
void qf_large_cells_paint (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                           const QfTheme *theme);
/* Like qf_large_cells_paint(), but draws vector paths, which stay sharp at any zoom. */
void qf_large_cells_trace (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                           const QfTheme *theme);
