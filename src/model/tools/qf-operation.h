#pragma once

#include "qf-draw.h"
#include "qf-plane.h"
#include "qf-selection.h"
#include "qf-transform.h"

typedef enum
{
  /* On the selection if there is one, and else on the whole plane. */
  QF_OPERATION_INVERT,
  QF_OPERATION_RANDOM_FILL,
  QF_OPERATION_TURN,

  /* On the selection. */
  QF_OPERATION_DELETE,
  QF_OPERATION_MOVE, /* its top left corner goes to the end */

  /* These drop the selection. */
  QF_OPERATION_CLEAR,
  QF_OPERATION_LINE,
  QF_OPERATION_FRAME,
  QF_OPERATION_FLOOD, /* around the end */
  QF_OPERATION_RESIZE,
  QF_OPERATION_SCRAMBLE,

  /* Where the problem takes wires, and for cells of its grid. */
  QF_OPERATION_WIRE,   /* a press on the start changes the end by the value of the brush */
  QF_OPERATION_UNWIRE, /* a press on the start follows the reach again */
} QfOperationKind;

/* An edit that is made in one go. Each kind reads only the fields that it needs. */
typedef struct
{
  QfOperationKind kind;
  QfTurn turn;
  QfSize size; /* one that the problem cannot have changes nothing */
  QfFit fit;
  QfCell start, end; /* may lie outside the grid */
  QfBrush brush;
  guint32 seed;
} QfOperation;

/* Returns the edited problem, and updates @selection. Slow on a large grid, and safe on a worker.
 */
QfProblem *qf_operation_apply (const QfOperation *self, const QfProblem *problem, QfPlane plane,
                               QfSelection *selection);
