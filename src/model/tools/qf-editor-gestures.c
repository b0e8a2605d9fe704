/* What the tools do between a press and a release. */

#include "qf-editor-private.h"

static void
make_move (QfEditor *self, QfCell cell)
{
  const QfProblem *position = qf_editor_get_problem (self);
  g_autoptr (QfGrid) turned = position->puzzle->move (position, cell);
  g_autoptr (QfGrid) cells = qf_grid_combine (position->cells, QF_GRID_XOR, turned);
  g_autoptr (QfProblem) next = qf_problem_with_cells (position, cells);

  qf_document_edit (self->sheet, next);
}

static void
begin_selecting (QfEditor *self, QfCell cell)
{
  QfRect rect = self->selection.rect;

  self->start = self->last = cell;
  if (qf_rect_contains (rect, cell))
    {
      self->gesture = GESTURE_MOVE;
      self->grip = (QfCell){ cell.row - rect.row, cell.column - rect.column };
      return;
    }

  /* A click beside a selection only drops it. */
  self->gesture = GESTURE_SELECT;
  qf_selection_clear (&self->selection);
  if (qf_rect_is_empty (rect))
    self->selection.rect =
        qf_rect_clip (qf_rect_spanning (cell, cell), qf_editor_get_problem (self)->size);
}

static void
begin_stroke (QfEditor *self, QfCell cell, QfPress press)
{
  const QfProblem *problem = qf_editor_get_problem (self);
  QfPlane plane = self->tool == QF_TOOL_HOLE ? QF_PLANE_HOLES : self->plane;
  g_autoptr (QfGrid) grid = qf_plane_dup_grid (plane, problem);
  gboolean inside = qf_size_contains (problem->size, cell);
  gboolean on = inside && qf_grid_get (grid, cell);
  gboolean join = press == QF_PRESS_JOIN && self->can_join && self->tool != QF_TOOL_FILL;
  /* Shapes often start on another's corner, and are not meant to erase for that. */
  gboolean is_shape = self->tool == QF_TOOL_LINE || self->tool == QF_TOOL_RECTANGLE;

  if (!join)
    self->ink = press != QF_PRESS_ERASE && (is_shape || !on);

  if (self->tool == QF_TOOL_FILL && !qf_editor_is_quick (self))
    {
      if (inside && on != self->ink)
        qf_editor_perform (self, (QfOperation){ QF_OPERATION_FLOOD, .start = cell });
      return;
    }

  self->gesture = GESTURE_STROKE;
  self->stroke = qf_stroke_new (problem, plane, self->tool,
                                (QfBrush){ self->ink, qf_editor_get_brush_size (self) },
                                join ? self->last : cell);
  self->last = cell;
  qf_editor_draft (self, qf_stroke_extend (self->stroke, cell));
}

void
qf_editor_press (QfEditor *self, QfCell cell, QfPress press)
{
  qf_editor_release (self);
  if (self->busy)
    return;

  if (qf_review_get_mode (self->review) == QF_MODE_PLAY)
    {
      if (press != QF_PRESS_ERASE && qf_size_contains (qf_editor_get_problem (self)->size, cell))
        make_move (self, cell);
      return;
    }

  if (self->tool == QF_TOOL_SELECT)
    begin_selecting (self, cell);
  else
    begin_stroke (self, cell, press);
  self->can_join = self->gesture == GESTURE_STROKE;
  qf_editor_emit_changed (self);
}

static void
move_selection (QfEditor *self, QfCell corner)
{
  g_autoptr (QfGrid) grid = qf_editor_dup_plane (self);

  qf_selection_lift (&self->selection, grid);
  qf_selection_move (&self->selection, corner);
  qf_editor_draft_selection (self);
}

void
qf_editor_pass (QfEditor *self, QfCell cell)
{
  if (self->gesture == GESTURE_STROKE && qf_stroke_pass (self->stroke, cell))
    self->passed = TRUE;
}

void
qf_editor_drag (QfEditor *self, QfCell cell)
{
  if (self->gesture == GESTURE_NONE || (qf_cell_equal (cell, self->last) && !self->passed))
    return;

  self->passed = FALSE;
  self->last = cell;
  if (self->gesture == GESTURE_STROKE)
    qf_editor_draft (self, qf_stroke_extend (self->stroke, cell));
  else if (self->gesture == GESTURE_MOVE)
    move_selection (self, (QfCell){ cell.row - self->grip.row, cell.column - self->grip.column });
  else
    self->selection.rect =
        qf_rect_clip (qf_rect_spanning (self->start, cell), qf_editor_get_problem (self)->size);
  qf_editor_emit_changed (self);
}

void
qf_editor_release (QfEditor *self)
{
  if (self->gesture != GESTURE_NONE)
    qf_editor_commit (self);
}

void
qf_editor_cancel (QfEditor *self)
{
  if (self->gesture == GESTURE_NONE)
    return;

  if (self->gesture == GESTURE_MOVE)
    qf_editor_drag (self, self->start);
  else
    qf_selection_clear (&self->selection);
  qf_editor_end_gesture (self);
  self->can_join = FALSE;
  qf_document_discard (self->sheet);
  qf_editor_emit_changed (self);
}

gboolean
qf_editor_is_pressed (QfEditor *self)
{
  return self->gesture != GESTURE_NONE;
}
