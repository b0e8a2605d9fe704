#pragma once

#include "qf-operation.h"

typedef enum
{
  QF_TOOL_PENCIL,
  QF_TOOL_LINE,
  QF_TOOL_RECTANGLE,
  QF_TOOL_FILL,
  QF_TOOL_SELECT,
  QF_TOOL_HOLE,
  QF_TOOL_WIRE,
} QfTool;

static inline gboolean
qf_tool_changes_rules (QfTool tool)
{
  return tool == QF_TOOL_HOLE || tool == QF_TOOL_WIRE;
}

typedef enum
{
  QF_GESTURE_NONE,
  QF_GESTURE_FREEHAND, /* each operation builds on the one before */
  QF_GESTURE_SHAPE,    /* each operation takes the place of the one before */
  QF_GESTURE_SELECT,   /* marks out a selection, and has no operation */
  QF_GESTURE_MOVE,     /* as a shape, with the selection */
} QfGestureKind;

/* Turns the way of a tool, from a press to a release, into operations. It is plain geometry, and
 * holds no grid. Cells may lie outside the grid. */
typedef struct
{
  QfGestureKind kind;
  QfOperation operation; /* that takes the gesture to its last cell */
  QfCell start, last;

  QfSize grid;
  QfRect before, selection; /* at the press, and now */
} QfGesture;

/* @tool is any but QF_TOOL_SELECT and QF_TOOL_WIRE. */
QfGesture qf_gesture_for_stroke (QfTool tool, QfBrush brush, QfCell start);
/* Moves @selection if @start is in it, and else marks out a new one. */
QfGesture qf_gesture_for_selection (QfSize grid, QfRect selection, QfCell start);

void qf_gesture_go_to (QfGesture *self, QfCell cell);
/* For a move: takes the selection @step further from where it has come to rest. */
void qf_gesture_nudge (QfGesture *self, QfCell step);
