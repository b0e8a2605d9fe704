#include "qf-gesture.h"

QfGesture
qf_gesture_for_stroke (QfTool tool, QfBrush brush, QfCell start)
{
  gboolean freehand = tool == QF_TOOL_PENCIL || tool == QF_TOOL_HOLE;
  QfOperation operation = { QF_OPERATION_LINE, .start = start, .end = start, .brush = brush };

  if (tool == QF_TOOL_RECTANGLE)
    operation.kind = QF_OPERATION_FRAME;
  else if (tool == QF_TOOL_FILL)
    operation.kind = QF_OPERATION_FLOOD;
  return (QfGesture){ freehand ? QF_GESTURE_FREEHAND : QF_GESTURE_SHAPE, operation, start, start };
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

  /* A click beside a selection only drops it. */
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
  self->selection = qf_selection_keep_in_reach (rect, self->grid);
  self->operation =
      (QfOperation){ QF_OPERATION_MOVE, .end = { self->selection.row, self->selection.column } };
}

void
qf_gesture_go_to (QfGesture *self, QfCell cell)
{
  if (self->kind == QF_GESTURE_SELECT)
    self->selection = qf_rect_clip (qf_rect_spanning (self->start, cell), self->grid);
  else if (self->kind == QF_GESTURE_MOVE)
    move_selection (self, cell);
  else
    {
      self->operation.start = self->kind == QF_GESTURE_FREEHAND ? self->last : self->start;
      self->operation.end = cell;
    }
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
