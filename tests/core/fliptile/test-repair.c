#include "qf-error.h"
#include "qf-fliptile-model.h"
#include "qf-repair.h"

static guint
grid_to_set (const QfGrid *grid)
{
  guint set = 0;

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (grid, &cell);)
    set |= 1U << (cell.row * qf_grid_get_size (grid).columns + cell.column);
  return set;
}

/* Tries every set of flips, with the tiles in @changed changed first. Returns the fewest tiles that
 * any of them leaves wrong. */
static int
count_fewest_wrong (const QfProblem *problem, guint changed)
{
  QfSize size = problem->size;
  int n_cells = size.rows * size.columns;
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, size);
  guint wrong = grid_to_set (problem->cells) ^ changed ^ grid_to_set (goal);
  guint tiles =
      ((1U << n_cells) - 1) & ~(problem->holes != NULL ? grid_to_set (problem->holes) : 0);
  guint turned[32] = { 0 };
  int fewest = G_MAXINT;

  for (int i = 0; i < n_cells; i++)
    {
      g_autoptr (QfGrid) flip = qf_grid_new (size);
      g_autoptr (QfGrid) after = NULL;

      qf_grid_set (flip, (QfCell){ i / size.columns, i % size.columns }, TRUE);
      after = qf_model_play (problem, flip);
      turned[i] = grid_to_set (after) ^ grid_to_set (problem->cells);
    }

  /* In Gray code order, each set of flips differs from the last by one flip. */
  for (guint i = 1; i <= 1U << n_cells; wrong ^= turned[__builtin_ctz (i++)])
    {
      fewest = MIN (fewest, __builtin_popcount (wrong));
      if (problem->rules.goal == QF_GOAL_SAME)
        fewest = MIN (fewest, __builtin_popcount (wrong ^ tiles));
    }
  return fewest;
}

static void
check_small_board (const QfProblem *problem)
{
  g_autoptr (QfRepair) repair = qf_repair_find (problem, NULL, NULL);

  g_assert_true (repair->is_fewest);
  g_assert_cmpint (qf_grid_count (repair->tiles), ==, count_fewest_wrong (problem, 0));
  g_assert_cmpint (count_fewest_wrong (problem, grid_to_set (repair->tiles)), ==, 0);
}

static void
test_brute_force (void)
{
  for (int i = 0; i < 300; i++)
    {
      g_autoptr (QfProblem) random = qf_model_random_problem (qf_model_random_size (4, 4));
      QfRules rules = random->rules;
      g_autoptr (QfProblem) any_colour = NULL;

      rules.goal = QF_GOAL_SAME;
      any_colour = qf_problem_new (&qf_fliptile, random->cells, &rules, NULL);
      check_small_board (random);
      check_small_board (any_colour);
    }
}

static void
test_plain_brute_force (void)
{
  for (int i = 0; i < 100; i++)
    {
      QfSize size = i % 2 == 0 ? (QfSize){ 4, 4 } : qf_model_random_size (3, 5);
      g_autoptr (QfGrid) cells = qf_test_random_grid (size, 0.5);
      g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, NULL, NULL);

      check_small_board (problem);
    }
}

/* A solvable board with up to @n_changes random tiles changed. */
static QfProblem *
damage_solvable_board (QfSize size, const QfRules *rules, int n_changes)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (QfGrid) blank = qf_grid_new (size);
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, blank, rules, NULL);
  g_autoptr (QfGrid) scrambled = qf_fliptile.scramble (problem, 0.5, rand);
  g_autoptr (QfGrid) cells = qf_grid_copy (scrambled);

  for (int i = 0; i < n_changes; i++)
    qf_grid_toggle (cells, (QfCell){ g_rand_int_range (rand, 0, size.rows),
                                     g_rand_int_range (rand, 0, size.columns) });
  return qf_problem_with_cells (problem, cells);
}

static gboolean
is_solvable (const QfProblem *problem)
{
  g_autoptr (QfControl) control = qf_control_new (&(QfJobLimits){ .n_threads = 1 }, NULL);
  g_autoptr (QfSolution) solution = NULL;

  qf_control_stop (control);
  solution = qf_fliptile.solve (problem, control, NULL);
  return solution->status != QF_STATUS_IMPOSSIBLE;
}

static void
test_large_boards (void)
{
  static const struct
  {
    QfSize size;
    QfRules rules;
    gboolean always_fewest;
  } rows[] = {
    { { 9, 9 }, { 0 }, TRUE },
    { { 11, 15 }, { 0 }, TRUE },
    { { 19, 19 }, { 0 }, TRUE },
    { { 30, 30 }, { 0 }, TRUE },                        /* 20 invariants */
    { { 39, 39 }, { 0 }, FALSE },                       /* 32 */
    { { 79, 39 }, { 0 }, FALSE },                       /* rows and columns differ */
    { { 15, 15 }, { .reach = QF_REACH_LINES }, FALSE }, /* 28, found by elimination */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    for (int n_changes = 0; n_changes <= 8; n_changes = MAX (2 * n_changes, 1))
      {
        g_autoptr (QfProblem) problem =
            damage_solvable_board (rows[i].size, &rows[i].rules, n_changes);
        g_autoptr (QfRepair) repair = qf_repair_find (problem, NULL, NULL);
        g_autoptr (QfProblem) repaired = qf_repair_apply (repair, problem);

        g_assert_true (is_solvable (repaired));
        if (rows[i].always_fewest || n_changes <= 1)
          g_assert_true (repair->is_fewest);
        if (repair->is_fewest)
          g_assert_cmpint (qf_grid_count (repair->tiles), <=, n_changes);
      }
}

/* Where no flip does anything, every tile is an invariant and every black one must change. */
static void
test_not_proven (void)
{
  g_autoptr (QfGrid) blank = qf_grid_new ((QfSize){ 5, 5 });
  g_autoptr (QfGrid) cells = qf_grid_invert (blank);
  g_autoptr (QfProblem) problem =
      qf_problem_new (&qf_fliptile, cells, &(QfRules){ .reach = QF_REACH_NONE }, NULL);
  g_autoptr (QfRepair) repair = qf_repair_find (problem, NULL, NULL);
  g_autofree char *words = qf_repair_describe (repair);

  g_assert_true (qf_grid_equal (repair->tiles, cells));
  qf_assert_says (words, "25 tiles");
  qf_assert_says (words, "may not be the fewest");
}

static void
test_more_states (void)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("12");
  g_autoptr (QfProblem) problem =
      qf_problem_new (&qf_fliptile, cells, &(QfRules){ .states.count = 3 }, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (qf_repair_find (problem, NULL, &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_USAGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repair/brute-force", test_brute_force);
  g_test_add_func ("/repair/plain-brute-force", test_plain_brute_force);
  g_test_add_func ("/repair/large-boards", test_large_boards);
  g_test_add_func ("/repair/not-proven", test_not_proven);
  g_test_add_func ("/repair/more-states", test_more_states);
  return g_test_run ();
}
