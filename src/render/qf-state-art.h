#pragma once

#include "qf-diagram.h"
#include "qf-palette.h"

/* What boards with more states, colours of their own or wires add to a cell. All of it is painted
 * in a square of side 1 around the origin. */

typedef enum
{
  QF_BADGE_ABOVE = -1,
  QF_BADGE_BELOW = 1,
} QfBadgePlace;

/* Unless the board has its own, they go from white through blues to black. */
QfColor qf_state_get_color (const QfStates *states, int state);

/* Both are inked to show on @ground. A digit that stands @aside leaves the middle free. */
void qf_paint_state_digit (cairo_t *cr, int state, QfColor ground, gboolean aside);
void qf_paint_wire_end (cairo_t *cr, QfColor ground);
void qf_paint_button (cairo_t *cr);

/* "×2", in white on a mark in the middle, or on a ground of its own at the right. */
void qf_paint_count (cairo_t *cr, int count);
void qf_paint_count_badge (cairo_t *cr, int count, QfColor ground, QfBadgePlace place);
