#pragma once

#include "qf-diagram.h"
#include "qf-palette.h"
#include "qf-viewport.h"

/* Paints cells that have room for grid lines and the shapes of their marks. */

/* Draws each different cell once, and copies its pixels to all the cells that are equal to it. */
void qf_large_cells_paint (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                           const QfTheme *theme);
/* The same picture as paths, which stay sharp in a document at any zoom. */
void qf_large_cells_trace (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                           const QfTheme *theme);
