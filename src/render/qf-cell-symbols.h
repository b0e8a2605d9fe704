#pragma once

#include "qf-diagram.h"
#include "qf-palette.h"

/* The digits, counts and wire symbols on the cells of boards with more states, their own colours or
 * wires. Each is painted in a square of side 1 around the origin. */

typedef enum
{
  QF_BADGE_ABOVE = -1,
  QF_BADGE_BELOW = 1,
} QfBadgePlace;

/* The default colours go from white through blue to black. */
QfColor qf_state_get_color (const QfStates *states, int state);

/* These two use black or white, whichever is readable on @background. With @in_corner, the digit is
 * in a corner. */
void qf_paint_state_digit (cairo_t *cr, int state, QfColor background, gboolean in_corner);
void qf_paint_wire_end (cairo_t *cr, QfColor background);
void qf_paint_button (cairo_t *cr);

/* These two draw a count such as "×2": in the middle of the cell, or on a badge at its right. */
void qf_paint_count (cairo_t *cr, int count);
void qf_paint_count_badge (cairo_t *cr, int count, QfColor background, QfBadgePlace place);
