#include "qf-fliptile-model.h"

static QfScene *
show_method (const QfProblem *problem, const QfGrid *first_row, int step)
{
  g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);

  return qf_annotate (
      &(QfComparison){ problem, solution, answer, .step = step, .first_row = first_row }, NULL,
      NULL);
}

static const QfGrid *
find_marked (const QfScene *scene, QfMark mark)
{
  for (guint i = 0; i < scene->overlay->layers->len; i++)
    if (g_array_index (scene->overlay->layers, QfMarkLayer, i).mark == mark)
      return g_array_index (scene->overlay->layers, QfMarkLayer, i).cells;
  return NULL;
}

static void
test_steps (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, SAMPLE);
  g_autoptr (QfGrid) good = qf_test_grid ("0000");
  g_autoptr (QfScene) first = show_method (problem, good, 1);
  g_autoptr (QfScene) last = show_method (problem, good, 4);

  g_assert_cmpstr (first->headline, ==, "Step 1 of 4");
  qf_assert_grid (find_marked (first, QF_MARK_SHOULD_BE_WHITE), "1001/0000/0000/0000");
  qf_assert_grid (find_marked (first, QF_MARK_HINT), "0000/1001/0000/0000");
  qf_assert_says (first->sentence, "Row 1 has 2 wrong tiles");
  qf_assert_grid (find_marked (last, QF_MARK_FLIP), SAMPLE_BEST);
  qf_assert_says (last->sentence, "solves the board in 4 flips");
}

static void
test_impossible_board (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, STUCK);

  for (int bits = 0; bits < 32; bits++)
    {
      g_autoptr (QfGrid) first_row = qf_grid_new ((QfSize){ 1, 5 });
      g_autoptr (QfScene) scene = NULL;

      qf_grid_edit_row (first_row, 0)[0] = bits;
      scene = show_method (problem, first_row, 5);
      qf_assert_says (scene->sentence, "This first row fails");
    }
}

/* The widths cross the ends of words. */
static void
test_clears_all_but_last_row (void)
{
  static const int widths[] = { 1, 2, 7, 63, 64, 65, 130 };

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      QfSize size = { g_test_rand_int_range (2, 7), widths[i] };
      g_autoptr (QfGrid) cells = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) first_row = qf_test_random_grid ((QfSize){ 1, size.columns }, 0.5);
      QfRules rules = { .goal = size.columns < 64 && i % 2 ? QF_GOAL_BLACK : QF_GOAL_WHITE };
      g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, &rules, NULL);
      g_autoptr (QfScene) scene = show_method (problem, first_row, size.rows);
      const QfGrid *flips = find_marked (scene, QF_MARK_FLIP);
      g_autoptr (QfGrid) board = qf_model_play (problem, flips);

      g_assert_true (qf_grid_equal (board, scene->overlay->cells));
      for (QfCell cell = { 0, 0 }; cell.column < size.columns; cell.column++)
        {
          cell.row = 0;
          g_assert_cmpint (qf_grid_get (flips, cell), ==, qf_grid_get (first_row, cell));
          for (; cell.row < size.rows - 1; cell.row++)
            g_assert_cmpint (qf_grid_get (board, cell), ==, rules.goal == QF_GOAL_BLACK);
        }
    }
}

static void
test_only_where_it_works (void)
{
  const QfRules *others[] = { &(QfRules){ .wrap = TRUE }, &(QfRules){ .reach = QF_REACH_CROSS },
                              &(QfRules){ .goal = QF_GOAL_SAME }, &(QfRules){ .states.count = 3 } };
  g_autoptr (QfGrid) cells = qf_test_grid (SAMPLE);
  g_autoptr (QfProblem) holed = qf_test_problem (&qf_fliptile, "10/-1");
  g_autoptr (QfProblem) one_row = qf_test_problem (&qf_fliptile, "101");

  g_assert_false (qf_fliptile.has_method (holed));
  g_assert_false (qf_fliptile.has_method (one_row));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, others[i], NULL);

      g_assert_false (qf_fliptile.has_method (problem));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fliptile/method/steps", test_steps);
  g_test_add_func ("/fliptile/method/impossible-board", test_impossible_board);
  g_test_add_func ("/fliptile/method/clears-all-but-last-row", test_clears_all_but_last_row);
  g_test_add_func ("/fliptile/method/only-where-it-works", test_only_where_it_works);
  return g_test_run ();
}
