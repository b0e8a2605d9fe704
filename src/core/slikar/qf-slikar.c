#include "qf-slikar.h"

#include <glib/gi18n.h>

#include "qf-error.h"
#include "qf-painting.h"

static gboolean
check_size (QfSize size, GError **error)
{
  if (size.rows > QF_GRID_MAX_SIDE || size.columns > QF_GRID_MAX_SIDE)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
                   _ ("A SLIKAR picture can be at most %d × %d, not %d × %d"), QF_GRID_MAX_SIDE,
                   QF_GRID_MAX_SIDE, size.rows, size.columns);
      return FALSE;
    }
  if (size.rows != size.columns)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SIZE,
                   _ ("A SLIKAR picture must be square, not %d × %d"), size.rows, size.columns);
      return FALSE;
    }
  if (size.rows < 1 || (size.rows & (size.rows - 1)) != 0)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SIZE,
                   _ ("The side of a SLIKAR picture must be a power of two, not %d"), size.rows);
      return FALSE;
    }
  return TRUE;
}

static QfSize
round_size_up (QfSize size)
{
  int side = 1;

  while (side < MAX (size.rows, size.columns) && side < QF_GRID_MAX_SIDE)
    side *= 2;
  return (QfSize){ side, side };
}

static QfSolution *
solve (const QfProblem *problem, QfControl *control, GError **error)
{
  QfQuadtree *tree = qf_quadtree_new (problem->cells, control, error);
  QfSolution *solution;

  if (tree == NULL)
    return NULL;

  solution = qf_solution_new (QF_STATUS_OPTIMAL);
  solution->cost = qf_quadtree_get_stats (tree, qf_quadtree_get_root (tree)).cost;
  solution->lower_bound = solution->cost;
  solution->cells = qf_grid_new (problem->size);
  solution->detail = tree;
  solution->free_detail = (GDestroyNotify) qf_quadtree_free;
  qf_paint_best (tree, qf_quadtree_get_root (tree), solution->cells);
  return solution;
}

static char *
headline (const QfSolution *solution)
{
  int cost = (int) solution->cost;

  return g_strdup_printf (ngettext ("%'d pixel differs", "%'d pixels differ", cost), cost);
}

static char *
describe_status (const QfSolution *solution)
{
  return g_strdup (solution->cost == 0 ? _ ("The ideal can be painted exactly.")
                                       : _ ("No quadtree painting comes closer."));
}

const QfPuzzle qf_slikar = {
  .id = "slikar",
  .name = "SLIKAR",
  .title = N_ ("Quadtree Painting"),
  .tagline = N_ ("The closest quadtree painting"),
  .cells_title = N_ ("Ideal picture"),
  .answer_title = N_ ("Your painting"),
  .best_title = N_ ("Closest painting"),
  .cell_style = QF_CELL_STYLE_PIXELS,
  .text = { .header_numbers = 1, .answer_has_cost = TRUE },
  .default_side = 32,
  .contest_max_side = 512,
  .max_side = QF_GRID_MAX_SIDE,
  .kinds = qf_slikar_generators,
  .standard_tests = qf_slikar_standard_tests,
  .n_samples = 3,
  .check_size = check_size,
  .round_size_up = round_size_up,
  .solve = solve,
  .headline = headline,
  .describe_status = describe_status,
  .count_best = qf_slikar_count_best,
  .nth_best = qf_slikar_nth_best,
  .judge = qf_slikar_judge,
  .annotate = qf_slikar_annotate,
  .explain_step = qf_slikar_explain_step,
};
