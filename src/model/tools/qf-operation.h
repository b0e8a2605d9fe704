#pragma once

#include "qf-control.h"
#include "qf-draw.h"
#include "qf-plane.h"
#include "qf-selection.h"
#include "qf-transform.h"

/* The code depends on the order of the groups below. */
typedef enum
{
  /* These change the selection if there is one, and otherwise the whole plane. */
  QF_OPERATION_INVERT,
  QF_OPERATION_RANDOM_FILL,
  QF_OPERATION_TURN,

  /* These need a selection. */
  QF_OPERATION_DELETE,
  QF_OPERATION_MOVE, /* moves the top left corner to the end cell */

  /* These deselect first. */
  QF_OPERATION_CLEAR,
  QF_OPERATION_LINE,
  QF_OPERATION_RECTANGLE,
  QF_OPERATION_ELLIPSE,
  QF_OPERATION_FLOOD, /* fills from the end cell */
  QF_OPERATION_RESIZE,
  QF_OPERATION_SCRAMBLE,

  /* These need a problem that allows wires, and cells inside its grid. */
  QF_OPERATION_WIRE,   /* flipping the start cell changes the end cell by the value of the brush */
  QF_OPERATION_UNWIRE, /* removes the wires of the start cell */

  /* These use a solver, so they always run on a worker. They change the cells, whichever plane is
   * being edited. */
  QF_OPERATION_USE_PAINTING,  /* SLIKAR; only inside the selection, if there is one */
  QF_OPERATION_BEST_POSITION, /* SLIKAR */
  QF_OPERATION_MAKE_SOLVABLE, /* Fliptile */
} QfOperationKind;

/* One edit of a problem. Each kind reads only the fields that it needs. */
typedef struct
{
  QfOperationKind kind;
  QfTurn turn;
  QfSize size; /* ignored if the problem does not allow this size */
  QfFitMode fit;
  QfCell start, end; /* may lie outside the grid */
  QfBrush brush;
  guint32 seed;
  const QfGrid
      *painting; /* not owned; if NULL or of the wrong size, the closest painting is used */
} QfOperation;

static inline gboolean
qf_operation_uses_solver (const QfOperation *self)
{
  return self->kind >= QF_OPERATION_USE_PAINTING;
}

/* Returns the edited problem, and updates @selection. It is slow on a large grid, and safe on a
 * worker. Only for operations that use no solver. */
QfProblem *qf_operation_apply (const QfOperation *self, const QfProblem *problem, QfPlane plane,
                               QfSelection *selection);
/* Like qf_operation_apply(), for operations that use a solver. It may set @report to a translated
 * sentence that describes the change. */
QfProblem *qf_operation_solve (const QfOperation *self, const QfProblem *problem,
                               QfSelection *selection, char **report, QfControl *control,
                               GError **error);
