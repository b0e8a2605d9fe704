#pragma once

#include "qf-camera.h"
#include "qf-cursor.h"
#include "qf-panes.h"

/* Keeps the panes up to date, and holds what the canvases share. It
 * has no widgets.
 *
 * Signal "panes-changed": they were arranged anew, with the views and the stops that go with them.
 */
#define QF_TYPE_PRESENTER (qf_presenter_get_type ())
G_DECLARE_FINAL_TYPE (QfPresenter, qf_presenter, QF, PRESENTER, GObject)

QfPresenter *qf_presenter_new (QfReview *review);

QfReview *qf_presenter_get_review (QfPresenter *self);
QfEditor *qf_presenter_get_editor (QfPresenter *self);
QfCamera *qf_presenter_get_camera (QfPresenter *self);
const QfViewport *qf_presenter_get_viewport (QfPresenter *self);
QfCursor *qf_presenter_get_cursor (QfPresenter *self);

/* One or two. */
int qf_presenter_get_n_panes (QfPresenter *self);
/* A canvas that has just gone out of use may still get an event, and is given the last pane. */
const QfPane *qf_presenter_get_pane (QfPresenter *self, int index);

/* TRUE while the first pane is a blank problem that has never been drawn on. */
gboolean qf_presenter_is_untouched (QfPresenter *self);

/* The view that was asked for, or side by side while that one is not on offer. */
QfView qf_presenter_get_view (QfPresenter *self);
void qf_presenter_ask_for_view (QfPresenter *self, QfView view);
gboolean qf_presenter_offers_view (QfPresenter *self, QfView view);
/* Leaves play, and any view or comparison where the tools would have nothing to work on. */
void qf_presenter_show_target (QfPresenter *self);

/* TRUE while the panes are those of the wire tool. */
gboolean qf_presenter_is_wiring (QfPresenter *self);
/* TRUE where the pencil is on a button. That has no state to draw, so a click takes up the wire
 * tool with it chosen. */
gboolean qf_presenter_teaches_at (QfPresenter *self, int pane, QfCell cell);

/* A click on such a button, or on a pane that is not editable. */
void qf_presenter_click (QfPresenter *self, int pane, QfCell cell, QfPress press);

/* From 0 to 1, across the part of the grid that is in view. */
double qf_presenter_get_swipe (QfPresenter *self);
void qf_presenter_set_swipe (QfPresenter *self, double swipe);

/* The part of a canvas where cells show, which is never under the row and column numbers. */
QfBox qf_presenter_get_grid_box (QfPresenter *self);

/* Brings @rect into view, with the cursor on its first cell. */
void qf_presenter_reveal (QfPresenter *self, const QfRect *rect);
/* The cells that Next Mismatch visits, or NULL if there are none. */
const QfGrid *qf_presenter_get_stops (QfPresenter *self);
