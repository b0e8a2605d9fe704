#pragma once

#include "qf-operation.h"

typedef enum
{
  QF_TOOL_PENCIL,
  QF_TOOL_LINE,
  QF_TOOL_RECTANGLE,
  QF_TOOL_FILLED_RECTANGLE,
  QF_TOOL_ELLIPSE,
  QF_TOOL_FILLED_ELLIPSE,
  QF_TOOL_FILL,
  QF_TOOL_SELECT,
  QF_TOOL_HOLE,
  QF_TOOL_WIRE,
} QfTool;

static inline gboolean
qf_tool_draws_shape (QfTool tool)
{
  return tool >= QF_TOOL_LINE && tool <= QF_TOOL_FILLED_ELLIPSE;
}

static inline gboolean
qf_tool_changes_rules (QfTool tool)
{
  return tool == QF_TOOL_HOLE || tool == QF_TOOL_WIRE;
}

typedef enum
{
  QF_GESTURE_NONE,
  QF_GESTURE_FREEHAND, /* each operation is added to the previous ones */
  QF_GESTURE_SHAPE,    /* each operation replaces the previous one */
  QF_GESTURE_SELECT,   /* marks out a selection, and has no operation */
  QF_GESTURE_MOVE,     /* moves the selection; each operation replaces the previous one */
} QfGestureKind;

/* Converts the pointer's path, from a press to a release, into operations. A gesture holds only
 * geometry, and no grid. Cells may lie outside the grid. */
typedef struct
{
  QfGestureKind kind;
  QfOperation operation; /* the operation for the latest cell */
  QfCell start, last;
  gboolean moved; /* the pointer has left the first cell */

  int drag_value;       /* replaces the brush's value after the pointer moves */
  gboolean constrained; /* limits lines to multiples of 45°, and shapes to a square */

  QfSize grid;
  QfRect before, selection; /* the selection at the press, and now */
} QfGesture;

/* @tool is any but QF_TOOL_SELECT and QF_TOOL_WIRE. */
QfGesture qf_gesture_for_stroke (QfTool tool, QfBrush brush, QfCell start);
/* Returns a gesture that moves @selection if @start is inside it, and otherwise makes a new
 * selection. */
QfGesture qf_gesture_for_selection (QfSize grid, QfRect selection, QfCell start);

void qf_gesture_go_to (QfGesture *self, QfCell cell);
/* For QF_GESTURE_MOVE: moves the selection by @step from where it is now. */
void qf_gesture_nudge (QfGesture *self, QfCell step);
