#pragma once

#include "qf-controller.h"
#include "qf-gesture.h"
#include "qf-job.h"

typedef enum
{
  QF_PRESS_DRAW,
  QF_PRESS_ERASE, /* draws white */
  /* A drag is constrained, and the pencil draws a straight line. A click with the pencil or the
   * line tool draws a line from the end of the last stroke. */
  QF_PRESS_STRAIGHT,
} QfPressMode;

/* Applies the drawing tools and the selection to a controller's edit target. If other code changes
 * the target, the gesture and the selection end.
 *
 * Properties, all read-only: "problem", "tool", "plane", "brush", "selection", "pressed", "busy",
 * "can-undo", "can-redo".
 * Signal "report" (const char *): a sentence for the user on what an operation changed. */
#define QF_TYPE_EDITOR (qf_editor_get_type ())
G_DECLARE_FINAL_TYPE (QfEditor, qf_editor, QF, EDITOR, GObject)

QfEditor *qf_editor_new (QfController *controller);
QfController *qf_editor_get_controller (QfEditor *self);
/* Returns the target's problem, including the changes of the gesture in progress. A grid that is
 * too large to solve during a drag is passed to the target only at the release. */
const QfProblem *qf_editor_get_problem (QfEditor *self);
/* TRUE while the problem has changes that have not been passed to the target. */
gboolean qf_editor_is_ahead (QfEditor *self);

/* Setting a tool or a plane that the target does not support has no effect. */
QfTool qf_editor_get_tool (QfEditor *self);
void qf_editor_set_tool (QfEditor *self, QfTool tool);

/* Returns the grid that the tools draw on: the cells or the goal. */
QfPlane qf_editor_get_plane (QfEditor *self);
void qf_editor_set_plane (QfEditor *self, QfPlane plane);
gboolean qf_editor_can_draw_on (QfEditor *self, QfPlane plane);

/* The value of the brush is the ink, 0 or 1. A new document resets the ink and the symmetry. */
QfBrush qf_editor_get_brush (QfEditor *self);
void qf_editor_set_brush (QfEditor *self, QfBrush brush);
/* Returns 1 for a small grid. */
int qf_editor_get_max_brush_size (QfEditor *self);
/* TRUE if the current tool uses the size of the brush. */
gboolean qf_editor_uses_brush (QfEditor *self);
/* TRUE on a picture, where drags and shapes draw with the ink. On a board of tiles, a shape is
 * black and a drag gives every cell the next state of the first one. */
gboolean qf_editor_uses_ink (QfEditor *self);

/* These functions perform a gesture with the current tool, as one undo step. During play, a press
 * makes a move. Cells may lie outside the grid. If no gesture is in progress, only
 * qf_editor_press() has an effect. */
void qf_editor_press (QfEditor *self, QfCell cell, QfPressMode press);
void qf_editor_drag (QfEditor *self, QfCell cell);
/* Reports a cell that the pointer crossed before the next qf_editor_drag(). Only freehand tools use
 * these cells. */
void qf_editor_pass (QfEditor *self, QfCell cell);
/* Constrains a line to multiples of 45°, a rectangle to a square and an ellipse to a circle. */
void qf_editor_constrain (QfEditor *self, gboolean constrained);
void qf_editor_release (QfEditor *self);
/* Cancels the gesture, or the edit that is running on the worker. */
void qf_editor_cancel (QfEditor *self);
gboolean qf_editor_is_pressed (QfEditor *self);

/* Sets one cell, whatever the tool, as an undo step. */
void qf_editor_set_cell (QfEditor *self, QfCell cell, int state);

/* Returns an empty rectangle if nothing is selected. Part of the selection may lie outside the
 * grid. */
QfRect qf_editor_get_selection (QfEditor *self);
/* Also switches to the selection tool, unless @rect is empty. */
void qf_editor_select (QfEditor *self, QfRect rect);
/* Moves the selection by @step, in a gesture that lasts until the next release. */
void qf_editor_nudge (QfEditor *self, QfCell step);
/* Returns the selected cells, or the whole edited grid if nothing is selected. */
QfGrid *qf_editor_dup_cells (QfEditor *self);
/* Makes @cells, which are no larger than the grid, a floating selection near @corner. */
void qf_editor_paste (QfEditor *self, const QfGrid *cells, QfCell corner);

/* Applies @operation as one undo step. It runs on a worker if it uses a solver or the grid is
 * large. On a large grid, all gestures except freehand ones also run on a worker. The editor is
 * busy until the worker ends, and ignores other edits meanwhile. */
void qf_editor_perform (QfEditor *self, QfOperation operation);
gboolean qf_editor_is_busy (QfEditor *self);
/* Returns the worker's job, for showing its progress. Cancelling the job discards the edit. */
QfJob *qf_editor_get_job (QfEditor *self);

/* An edit that is still in progress is undone first. */
gboolean qf_editor_can_undo (QfEditor *self);
void qf_editor_undo (QfEditor *self);
void qf_editor_redo (QfEditor *self);
