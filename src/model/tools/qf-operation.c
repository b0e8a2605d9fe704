#include "qf-operation.h"

#include "qf-position.h"
#include "qf-puzzle.h"
#include "qf-repair.h"

/* At this density, every picture and every solvable board is equally likely. */
#define DENSITY 0.5

static QfGrid *
draw (const QfOperation *self, const QfProblem *problem, const QfGrid *before)
{
  QfGrid *grid = qf_grid_copy (before);

  if (self->kind == QF_OPERATION_LINE)
    qf_draw_line (grid, self->start, self->end, self->brush);
  else if (self->kind == QF_OPERATION_RECTANGLE)
    qf_draw_rectangle (grid, qf_rect_spanning (self->start, self->end), self->brush);
  else if (self->kind == QF_OPERATION_ELLIPSE)
    qf_draw_ellipse (grid, qf_rect_spanning (self->start, self->end), self->brush);
  else
    qf_draw_fill (grid, self->end, problem->holes, self->brush);
  return grid;
}

static QfGrid *
randomize (const QfOperation *self, const QfProblem *problem, const QfGrid *grid)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);
  QfSize size = qf_grid_get_size (grid);
  QfGrid *result;

  if (self->kind == QF_OPERATION_SCRAMBLE)
    return problem->puzzle->scramble (problem, DENSITY, rand);
  if (problem->states.count == 2)
    return qf_grid_new_random (size, DENSITY, rand);

  result = qf_grid_new (size);
  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    qf_grid_set_value (result, cell, g_rand_int_range (rand, 0, problem->states.count));
  return result;
}

static QfGrid *
transform (const QfOperation *self, const QfProblem *problem, const QfGrid *grid)
{
  switch (self->kind)
    {
    case QF_OPERATION_INVERT:
      return qf_grid_invert_values (grid, problem->states.count);
    case QF_OPERATION_RANDOM_FILL:
    case QF_OPERATION_SCRAMBLE:
      return randomize (self, problem, grid);
    case QF_OPERATION_TURN:
      return qf_grid_turn (grid, self->turn);
    case QF_OPERATION_LINE:
    case QF_OPERATION_RECTANGLE:
    case QF_OPERATION_ELLIPSE:
    case QF_OPERATION_FLOOD:
      return draw (self, problem, grid);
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

  if (self->kind == QF_OPERATION_MOVE)
    qf_selection_move (selection, self->end);
  else
    {
      cells = transform (self, problem, selection->floating);
      qf_selection_set_cells (selection, cells);
    }
  return qf_selection_flatten (selection);
}

static QfProblem *
resize (const QfOperation *self, const QfProblem *problem)
{
  QfProblem *resized = qf_problem_resize (problem, self->size, self->fit, NULL);

  return resized != NULL ? resized : qf_problem_ref (problem);
}

/* A cell that has no wires yet first gets wires to the tiles that its flip currently changes. */
static QfProblem *
rewire (const QfOperation *self, const QfProblem *problem)
{
  g_autoptr (QfGrid) reached = problem->puzzle->move (problem, self->start);
  g_autoptr (QfGrid) wire = qf_grid_copy (reached);

  qf_grid_set_value (wire, self->end, self->brush.value);
  return qf_problem_with_wire (problem, self->start, self->kind == QF_OPERATION_WIRE ? wire : NULL);
}

QfProblem *
qf_operation_apply (const QfOperation *self, const QfProblem *problem, QfPlane plane,
                    QfSelection *selection)
{
  g_autoptr (QfGrid) before = qf_plane_dup_grid (plane, problem);
  g_autoptr (QfGrid) after = NULL;

  g_return_val_if_fail (!qf_operation_uses_solver (self), NULL);

  if (self->kind >= QF_OPERATION_CLEAR)
    qf_selection_clear (selection);

  if (!qf_rect_is_empty (selection->rect))
    after = transform_selection (self, problem, before, selection);
  else if (self->kind == QF_OPERATION_DELETE || self->kind == QF_OPERATION_MOVE)
    return qf_problem_ref (problem);
  else if (self->kind == QF_OPERATION_TURN)
    return qf_problem_turn (problem, self->turn);
  else if (self->kind == QF_OPERATION_RESIZE)
    return resize (self, problem);
  else if (self->kind >= QF_OPERATION_WIRE)
    return rewire (self, problem);
  else
    after = transform (self, problem, before);

  return qf_plane_replace (plane, problem, after);
}

static QfProblem *
use_painting (const QfGrid *painting, const QfProblem *problem, QfSelection *selection,
              QfControl *control, GError **error)
{
  g_autoptr (QfSolution) solution = NULL;
  g_autoptr (QfGrid) part = NULL;
  g_autoptr (QfGrid) cells = NULL;

  if (painting == NULL || !qf_size_equal (qf_grid_get_size (painting), problem->size))
    {
      solution = qf_solve (problem, control, error);
      if (solution == NULL)
        return NULL;
      painting = solution->cells;
    }
  if (qf_rect_is_empty (selection->rect))
    return qf_problem_with_cells (problem, painting);

  part = qf_grid_extract (painting, selection->rect);
  qf_selection_lift (selection, problem->cells);
  qf_selection_set_cells (selection, part);
  cells = qf_selection_flatten (selection);
  return qf_problem_with_cells (problem, cells);
}

QfProblem *
qf_operation_solve (const QfOperation *self, const QfProblem *problem, QfSelection *selection,
                    char **report, QfControl *control, GError **error)
{
  g_return_val_if_fail (qf_operation_uses_solver (self), NULL);

  if (self->kind == QF_OPERATION_USE_PAINTING)
    return use_painting (self->painting, problem, selection, control, error);

  qf_selection_clear (selection);
  return self->kind == QF_OPERATION_BEST_POSITION
             ? qf_move_to_best_position (problem, report, control, error)
             : qf_make_solvable (problem, report, control, error);
}
