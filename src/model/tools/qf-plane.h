#pragma once

#include "qf-problem.h"

/* The grids of a problem that a tool can draw on. */
typedef enum
{
  QF_PLANE_CELLS,
  QF_PLANE_GOAL,  /* only where the goal is drawn */
  QF_PLANE_HOLES, /* only where the puzzle and the size allow rules */
} QfPlane;

gboolean qf_plane_exists (QfPlane plane, const QfProblem *problem);
QfGrid *qf_plane_dup_grid (QfPlane plane, const QfProblem *problem);
/* Returns a copy of @problem with this plane replaced by @grid, which must have the same size. */
QfProblem *qf_plane_replace (QfPlane plane, const QfProblem *problem, const QfGrid *grid);
