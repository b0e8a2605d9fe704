#pragma once

#include <pango/pangocairo.h>

#include "qf-explanation.h"

/* Paints the four parts of @option in a square of side @size at the origin, each with its cost. */
void qf_paint_choice (cairo_t *cr, const QfChoiceCost *option, double size, PangoContext *context);

/* The table lists the choices column by column. With three rows, the three choices that have one
 * white quadrant share a column. */
#define QF_CHOICE_TABLE_ROWS 3

/* Paints every choice with its total cost at the origin, and frames the chosen one. Returns the
 * height. */
int qf_paint_choice_table (cairo_t *cr, const QfExplanation *explanation, int width,
                           PangoContext *context);
/* The sentences under a table: whether the framed choice is a best one, and what the numbers mean.
 */
char *qf_describe_choice_table (const QfExplanation *explanation);
const char *qf_get_choice_table_key (const QfExplanation *explanation);
