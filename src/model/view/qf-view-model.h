#pragma once

#include "qf-camera.h"
#include "qf-cursor.h"
#include "qf-panes.h"

/* The state of the workspace, without widgets: the panes to show, and the editor, camera and cursor
 * that all canvases share.
 *
 * Signal "panes-changed": the panes, the available views or the mismatches may have changed.
 * Signal "target-wanted": qf_view_model_show_target() was called, so the first pane must be shown.
 */
#define QF_TYPE_VIEW_MODEL (qf_view_model_get_type ())
G_DECLARE_FINAL_TYPE (QfViewModel, qf_view_model, QF, VIEW_MODEL, GObject)

QfViewModel *qf_view_model_new (QfController *controller);

QfController *qf_view_model_get_controller (QfViewModel *self);
QfEditor *qf_view_model_get_editor (QfViewModel *self);
QfCamera *qf_view_model_get_camera (QfViewModel *self);
const QfViewport *qf_view_model_get_viewport (QfViewModel *self);
QfCursor *qf_view_model_get_cursor (QfViewModel *self);

int qf_view_model_get_n_panes (QfViewModel *self);
/* TRUE while the panes show the All Answers view. Other views have one or two panes. */
gboolean qf_view_model_shows_groups (QfViewModel *self);
/* TRUE if the first pane is to be placed after the second. */
gboolean qf_view_model_panes_are_reversed (QfViewModel *self);
/* An index past the end gives the last pane, because a canvas that was just hidden may still get an
 * event. */
const QfPane *qf_view_model_get_pane (QfViewModel *self, int index);

/* Returns the pane that has the marks of the shown answer, or else the first pane. */
const QfPane *qf_view_model_get_marked_pane (QfViewModel *self);

/* TRUE while the first pane is a blank problem that has never been drawn on. */
gboolean qf_view_model_is_untouched (QfViewModel *self);

/* The requested view, or Side by Side while that view is not available. */
QfView qf_view_model_get_view (QfViewModel *self);
void qf_view_model_ask_for_view (QfViewModel *self, QfView view);
gboolean qf_view_model_offers_view (QfViewModel *self, QfView view);
/* TRUE if the answer is a painting, which is meaningful even without its marks. */
gboolean qf_view_model_can_hide_marks (QfViewModel *self);
/* While blinking, the answer panes alternate between the ideal and the answer without marks. */
void qf_view_model_set_blinking (QfViewModel *self, gboolean blinking);
/* Makes the first pane editable, by leaving play or by changing the view or the comparison. */
void qf_view_model_show_target (QfViewModel *self);
/* TRUE while a narrow window shows the second pane in place of the first. */
gboolean qf_view_model_get_first_pane_hidden (QfViewModel *self);
void qf_view_model_set_first_pane_hidden (QfViewModel *self, gboolean hidden);

/* TRUE while the panes show the wire tool's diagrams. */
gboolean qf_view_model_is_wiring (QfViewModel *self);
/* TRUE if the pencil is over a button (a cell that can be pressed but has no state). A click there
 * switches to the wire tool with that button selected. */
gboolean qf_view_model_starts_wiring_at (QfViewModel *self, int pane, QfCell cell);

/* Handles a click on a button cell, or on a pane that is not editable. */
void qf_view_model_click (QfViewModel *self, int pane, QfCell cell, QfPressMode press);

/* In All Answers, shows the answer of that pane in the sidebar. */
void qf_view_model_choose_pane (QfViewModel *self, int index);

/* The position of the swipe line, from 0 to 1 across the visible part of the grid. */
double qf_view_model_get_swipe (QfViewModel *self);
void qf_view_model_set_swipe (QfViewModel *self, double swipe);

/* The part of a canvas that shows cells, excluding the row and column numbers. */
QfBox qf_view_model_get_grid_box (QfViewModel *self);

/* Brings @rect into view, with the cursor on its first cell. */
void qf_view_model_reveal (QfViewModel *self, const QfRect *rect);
/* The cells that Next Mismatch visits, or NULL if there are none. */
const QfGrid *qf_view_model_get_stops (QfViewModel *self);
