#pragma once

#include <adwaita.h>

#include "qf-controller.h"
#include "qf-read.h"

/* The toolbar, the canvases and the status line.
 *
 * Signal "paste": the user wants to paste something that must be read from the clipboard first. */
#define QF_TYPE_WORKSPACE (qf_workspace_get_type ())
G_DECLARE_FINAL_TYPE (QfWorkspace, qf_workspace, QF, WORKSPACE, AdwBin)

/* Call this once, after construction. */
void qf_workspace_set_controller (QfWorkspace *self, QfController *controller);
void qf_workspace_focus_canvas (QfWorkspace *self);
/* Pastes @cells as a floating selection. Returns FALSE if they do not fit in the grid. */
gboolean qf_workspace_paste_cells (QfWorkspace *self, const QfGrid *cells);
/* Shows the headline in the status line, for use while the sidebar is hidden. */
void qf_workspace_show_headline (QfWorkspace *self, gboolean show);

/* The action groups that the window inserts as "edit" and "view". */
GActionGroup *qf_workspace_get_edit_actions (QfWorkspace *self);
GActionGroup *qf_workspace_get_view_actions (QfWorkspace *self);

/* Returns the on-screen state for an export: the view, the swipe line's position from 0 to 1, and
 * the visible cells. */
QfView qf_workspace_get_view (QfWorkspace *self, double *swipe, QfRect *area);
