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
/* The target's problem, with the gesture so far. A grid that is too large to solve during a drag
 * is passed to the target only at the release. */
const QfProblem *qf_editor_get_problem (QfEditor *self);
/* TRUE while the problem has changes that have not been passed to the target. */
gboolean qf_editor_is_ahead (QfEditor *self);

/* A tool or a plane that the target does not have is ignored. */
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
/* TRUE if the size of the brush matters to the present tool. */
gboolean qf_editor_uses_brush (QfEditor *self);
/* TRUE on a picture, where drags and shapes draw with the ink. On a board of tiles, a shape is
 * black and a drag gives every cell the next state of the first one. */
gboolean qf_editor_uses_ink (QfEditor *self);

/* A gesture with the tool, which is one undo step; in play, a press is a move. Cells may lie
 * outside the grid. Without a gesture in progress, all but a press do nothing. */
void qf_editor_press (QfEditor *self, QfCell cell, QfPressMode press);
void qf_editor_drag (QfEditor *self, QfCell cell);
/* A cell that the pointer crossed before the next drag. Only freehand tools use it. */
void qf_editor_pass (QfEditor *self, QfCell cell);
/* Keeps a line to multiples of 45°, a rectangle to a square and an ellipse to a circle. */
void qf_editor_constrain (QfEditor *self, gboolean constrained);
void qf_editor_release (QfEditor *self);
/* Drops the gesture, or the edit that the worker is making. */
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

/* Applies @operation as one undo step. If it uses a solver or the grid is large, it runs on a
 * worker, as do all gestures on a large grid but freehand ones. The editor is then busy until the
 * worker ends, and ignores other edits. */
void qf_editor_perform (QfEditor *self, QfOperation operation);
gboolean qf_editor_is_busy (QfEditor *self);
/* The worker, for showing its progress. Cancelling it drops the edit. */
QfJob *qf_editor_get_job (QfEditor *self);

/* An edit that is still in progress is undone first. */
gboolean qf_editor_can_undo (QfEditor *self);
void qf_editor_undo (QfEditor *self);
void qf_editor_redo (QfEditor *self);
