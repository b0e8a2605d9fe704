#include "qf-plane.h"

QfGrid *
qf_plane_dup_grid (QfPlane plane, const QfProblem *problem)
{
  if (plane == QF_PLANE_CELLS)
    return qf_grid_ref (problem->cells);
  if (plane == QF_PLANE_GOAL)
    return qf_grid_ref (problem->rules.drawn_goal);
  if (problem->rules.holes != NULL)
    return qf_grid_ref (problem->rules.holes);
  return qf_grid_new (problem->size);
}

QfProblem *
qf_plane_replace (QfPlane plane, const QfProblem *problem, const QfGrid *grid)
{
  QfRules rules = problem->rules;

  if (plane == QF_PLANE_CELLS)
    return qf_problem_with_cells (problem, grid);

  if (plane == QF_PLANE_GOAL)
    rules.drawn_goal = grid;
  else
    rules.holes = grid;
  return qf_problem_new (problem->puzzle, problem->cells, &rules, NULL);
}
