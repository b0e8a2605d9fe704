#pragma once

#include "qf-operation.h"
#include "qf-review.h"
#include "qf-stroke.h"

typedef enum
{
  QF_PRESS_DRAW,  /* a shape is black; for other tools, the cell that is pressed decides the ink */
  QF_PRESS_ERASE, /* the ink is white */
  QF_PRESS_JOIN,  /* the stroke goes on from where the last one ended, in the same ink */
} QfPress;

/* The tools and the selection, at work on a review's sheet. It has no widgets. A change that
 * others make to the sheet, such as an undo, ends the gesture and the selection.
 *
 * Signal "changed": the sheet, or something that a getter returns, is different. */
#define QF_TYPE_EDITOR (qf_editor_get_type ())
G_DECLARE_FINAL_TYPE (QfEditor, qf_editor, QF, EDITOR, GObject)

QfEditor *qf_editor_new (QfReview *review);
QfReview *qf_editor_get_review (QfEditor *self);
/* What the sheet holds now. */
const QfProblem *qf_editor_get_problem (QfEditor *self);

/* The setters ignore what does not apply to the sheet. */
QfTool qf_editor_get_tool (QfEditor *self);
void qf_editor_set_tool (QfEditor *self, QfTool tool);
gboolean qf_editor_can_cut_holes (QfEditor *self);

/* The cells or the goal. */
QfPlane qf_editor_get_plane (QfEditor *self);
void qf_editor_set_plane (QfEditor *self, QfPlane plane);
gboolean qf_editor_can_draw_goal (QfEditor *self);

int qf_editor_get_brush_size (QfEditor *self);
void qf_editor_set_brush_size (QfEditor *self, int size);
/* 1 for a small grid, or for a tool without a brush. */
int qf_editor_get_max_brush_size (QfEditor *self);

/* A gesture with the tool, which is one undo step; in play, a press is a move. Cells may lie
 * outside the grid. Without a gesture in progress, all but a press do nothing. */
void qf_editor_press (QfEditor *self, QfCell cell, QfPress press);
void qf_editor_drag (QfEditor *self, QfCell cell);
/* A cell on the way to the next drag. Only freehand tools heed it. */
void qf_editor_pass (QfEditor *self, QfCell cell);
void qf_editor_release (QfEditor *self);
void qf_editor_cancel (QfEditor *self);
gboolean qf_editor_is_pressed (QfEditor *self);

/* Empty for none. Part of it may lie outside the grid. */
QfRect qf_editor_get_selection (QfEditor *self);
/* Takes up the selection tool, unless @rect is empty. */
void qf_editor_select (QfEditor *self, QfRect rect);
/* The selected cells, or the whole plane if there are none. */
QfGrid *qf_editor_dup_cells (QfEditor *self);
/* Floats @cells, which are no larger than the grid, as near to @corner as they fit. */
void qf_editor_paste (QfEditor *self, const QfGrid *cells, QfCell corner);

/* On a large grid it runs on a worker, and the editor is busy and takes no edits until it ends. */
void qf_editor_perform (QfEditor *self, QfOperation operation);
gboolean qf_editor_is_busy (QfEditor *self);
