#pragma once

#include "qf-palette.h"
#include "qf-panel.h"
#include "qf-viewport.h"

/* One outline over a painted panel, such as the cursor. */
void qf_paint_outline (cairo_t *cr, const QfOutline *outline, const QfViewport *viewport,
                       const QfTheme *theme);
