#include "qf-operation.h"

#include "qf-draw.h"
#include "qf-puzzle.h"

/* Every picture, and every solvable board, is then equally likely. */
#define DENSITY 0.5

static QfGrid *
flood (const QfGrid *grid, QfCell start, const QfGrid *holes)
{
  QfGrid *flooded = qf_grid_copy (grid);

  qf_draw_flood (flooded, start, holes);
  return flooded;
}

static QfGrid *
transform (const QfOperation *self, const QfProblem *problem, const QfGrid *grid)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);

  switch (self->kind)
    {
    case QF_OPERATION_INVERT:
      return qf_grid_invert (grid);
    case QF_OPERATION_RANDOM_FILL:
      return qf_grid_new_random (qf_grid_get_size (grid), DENSITY, rand);
    case QF_OPERATION_TURN:
      return qf_grid_turn (grid, self->turn);
    case QF_OPERATION_FLOOD:
      return flood (grid, self->start, problem->rules.holes);
    case QF_OPERATION_SCRAMBLE:
      return problem->puzzle->scramble (problem, DENSITY, rand);
    default:
      return qf_grid_new (qf_grid_get_size (grid));
    }
}

static QfGrid *
transform_selection (const QfOperation *self, const QfProblem *problem, const QfGrid *grid,
                     QfSelection *selection)
{
  g_autoptr (QfGrid) cells = NULL;

  qf_selection_lift (selection, grid);
  if (self->kind == QF_OPERATION_DELETE)
    {
      cells = qf_grid_ref (selection->backdrop);
      qf_selection_clear (selection);
      return g_steal_pointer (&cells);
    }

  cells = transform (self, problem, selection->floating);
  qf_selection_set_cells (selection, cells);
  return qf_selection_flatten (selection);
}

static QfProblem *
resize (const QfOperation *self, const QfProblem *problem)
{
  QfProblem *resized = qf_problem_resize (problem, self->size, self->fit, NULL);

  return resized != NULL ? resized : qf_problem_ref (problem);
}

QfProblem *
qf_operation_apply (const QfOperation *self, const QfProblem *problem, QfPlane plane,
                    QfSelection *selection)
{
  g_autoptr (QfGrid) before = qf_plane_dup_grid (plane, problem);
  g_autoptr (QfGrid) after = NULL;

  if (self->kind >= QF_OPERATION_CLEAR)
    qf_selection_clear (selection);

  if (!qf_rect_is_empty (selection->rect))
    after = transform_selection (self, problem, before, selection);
  else if (self->kind == QF_OPERATION_DELETE)
    return qf_problem_ref (problem);
  else if (self->kind == QF_OPERATION_TURN)
    return qf_problem_turn (problem, self->turn);
  else if (self->kind == QF_OPERATION_RESIZE)
    return resize (self, problem);
  else
    after = transform (self, problem, before);

  return qf_plane_replace (plane, problem, after);
}
