#include "qf-boards.h"

static const QfRules plain;

static void
test_known_nullities (void)
{
  static const struct
  {
    int side, nullity;
  } known[] = {
    { 4, 4 },   { 5, 2 },   { 9, 8 },    { 15, 0 },    { 19, 16 },  { 30, 20 },  { 39, 32 },
    { 61, 40 }, { 79, 64 }, { 128, 56 }, { 512, 252 }, { 1000, 0 }, { 4095, 0 }, { 4096, 2072 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    {
      g_autoptr (QfProblem) problem = qf_test_all_black (known[i].side);

      g_assert_cmpint (qf_fliptile_get_nullity (problem), ==, known[i].nullity);
    }
}

static void
assert_same_outcome (const QfProblem *a, const QfProblem *b)
{
  g_autoptr (QfSolution) a_solution = qf_test_solve (a, NULL);
  g_autoptr (QfSolution) b_solution = qf_test_solve (b, NULL);
  g_autoptr (QfGrid) a_remedies = qf_fliptile_find_remedies (a, NULL, NULL);
  g_autoptr (QfGrid) b_remedies = qf_fliptile_find_remedies (b, NULL, NULL);
  QfCount a_count, b_count;

  g_assert_cmpint (a_solution->status, ==, b_solution->status);
  g_assert_true (qf_grid_equal (a_solution->cells, b_solution->cells));
  g_assert_true (qf_grid_equal (a_remedies, b_remedies));
  g_assert_true (qf_fliptile_count_best (a, a_solution, NULL, &a_count));
  g_assert_true (qf_fliptile_count_best (b, b_solution, NULL, &b_count));
  g_assert_cmpuint (qf_count_saturate (a_count), ==, qf_count_saturate (b_count));
}

/* The plain reach, when it is drawn, goes through elimination rather than chasing. */
static void
compare_with_elimination (QfSize size)
{
  g_autoptr (QfGrid) plus = qf_test_grid ("00000/00100/01110/00100/00000");
  const QfRules drawn = { .reach = QF_REACH_DRAWN, .drawn_reach = plus };
  g_autoptr (QfProblem) scrambled = qf_test_scramble (size, &plain, 0.5, NULL);
  g_autoptr (QfGrid) mistyped = qf_grid_copy (scrambled->cells);
  const QfGrid *boards[] = { scrambled->cells, mistyped };

  qf_grid_toggle (mistyped, (QfCell){ g_test_rand_int_range (0, size.rows),
                                      g_test_rand_int_range (0, size.columns) });
  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (QfProblem) chased = qf_problem_new (&qf_fliptile, boards[i], NULL, NULL);
      g_autoptr (QfProblem) eliminated = qf_problem_new (&qf_fliptile, boards[i], &drawn, NULL);

      g_assert_false (qf_rules_is_plain (&eliminated->rules));
      assert_same_outcome (chased, eliminated);
    }
}

static void
test_chasing_matches_elimination (void)
{
  static const QfSize larger[] = { { 30, 30 }, { 23, 47 }, { 64, 4 }, { 14, 64 }, { 64, 64 } };

  for (int rows = 1; rows <= 19; rows++)
    for (int columns = 1; columns <= 19; columns++)
      compare_with_elimination ((QfSize){ rows, columns });
  for (gsize i = 0; i < G_N_ELEMENTS (larger); i++)
    compare_with_elimination (larger[i]);
}

/* The widths fall on and around the ends of words. */
static void
test_any_rectangle (void)
{
  static const int sides[] = { 1, 2, 5, 63, 64, 65, 127, 128, 129, 191, 254, 4094, 4096 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides) * G_N_ELEMENTS (sides); i++)
    {
      QfSize size = { sides[i / G_N_ELEMENTS (sides)], sides[i % G_N_ELEMENTS (sides)] };
      const QfJobLimits brief = { .time_limit = 0.005 };
      g_autoptr (QfProblem) scrambled = NULL, random = NULL;
      g_autoptr (QfSolution) solution = NULL;
      g_autoptr (QfGrid) cells = NULL;
      gint64 n_flips;

      if (size.rows * size.columns > 1 << 19)
        continue;

      scrambled = qf_test_scramble (size, &plain, 0.3, &n_flips);
      solution = qf_test_solve (scrambled, &brief);
      g_assert_cmpint (solution->status, !=, QF_STATUS_IMPOSSIBLE);
      g_assert_cmpint (solution->lower_bound, <=, n_flips);

      cells = qf_test_random_grid (size, 0.5);
      random = qf_problem_with_cells (scrambled, cells);
      qf_solution_unref (qf_test_solve (random, &brief));
    }
}

typedef struct
{
  const char *path;
  QfSize size;
  QfReach reach;
  double density;
} Scramble;

static const Scramble provable[] = {
  { "/solver/large/proves/79", { 79, 79 }, QF_REACH_PLUS, 0.05 },
  { "/solver/large/proves/128", { 128, 128 }, QF_REACH_PLUS, 0.05 },
  { "/solver/large/proves/512", { 512, 512 }, QF_REACH_PLUS, 0.0002 },
  { "/solver/large/proves/1024", { 1024, 1024 }, QF_REACH_PLUS, 0.00001 },
  { "/solver/large/proves/4095", { 4095, 4095 }, QF_REACH_PLUS, 0.5 },
  { "/solver/large/proves/wide-fields", { 19, 4079 }, QF_REACH_PLUS, 0.4 },
  { "/solver/large/proves/lines", { 21, 21 }, QF_REACH_LINES, 0.03 },
  { "/solver/large/proves/knight", { 64, 64 }, QF_REACH_KNIGHT, 0.02 },
};

static void
test_proves (gconstpointer data)
{
  const Scramble *scramble = data;
  gint64 n_flips;
  g_autoptr (QfProblem) problem = qf_test_scramble (
      scramble->size, &(QfRules){ .reach = scramble->reach }, scramble->density, &n_flips);
  g_autoptr (QfSolution) solution = qf_test_solve (problem, NULL);

  g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
  g_assert_cmpint (solution->cost, <=, n_flips);
}

static void
test_largest_board (void)
{
  const QfJobLimits brief = { .time_limit = 0.3 };
  g_autoptr (QfProblem) problem = qf_test_scramble ((QfSize){ 4096, 4096 }, &plain, 0.5, NULL);
  g_autoptr (QfSolution) solution = qf_test_solve (problem, &brief);
  g_autoptr (QfGrid) cells = qf_grid_copy (problem->cells);
  g_autoptr (QfProblem) mistyped = NULL;
  g_autoptr (QfSolution) refusal = NULL;
  QfCount count;

  g_assert_cmpint (solution->status, ==, QF_STATUS_UNPROVEN);
  g_assert_false (qf_fliptile_count_best (problem, solution, NULL, &count));

  qf_grid_toggle (cells, (QfCell){ 0, 0 });
  mistyped = qf_problem_with_cells (problem, cells);
  refusal = qf_test_solve (mistyped, &brief);
  g_assert_cmpint (refusal->status, ==, QF_STATUS_IMPOSSIBLE);
}

static void
test_bound_counts_wrong_tiles (void)
{
  g_autoptr (QfProblem) problem = qf_test_all_black (123);
  g_autoptr (QfSolution) solution = qf_test_solve (problem, &(QfJobLimits){ .time_limit = 1e-9 });

  g_assert_cmpint (solution->status, ==, QF_STATUS_UNPROVEN);
  g_assert_cmpint (solution->lower_bound, ==, 3026);
}

/* With this many invariants, the last few candidates are tried one by one. */
static void
test_remedies (void)
{
  const QfSize size = { 30, 30 };
  const QfJobLimits no_search = { .time_limit = 1e-9 };
  g_autoptr (QfProblem) scrambled = qf_test_scramble (size, &plain, 0.5, NULL);

  for (int n_mistakes = 1; n_mistakes <= 2; n_mistakes++)
    {
      g_autoptr (QfGrid) cells = qf_grid_copy (scrambled->cells);
      g_autoptr (QfProblem) problem = NULL;
      g_autoptr (QfGrid) remedies = NULL;

      for (int i = 0; i < n_mistakes; i++)
        qf_grid_toggle (cells, (QfCell){ 0, 7 * i });
      problem = qf_problem_with_cells (scrambled, cells);
      remedies = qf_fliptile_find_remedies (problem, NULL, NULL);

      for (int i = 0; i < size.rows * size.columns; i++)
        {
          QfCell cell = { i / size.columns, i % size.columns };
          g_autoptr (QfGrid) changed_cells = qf_grid_copy (cells);
          g_autoptr (QfProblem) changed = NULL;
          g_autoptr (QfSolution) solution = NULL;

          qf_grid_toggle (changed_cells, cell);
          changed = qf_problem_with_cells (problem, changed_cells);
          solution = qf_test_solve (changed, &no_search);
          g_assert_cmpint (qf_grid_get (remedies, cell), ==,
                           solution->status != QF_STATUS_IMPOSSIBLE);
        }
    }
}

/* Holes leave 24 pairs of black tiles, and either tile of a pair clears it. */
static void
test_countless_ties (void)
{
  const int n_pairs = 24;
  g_autoptr (QfGrid) holes = qf_grid_new ((QfSize){ 2 * n_pairs, 2 });
  g_autoptr (QfGrid) cells = NULL;
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (QfSolution) solution = NULL;
  g_autoptr (QfGrid) flips = NULL;
  guint64 index = g_test_rand_int_range (0, 1 << n_pairs);
  QfCount count;

  for (int pair = 0; pair < n_pairs; pair++)
    qf_grid_fill (holes, (QfRect){ 2 * pair + 1, 0, 1, 2 }, TRUE);
  cells = qf_grid_invert (holes);
  problem = qf_problem_new (&qf_fliptile, cells, &(QfRules){ .holes = holes }, NULL);
  solution = qf_test_solve (problem, NULL);

  g_assert_true (qf_fliptile_count_best (problem, solution, NULL, &count));
  g_assert_cmpuint (qf_count_saturate (count), ==, 1 << n_pairs);

  /* So the left column spells the index. */
  flips = qf_fliptile_nth_best (problem, solution, index, NULL, NULL);
  qf_assert_flips_solve (problem, flips);
  for (int pair = 0; pair < n_pairs; pair++)
    g_assert_cmpint (qf_grid_get (flips, (QfCell){ 2 * pair, 0 }), ==,
                     index >> (n_pairs - 1 - pair) & 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/large/known-nullities", test_known_nullities);
  g_test_add_func ("/solver/large/chasing-matches-elimination", test_chasing_matches_elimination);
  g_test_add_func ("/solver/large/any-rectangle", test_any_rectangle);
  g_test_add_func ("/solver/large/largest-board", test_largest_board);
  g_test_add_func ("/solver/large/bound-counts-wrong-tiles", test_bound_counts_wrong_tiles);
  g_test_add_func ("/solver/large/remedies", test_remedies);
  g_test_add_func ("/solver/large/countless-ties", test_countless_ties);
  for (gsize i = 0; i < G_N_ELEMENTS (provable); i++)
    g_test_add_data_func (provable[i].path, &provable[i], test_proves);
  return g_test_run ();
}
