#pragma once

#include <adwaita.h>

#include "qf-view-model.h"

/* The bar under the grid. It shows the cell under the pointer or cursor, zoom buttons for large
 * grids, and the grid's size, which opens Go to Cell.
 *
 * Signal "went": Go to Cell has moved the cursor. */
#define QF_TYPE_STATUS_LINE (qf_status_line_get_type ())
G_DECLARE_FINAL_TYPE (QfStatusLine, qf_status_line, QF, STATUS_LINE, AdwBin)

/* Call this once, after construction. */
void qf_status_line_set_view_model (QfStatusLine *self, QfViewModel *view_model);
void qf_status_line_show_headline (QfStatusLine *self, gboolean show);

void qf_status_line_ask_for_cell (QfStatusLine *self);
