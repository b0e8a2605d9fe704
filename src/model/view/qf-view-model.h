#pragma once

#include "qf-camera.h"
#include "qf-cursor.h"
#include "qf-panes.h"

/* Keeps the panes up to date, and holds what the canvases share. It
 * has no widgets.
 *
 * Signal "panes-changed": they were arranged anew, with the views and the stops that go with them.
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
/* TRUE while the panes are those of All Answers. Otherwise there are one or two. */
gboolean qf_view_model_shows_groups (QfViewModel *self);
/* TRUE if the first pane is to be placed after the second. */
gboolean qf_view_model_panes_are_reversed (QfViewModel *self);
/* A canvas that has just gone out of use may still get an event, and is given the last pane. */
const QfPane *qf_view_model_get_pane (QfViewModel *self, int index);

/* The pane with the marks of the answer that is shown, or else the first. */
const QfPane *qf_view_model_get_marked_pane (QfViewModel *self);

/* TRUE while the first pane is a blank problem that has never been drawn on. */
gboolean qf_view_model_is_untouched (QfViewModel *self);

/* The view that was asked for, or side by side while that one is not on offer. */
QfView qf_view_model_get_view (QfViewModel *self);
void qf_view_model_ask_for_view (QfViewModel *self, QfView view);
gboolean qf_view_model_offers_view (QfViewModel *self, QfView view);
/* TRUE where the answer is a painting, which is still a picture without its marks. */
gboolean qf_view_model_can_hide_marks (QfViewModel *self);
/* While blinking, the answers alternate between the ideal and their plain result. */
void qf_view_model_set_blinking (QfViewModel *self, gboolean blinking);
/* Leaves play, and any view or comparison where the tools would have nothing to work on. */
void qf_view_model_show_target (QfViewModel *self);

/* TRUE while the panes are those of the wire tool. */
gboolean qf_view_model_is_wiring (QfViewModel *self);
/* TRUE where the pencil is on a button. That has no state to draw, so a click takes up the wire
 * tool with it chosen. */
gboolean qf_view_model_teaches_at (QfViewModel *self, int pane, QfCell cell);

/* A click on such a button, or on a pane that is not editable. */
void qf_view_model_click (QfViewModel *self, int pane, QfCell cell, QfPress press);

/* In All Answers, shows the answer of that pane in the sidebar. */
void qf_view_model_choose_pane (QfViewModel *self, int index);

/* From 0 to 1, across the part of the grid that is in view. */
double qf_view_model_get_swipe (QfViewModel *self);
void qf_view_model_set_swipe (QfViewModel *self, double swipe);

/* The part of a canvas where cells show, which is never under the row and column numbers. */
QfBox qf_view_model_get_grid_box (QfViewModel *self);

/* Brings @rect into view, with the cursor on its first cell. */
void qf_view_model_reveal (QfViewModel *self, const QfRect *rect);
/* The cells that Next Mismatch visits, or NULL if there are none. */
const QfGrid *qf_view_model_get_stops (QfViewModel *self);
