#include "qf-fliptile.h"

#include <glib/gi18n.h>

#include "qf-error.h"
#include "qf-fliptile-solver.h"
#include "qf-modular-solver.h"
#include "qf-reach.h"

#define MAX_SIDE 4096

static gboolean
check_size (QfSize size, GError **error)
{
  gboolean too_large = size.rows > MAX_SIDE || size.columns > MAX_SIDE;

  if (!too_large && size.rows >= 1 && size.columns >= 1)
    return TRUE;

  g_set_error (error, QF_ERROR, too_large ? QF_ERROR_LIMIT : QF_ERROR_SIZE,
               _ ("A Fliptile board has 1 to %d rows and columns, not %d × %d"), MAX_SIDE,
               size.rows, size.columns);
  return FALSE;
}

static QfSize
round_size_up (QfSize size)
{
  return (QfSize){ CLAMP (size.rows, 1, MAX_SIDE), CLAMP (size.columns, 1, MAX_SIDE) };
}

/* Boards with two states have a separate solver, which works on 64 tiles at a time. */
static QfSolution *
solve (const QfProblem *problem, QfControl *control, GError **error)
{
  return problem->states.count > 2 ? qf_modular_solve (problem, control, error)
                                   : qf_fliptile_solve (problem, control, error);
}

static gboolean
count_best (const QfProblem *problem, const QfSolution *solution, QfControl *control,
            QfCount *count)
{
  return problem->states.count > 2 ? qf_modular_count_best (solution, count)
                                   : qf_fliptile_count_best (problem, solution, control, count);
}

static QfGrid *
nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index, QfControl *control,
          GError **error)
{
  return problem->states.count > 2
             ? qf_modular_nth_best (problem, solution, index, control, error)
             : qf_fliptile_nth_best (problem, solution, index, control, error);
}

QfGrid *
qf_fliptile_dup_remedies (const QfProblem *problem, const QfSolution *solution, QfControl *control,
                          GError **error)
{
  return problem->states.count > 2 ? qf_grid_ref (qf_modular_get_remedies (solution))
                                   : qf_fliptile_find_remedies (problem, control, error);
}

static QfGrid *
move (const QfProblem *problem, QfCell cell)
{
  return qf_reach_of_cell (&problem->rules, problem->size, cell);
}

static QfProblem *
play (const QfProblem *position, QfCell cell)
{
  g_autoptr (QfGrid) reached = NULL;
  g_autoptr (QfGrid) board = NULL;

  if (!qf_size_contains (position->size, cell) || !qf_rules_can_press (&position->rules, cell))
    return NULL;

  reached = move (position, cell);
  board = qf_tiles_add (position->cells, reached, 1, position->states.count);
  return qf_problem_with_cells (position, board);
}

static gboolean
is_won (const QfProblem *position)
{
  return qf_fliptile_is_solved (position, position->cells);
}

static QfGrid *
dup_goal (const QfProblem *problem, const QfSolution *solution)
{
  if (problem->rules.goal == QF_GOAL_SAME && solution != NULL && solution->cells != NULL)
    return qf_fliptile_play (problem, solution->cells);
  return qf_rules_dup_goal_near (&problem->rules, problem->cells);
}

const QfPuzzle qf_fliptile = {
  .id = "fliptile",
  .name = "Fliptile",
  .title = N_ ("Lights Out"),
  .tagline = N_ ("Lights Out in the fewest flips"),
  .cells_title = N_ ("Board"),
  .answer_title = N_ ("Your answer"),
  .best_title = N_ ("Quadflip’s answer"),

  .cell_style = QF_CELL_STYLE_TILES,
  .text = { .header_numbers = 2, .spaced = TRUE, .may_be_impossible = TRUE },
  .takes_rules = TRUE,
  .default_side = 5,
  .contest_max_side = 15,
  .max_side = MAX_SIDE,
  .kinds = qf_fliptile_generators,
  .standard_tests = qf_fliptile_standard_tests,
  .n_samples = 1,

  .check_size = check_size,
  .round_size_up = round_size_up,
  .solve = solve,
  .headline = qf_fliptile_headline,
  .describe_status = qf_fliptile_describe_status,
  .count_best = count_best,
  .nth_best = nth_best,
  .judge = qf_fliptile_judge,
  .annotate = qf_fliptile_annotate,

  .has_method = qf_fliptile_has_method,
  .show_method = qf_fliptile_show_method,
  .move = move,
  .play = play,
  .is_won = is_won,
  .scramble = qf_fliptile_scramble,
  .dup_goal = dup_goal,
  .describe_goal = qf_fliptile_describe_goal,
  .describe_rules = qf_fliptile_describe_rules,
  .describe_progress = qf_fliptile_describe_progress,
  .describe_par = qf_fliptile_describe_par,
};
