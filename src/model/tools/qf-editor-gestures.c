/* The part of QfEditor that follows a gesture from its press to its release, and that makes and
 * moves the selection. */

#include "qf-editor-private.h"

static QfGrid *
dup_plane (QfEditor *self, QfPlane plane)
{
  return qf_plane_dup_grid (plane, qf_editor_get_problem (self));
}

static void
show_gesture (QfEditor *self)
{
  self->passed = FALSE;
  if (self->gesture.kind == QF_GESTURE_SELECT)
    qf_draft_select (self->draft, self->gesture.selection);
  else if (self->gesture.kind == QF_GESTURE_FREEHAND)
    {
      qf_draft_add (self->draft, &self->gesture.operation);
      qf_draft_show (self->draft);
    }
  else
    qf_draft_try (self->draft, &self->gesture.operation);
  qf_editor_notify_changes (self);
}

/* The value that a click on @cell draws. */
static int
choose_value (QfEditor *self, QfTool tool, QfPlane plane, QfCell cell)
{
  g_autoptr (QfGrid) grid = dup_plane (self, plane);
  int n_states = plane == QF_PLANE_HOLES ? 2 : qf_editor_get_problem (self)->states.count;
  gboolean uses_ink = qf_editor_uses_ink (self);

  /* A wide brush covers cells of both colours, so it uses the ink regardless of the cell under its
   * centre. */
  if (qf_tool_draws_shape (tool) || !qf_size_contains (qf_grid_get_size (grid), cell) ||
      (uses_ink && tool == QF_TOOL_PENCIL && qf_editor_get_brush (self).size > 1))
    return uses_ink ? self->brush.value : n_states - 1;
  return (qf_grid_get_value (grid, cell) + 1) % n_states;
}

static void
begin_stroke (QfEditor *self, QfCell cell, QfPressMode press)
{
  QfTool tool = qf_editor_get_tool (self);
  QfPlane plane = tool == QF_TOOL_HOLE ? QF_PLANE_HOLES : qf_editor_get_plane (self);
  QfBrush brush = qf_editor_get_brush (self);
  gboolean uses_ink = qf_editor_uses_ink (self);
  QfGesture last = self->gesture;

  if (press == QF_PRESS_STRAIGHT && (tool == QF_TOOL_PENCIL || tool == QF_TOOL_HOLE))
    tool = QF_TOOL_LINE;
  brush.value = press == QF_PRESS_ERASE ? 0 : choose_value (self, tool, plane, cell);
  self->gesture = qf_gesture_for_stroke (tool, brush, cell);
  self->gesture.constrained = press == QF_PRESS_STRAIGHT;
  if (uses_ink && tool == QF_TOOL_PENCIL && press != QF_PRESS_ERASE)
    self->gesture.drag_value = self->brush.value;

  if (press == QF_PRESS_STRAIGHT && tool == QF_TOOL_LINE &&
      (last.kind == QF_GESTURE_FREEHAND || last.kind == QF_GESTURE_SHAPE))
    {
      self->join = self->gesture.operation;
      self->join.start = last.operation.end;
      if (!uses_ink)
        self->join.brush.value = last.operation.brush.value;
    }
  qf_draft_open (self->draft, plane);
}

static void
begin_selecting (QfEditor *self, QfCell cell)
{
  self->gesture = qf_gesture_for_selection (qf_editor_get_problem (self)->size,
                                            qf_editor_get_selection (self), cell);
  qf_draft_open (self->draft, qf_editor_get_plane (self));
}

void
qf_editor_press (QfEditor *self, QfCell cell, QfPressMode press)
{
  qf_editor_release (self);
  if (qf_editor_is_busy (self))
    return;

  if (qf_controller_get_mode (self->controller) == QF_MODE_PLAY)
    {
      if (press != QF_PRESS_ERASE)
        qf_controller_move (self->controller, cell);
      return;
    }

  if (self->tool == QF_TOOL_SELECT)
    begin_selecting (self, cell);
  else if (qf_editor_get_tool (self) != QF_TOOL_WIRE)
    begin_stroke (self, cell, press);
  else
    return;

  /* A press on the selection changes no cell until it is dragged. */
  if (self->gesture.kind == QF_GESTURE_MOVE)
    qf_editor_notify_changes (self);
  else
    show_gesture (self);
}

void
qf_editor_pass (QfEditor *self, QfCell cell)
{
  if (!qf_editor_is_pressed (self) || self->gesture.kind != QF_GESTURE_FREEHAND ||
      qf_cell_equal (cell, self->gesture.last))
    return;

  qf_gesture_go_to (&self->gesture, cell);
  qf_draft_add (self->draft, &self->gesture.operation);
  self->passed = TRUE;
}

void
qf_editor_drag (QfEditor *self, QfCell cell)
{
  if (!qf_editor_is_pressed (self) || (qf_cell_equal (cell, self->gesture.last) && !self->passed))
    return;

  qf_gesture_go_to (&self->gesture, cell);
  show_gesture (self);
}

void
qf_editor_constrain (QfEditor *self, gboolean constrained)
{
  if (!qf_editor_is_pressed (self) || self->gesture.kind != QF_GESTURE_SHAPE ||
      self->gesture.constrained == constrained)
    return;

  self->gesture.constrained = constrained;
  qf_gesture_go_to (&self->gesture, self->gesture.last);
  show_gesture (self);
}

void
qf_editor_release (QfEditor *self)
{
  if (self->join.kind == QF_OPERATION_LINE && qf_editor_is_pressed (self) && !self->gesture.moved)
    {
      self->gesture.operation = self->join;
      qf_draft_try (self->draft, &self->join);
    }
  self->join = (QfOperation){ 0 };
  qf_draft_commit (self->draft);
  qf_editor_notify_changes (self);
}

void
qf_editor_cancel (QfEditor *self)
{
  if (!qf_editor_is_pressed (self) && !qf_editor_is_busy (self))
    return;

  qf_draft_discard (self->draft);
  if (self->gesture.kind != QF_GESTURE_NONE)
    qf_draft_get_selection (self->draft)->rect = self->gesture.before;
  self->gesture.kind = QF_GESTURE_NONE;
  qf_editor_notify_changes (self);
}

gboolean
qf_editor_is_pressed (QfEditor *self)
{
  return qf_draft_get_state (self->draft) == QF_DRAFT_OPEN && self->gesture.kind != QF_GESTURE_NONE;
}

void
qf_editor_set_cell (QfEditor *self, QfCell cell, int state)
{
  qf_editor_release (self);
  if (qf_editor_is_busy (self))
    return;

  self->gesture = qf_gesture_for_stroke (QF_TOOL_PENCIL, (QfBrush){ state, 1 }, cell);
  qf_draft_open (self->draft, qf_editor_get_plane (self));
  show_gesture (self);
  qf_editor_release (self);
}

/* While the selection is being moved, its outline follows the gesture at once, even if a worker is
 * still moving the cells. */
static gboolean
is_moving_selection (QfEditor *self)
{
  return qf_draft_get_state (self->draft) != QF_DRAFT_IDLE && self->gesture.kind == QF_GESTURE_MOVE;
}

QfRect
qf_editor_get_selection (QfEditor *self)
{
  return is_moving_selection (self) ? self->gesture.selection
                                    : qf_draft_get_selection (self->draft)->rect;
}

void
qf_editor_select (QfEditor *self, QfRect rect)
{
  /* A resize or a turn that is still running could leave @rect outside the grid. */
  qf_draft_commit (self->draft);
  if (qf_editor_is_busy (self))
    rect = (QfRect){ 0 };
  if (self->gesture.kind == QF_GESTURE_MOVE)
    self->gesture.kind = QF_GESTURE_NONE;

  qf_draft_select (self->draft, rect);
  if (!qf_rect_is_empty (rect))
    self->tool = QF_TOOL_SELECT;
  qf_editor_notify_changes (self);
}

void
qf_editor_nudge (QfEditor *self, QfCell step)
{
  QfRect rect = qf_editor_get_selection (self);

  /* Key presses that arrive while the worker is busy extend the same move, so that no key press is
   * lost. */
  if (is_moving_selection (self))
    qf_draft_open (self->draft, qf_editor_get_plane (self));
  else if (qf_draft_get_state (self->draft) == QF_DRAFT_IDLE && !qf_rect_is_empty (rect))
    begin_selecting (self, (QfCell){ rect.row, rect.column });
  else
    return;

  qf_gesture_nudge (&self->gesture, step);
  show_gesture (self);
}

QfGrid *
qf_editor_dup_cells (QfEditor *self)
{
  g_autoptr (QfGrid) grid = dup_plane (self, qf_editor_get_plane (self));
  const QfSelection *selection = qf_draft_get_selection (self->draft);

  if (qf_rect_is_empty (selection->rect))
    return g_steal_pointer (&grid);
  return qf_selection_dup_cells (selection, grid);
}

void
qf_editor_paste (QfEditor *self, const QfGrid *cells, QfCell corner)
{
  QfSize room = qf_editor_get_problem (self)->size;
  QfSize size = qf_grid_get_size (cells);
  QfCell at = { CLAMP (corner.row, 0, room.rows - size.rows),
                CLAMP (corner.column, 0, room.columns - size.columns) };
  QfSelection *selection;

  qf_editor_release (self);
  if (qf_editor_is_busy (self))
    return;

  qf_editor_select (self, (QfRect){ at.row, at.column, size.rows, size.columns });
  selection = qf_draft_get_selection (self->draft);
  selection->floating = qf_grid_ref (cells);
  selection->backdrop = dup_plane (self, qf_editor_get_plane (self));
  qf_editor_perform (self, (QfOperation){ QF_OPERATION_MOVE, .end = at });
}
