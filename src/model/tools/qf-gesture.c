#include "qf-gesture.h"

QfGesture
qf_gesture_for_stroke (QfTool tool, QfBrush brush, QfCell start)
{
  gboolean freehand = tool == QF_TOOL_PENCIL || tool == QF_TOOL_HOLE;
  QfOperation operation = { QF_OPERATION_LINE, .start = start, .end = start, .brush = brush };

  if (tool == QF_TOOL_RECTANGLE || tool == QF_TOOL_FILLED_RECTANGLE)
    operation.kind = QF_OPERATION_RECTANGLE;
  else if (tool == QF_TOOL_ELLIPSE || tool == QF_TOOL_FILLED_ELLIPSE)
    operation.kind = QF_OPERATION_ELLIPSE;
  else if (tool == QF_TOOL_FILL)
    operation.kind = QF_OPERATION_FLOOD;
  operation.brush.filled = tool == QF_TOOL_FILLED_RECTANGLE || tool == QF_TOOL_FILLED_ELLIPSE;

  return (QfGesture){ freehand ? QF_GESTURE_FREEHAND : QF_GESTURE_SHAPE, operation, start, start,
                      .drag_value = brush.value };
}

QfGesture
qf_gesture_for_selection (QfSize grid, QfRect selection, QfCell start)
{
  QfGesture self = { QF_GESTURE_SELECT, .start = start, .last = start, .grid = grid };

  if (qf_rect_contains (selection, start))
    {
      self.kind = QF_GESTURE_MOVE;
      self.before = selection;
    }

  /* A click outside a selection only deselects. */
  if (self.kind == QF_GESTURE_MOVE || qf_rect_is_empty (selection))
    qf_gesture_go_to (&self, start);
  return self;
}

static void
move_selection (QfGesture *self, QfCell cell)
{
  QfRect rect = self->before;

  rect.row += cell.row - self->start.row;
  rect.column += cell.column - self->start.column;
  self->selection = qf_selection_keep_on_grid (rect, self->grid);
  self->operation =
      (QfOperation){ QF_OPERATION_MOVE, .end = { self->selection.row, self->selection.column } };
}

/* Returns the end cell that makes the shape a square, or the line horizontal, vertical or
 * diagonal. */
static QfCell
constrain_end (const QfGesture *self, QfCell end)
{
  int down = end.row - self->start.row;
  int across = end.column - self->start.column;
  int length = MAX (ABS (down), ABS (across));

  /* 2/5 is close to tan 22.5°, which is halfway between two directions. */
  if (self->operation.kind == QF_OPERATION_LINE && 5 * MIN (ABS (down), ABS (across)) < 2 * length)
    return ABS (down) < length ? (QfCell){ self->start.row, end.column }
                               : (QfCell){ end.row, self->start.column };
  return (QfCell){ self->start.row + (down < 0 ? -length : length),
                   self->start.column + (across < 0 ? -length : length) };
}

static void
extend_stroke (QfGesture *self, QfCell cell)
{
  gboolean constrained = self->constrained && self->kind == QF_GESTURE_SHAPE &&
                         self->operation.kind != QF_OPERATION_FLOOD;

  self->operation.start = self->kind == QF_GESTURE_FREEHAND ? self->last : self->start;
  self->operation.end = constrained ? constrain_end (self, cell) : cell;
  if (self->moved)
    self->operation.brush.value = self->drag_value;
}

void
qf_gesture_go_to (QfGesture *self, QfCell cell)
{
  self->moved |= !qf_cell_equal (cell, self->start);
  if (self->kind == QF_GESTURE_SELECT)
    self->selection = qf_rect_clip (qf_rect_spanning (self->start, cell), self->grid);
  else if (self->kind == QF_GESTURE_MOVE)
    move_selection (self, cell);
  else
    extend_stroke (self, cell);
  self->last = cell;
}

void
qf_gesture_nudge (QfGesture *self, QfCell step)
{
  qf_gesture_go_to (
      self,
      (QfCell){ self->start.row + self->selection.row - self->before.row + step.row,
                self->start.column + self->selection.column - self->before.column + step.column });
}
