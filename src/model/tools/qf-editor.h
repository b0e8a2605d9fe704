#pragma once

#include "qf-controller.h"
#include "qf-gesture.h"

typedef enum
{
  QF_PRESS_DRAW,  /* a shape is black; other tools draw the state after the pressed cell's */
  QF_PRESS_ERASE, /* the ink is white */
  QF_PRESS_JOIN,  /* the stroke goes on from where the last one ended, in the same ink */
} QfPress;

/* The tools and the selection, at work on a controller's edit target. A change that others make to
 * the target ends the gesture and the selection.
 *
 * Properties, all read-only: "problem", "tool", "plane", "brush-size", "selection", "pressed",
 * "busy", "can-undo", "can-redo". */
#define QF_TYPE_EDITOR (qf_editor_get_type ())
G_DECLARE_FINAL_TYPE (QfEditor, qf_editor, QF, EDITOR, GObject)

QfEditor *qf_editor_new (QfController *controller);
QfController *qf_editor_get_controller (QfEditor *self);
/* What the target holds, with the gesture so far. A grid that is too large to be solved as fast as
 * a hand moves reaches the target only at the release. */
const QfProblem *qf_editor_get_problem (QfEditor *self);
/* TRUE while the problem has changes that the target has not heard of. */
gboolean qf_editor_is_ahead (QfEditor *self);

/* What does not apply to the target is ignored. */
QfTool qf_editor_get_tool (QfEditor *self);
void qf_editor_set_tool (QfEditor *self, QfTool tool);

/* The cells or the goal. */
QfPlane qf_editor_get_plane (QfEditor *self);
void qf_editor_set_plane (QfEditor *self, QfPlane plane);
gboolean qf_editor_can_draw_on (QfEditor *self, QfPlane plane);

int qf_editor_get_brush_size (QfEditor *self);
void qf_editor_set_brush_size (QfEditor *self, int size);
/* 1 for a small grid. */
int qf_editor_get_max_brush_size (QfEditor *self);
gboolean qf_editor_uses_brush (QfEditor *self);

/* A gesture with the tool, which is one undo step; in play, a press is a move. Cells may lie
 * outside the grid. Without a gesture in progress, all but a press do nothing. */
void qf_editor_press (QfEditor *self, QfCell cell, QfPress press);
void qf_editor_drag (QfEditor *self, QfCell cell);
/* A cell on the way to the next drag. Only freehand tools heed it. */
void qf_editor_pass (QfEditor *self, QfCell cell);
void qf_editor_release (QfEditor *self);
void qf_editor_cancel (QfEditor *self);
gboolean qf_editor_is_pressed (QfEditor *self);

/* Sets one cell, whatever the tool, as an undo step. */
void qf_editor_set_cell (QfEditor *self, QfCell cell, int state);

/* Empty for none. Part of it may lie outside the grid. */
QfRect qf_editor_get_selection (QfEditor *self);
/* Takes up the selection tool, unless @rect is empty. */
void qf_editor_select (QfEditor *self, QfRect rect);
/* Moves the selection by @step, in a gesture that lasts until the next release. */
void qf_editor_nudge (QfEditor *self, QfCell step);
/* The selected cells, or the whole plane if there are none. */
QfGrid *qf_editor_dup_cells (QfEditor *self);
/* Floats @cells, which are no larger than the grid, as near to @corner as they fit. */
void qf_editor_paste (QfEditor *self, const QfGrid *cells, QfCell corner);

/* On a large grid it runs on a worker, as does every gesture but a freehand one. The editor is busy
 * from the release until the worker ends, and takes no other edit meanwhile. */
void qf_editor_perform (QfEditor *self, QfOperation operation);
gboolean qf_editor_is_busy (QfEditor *self);

/* An edit that is still under way is the first to be undone. */
gboolean qf_editor_can_undo (QfEditor *self);
void qf_editor_undo (QfEditor *self);
void qf_editor_redo (QfEditor *self);
