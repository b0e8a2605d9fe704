/* What flips do to a board, and how two sets of them compare. */

#include "qf-fliptile.h"
#include "qf-reach.h"

QfGrid *
qf_fliptile_play (const QfProblem *problem, const QfGrid *flips)
{
  g_autoptr (QfGrid) turned = qf_reach_of_flips (&problem->rules, flips);

  return qf_grid_combine (problem->cells, QF_GRID_XOR, turned);
}

QfGrid *
qf_fliptile_find_wrong (const QfProblem *problem, const QfGrid *board)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, problem->size);

  return qf_grid_combine (board, QF_GRID_XOR, goal);
}

gboolean
qf_fliptile_find_decider (const QfGrid *a, const QfGrid *b, QfCell *cell)
{
  g_autoptr (QfGrid) difference = qf_grid_combine (a, QF_GRID_XOR, b);

  *cell = (QfCell){ 0, -1 };
  return qf_grid_find_next (difference, cell);
}

gint64
qf_fliptile_count_flips (const QfAnswer *answer)
{
  gint64 odd = qf_grid_count (answer->cells);

  /* The counts come from a file, and may be absurd. */
  return odd + MIN (answer->wasted_flips, G_MAXINT64 - odd);
}
