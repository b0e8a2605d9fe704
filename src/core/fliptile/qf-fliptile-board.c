/* Applies flips to a board, and compares two sets of flips. */

#include "qf-fliptile.h"
#include "qf-reach.h"

QfGrid *
qf_fliptile_play (const QfProblem *problem, const QfGrid *flips)
{
  g_autoptr (QfGrid) turned = qf_reach_of_flips (&problem->rules, flips);

  return qf_tiles_add (problem->cells, turned, 1, problem->states.count);
}

QfGrid *
qf_fliptile_find_wrong (const QfProblem *problem, const QfGrid *board)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal_near (&problem->rules, board);

  return qf_tiles_compare (board, goal);
}

gboolean
qf_fliptile_wants_white (const QfProblem *problem)
{
  return problem->rules.goal == QF_GOAL_WHITE && qf_states_are_black_and_white (&problem->states);
}

gboolean
qf_fliptile_is_solved (const QfProblem *problem, const QfGrid *board)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal_near (&problem->rules, board);

  return qf_grid_equal (board, goal);
}

gboolean
qf_fliptile_find_tie_break (const QfGrid *a, const QfGrid *b, QfCell *cell)
{
  g_autoptr (QfGrid) difference = qf_tiles_compare (a, b);

  *cell = (QfCell){ 0, -1 };
  return qf_grid_find_next (difference, cell);
}

gint64
qf_fliptile_count_flips (const QfAnswer *answer)
{
  gint64 needed = qf_grid_sum (answer->cells);

  /* The counts come from a file, so the sum may overflow. */
  return needed + MIN (answer->wasted_flips, G_MAXINT64 - needed);
}
