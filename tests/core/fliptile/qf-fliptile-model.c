#include "qf-fliptile-model.h"

QfAnswer *
qf_model_answer (const char *rows)
{
  g_autoptr (QfGrid) cells = rows != NULL ? qf_test_grid (rows) : NULL;

  return rows != NULL ? qf_answer_new_for_cells (cells) : qf_answer_new (QF_ANSWER_IMPOSSIBLE);
}

static gboolean
has_offset (const QfRules *rules, int down, int across)
{
  int near = MIN (ABS (down), ABS (across));
  int far = MAX (ABS (down), ABS (across));
  QfSize size;
  QfCell cell;

  switch (rules->reach)
    {
    case QF_REACH_PLUS:
      return near == 0 && far <= 1;
    case QF_REACH_CROSS:
      return near == far && far <= 1;
    case QF_REACH_SQUARE:
      return far <= 1;
    case QF_REACH_KNIGHT:
      return far == 0 || (near == 1 && far == 2);
    case QF_REACH_LINES:
      return near == 0;
    case QF_REACH_DRAWN:
    default:
      size = qf_grid_get_size (rules->drawn_reach);
      cell = (QfCell){ size.rows / 2 + down, size.columns / 2 + across };
      return qf_size_contains (size, cell) && qf_grid_get (rules->drawn_reach, cell);
    }
}

static gboolean
turns (const QfRules *rules, QfSize size, QfCell flip, QfCell tile)
{
  /* No pattern here goes further than two tiles, or round a board more often than twice. */
  int laps = rules->wrap ? 2 : 0;

  if (qf_rules_is_hole (rules, flip) || qf_rules_is_hole (rules, tile))
    return FALSE;

  for (int i = -laps; i <= laps; i++)
    for (int j = -laps; j <= laps; j++)
      if (has_offset (rules, tile.row - flip.row + i * size.rows,
                      tile.column - flip.column + j * size.columns))
        return TRUE;
  return FALSE;
}

static void
flip (const QfProblem *problem, QfGrid *board, QfCell cell)
{
  for (int row = 0; row < problem->size.rows; row++)
    for (int column = 0; column < problem->size.columns; column++)
      if (turns (&problem->rules, problem->size, cell, (QfCell){ row, column }))
        qf_grid_toggle (board, (QfCell){ row, column });
}

QfGrid *
qf_model_play (const QfProblem *problem, const QfGrid *flips)
{
  QfGrid *board = qf_grid_copy (problem->cells);

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (flips, &cell);)
    flip (problem, board, cell);
  return board;
}

/* Tries each tile from @index on unflipped and then flipped, which is the tie-break's order. */
static void
explore (const QfProblem *problem, int index, QfGrid *board, QfGrid *flips, GPtrArray *answers)
{
  QfCell cell = { index / problem->size.columns, index % problem->size.columns };

  if (cell.row == problem->size.rows)
    {
      g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, problem->size);

      if (qf_grid_equal (board, goal))
        g_ptr_array_add (answers, qf_grid_copy (flips));
      return;
    }

  for (int i = 0; i < 2; i++)
    {
      explore (problem, index + 1, board, flips, answers);
      if (qf_rules_is_hole (&problem->rules, cell))
        return;
      flip (problem, board, cell);
      qf_grid_toggle (flips, cell);
    }
}

GPtrArray *
qf_model_list_answers (const QfProblem *problem)
{
  GPtrArray *answers = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_grid_unref);
  g_autoptr (QfGrid) board = qf_grid_copy (problem->cells);
  g_autoptr (QfGrid) flips = qf_grid_new (problem->size);

  explore (problem, 0, board, flips, answers);
  return answers;
}

const QfGrid *
qf_model_pick_best (GPtrArray *answers)
{
  const QfGrid *best = NULL;

  for (guint i = 0; i < answers->len; i++)
    if (best == NULL || qf_grid_count (answers->pdata[i]) < qf_grid_count (best))
      best = answers->pdata[i];
  return best;
}

QfSize
qf_model_random_size (int max_rows, int max_columns)
{
  int rows = g_test_rand_int_range (1, max_rows + 1);

  return (QfSize){ rows, g_test_rand_int_range (1, max_columns + 1) };
}

QfProblem *
qf_model_random_problem (QfSize size)
{
  QfSize half = qf_model_random_size (3, 3);
  g_autoptr (QfGrid) reach =
      qf_test_random_grid ((QfSize){ 2 * half.rows - 1, 2 * half.columns - 1 }, 0.5);
  g_autoptr (QfGrid) cells = qf_test_random_grid (size, 0.5);
  g_autoptr (QfGrid) goal = qf_test_random_grid (size, 0.5);
  g_autoptr (QfGrid) holes = qf_test_random_grid (size, g_test_rand_bit () ? 0.2 : 0);
  QfRules rules = { .drawn_reach = reach, .drawn_goal = goal, .holes = holes };

  rules.reach = g_test_rand_int_range (0, QF_REACH_NONE + 1);
  if (rules.reach == QF_REACH_NONE)
    rules.reach = QF_REACH_DRAWN;
  rules.goal = g_test_rand_int_range (0, QF_GOAL_DRAWN + 1);
  rules.wrap = g_test_rand_bit ();
  return qf_problem_new (&qf_fliptile, cells, &rules, NULL);
}
