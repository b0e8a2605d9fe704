#pragma once

#include <pango/pangocairo.h>

#include "qf-explanation.h"

/* Paints the four parts of @option in a square of side @size at the origin, each with its cost. */
void qf_paint_choice (cairo_t *cr, const QfChoiceCost *option, double size, PangoContext *context);
