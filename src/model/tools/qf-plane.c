#include "qf-plane.h"

gboolean
qf_plane_exists (QfPlane plane, const QfProblem *problem)
{
  if (plane == QF_PLANE_HOLES)
    return qf_problem_takes_rules (problem);
  return plane == QF_PLANE_CELLS || problem->drawn_goal != NULL;
}

QfGrid *
qf_plane_dup_grid (QfPlane plane, const QfProblem *problem)
{
  if (plane == QF_PLANE_CELLS)
    return qf_grid_ref (problem->cells);
  if (plane == QF_PLANE_GOAL)
    return qf_grid_ref (problem->drawn_goal);
  if (problem->holes != NULL)
    return qf_grid_ref (problem->holes);
  return qf_grid_new (problem->size);
}

QfProblem *
qf_plane_replace (QfPlane plane, const QfProblem *problem, const QfGrid *grid)
{
  if (plane == QF_PLANE_CELLS)
    return qf_problem_with_cells (problem, grid);
  if (plane == QF_PLANE_GOAL)
    return qf_problem_with_goal (problem, grid);
  return qf_problem_with_holes (problem, grid);
}
