#pragma once

#include <gtk/gtk.h>

#include "qf-rules.h"

/* A small grid that shows and edits a reach: the tiles that a flip at its centre turns. It is one
 * Tab stop, and the arrow keys move within it.
 *
 * Signal "drawn" (const QfRules *): the user changed the reach to that of these rules. */
#define QF_TYPE_REACH_PAD (qf_reach_pad_get_type ())
G_DECLARE_FINAL_TYPE (QfReachPad, qf_reach_pad, QF, REACH_PAD, GtkGrid)

void qf_reach_pad_show (QfReachPad *self, const QfRules *rules);
/* TRUE if a custom reach extends past the grid. Editing keeps the part that is not shown. */
gboolean qf_reach_pad_is_cropped (QfReachPad *self);
