#include "qf-error.h"
#include "qf-fliptile-model.h"
#include "qf-reach.h"

static void
assert_as_model (const QfProblem *problem, const QfGrid *flips, const QfGrid *turned)
{
  g_autoptr (QfGrid) board = qf_grid_combine (problem->cells, QF_GRID_XOR, turned);
  g_autoptr (QfGrid) expected = qf_model_play (problem, flips);

  g_assert_true (qf_grid_equal (board, expected));
}

static void
test_any_rules (void)
{
  for (int i = 0; i < 1000; i++)
    {
      QfSize size = qf_model_random_size (7, 7);
      g_autoptr (QfProblem) problem = qf_model_random_problem (size);
      g_autoptr (QfGrid) flips = qf_test_random_grid (size, 0.4);
      g_autoptr (QfGrid) turned = qf_reach_of_flips (&problem->rules, flips);
      QfSize corner = qf_model_random_size (size.rows, size.columns);
      QfCell cell = { corner.rows - 1, corner.columns - 1 };
      g_autoptr (QfGrid) one = qf_grid_new (size);
      g_autoptr (QfGrid) moved = qf_fliptile.move (problem, cell);

      assert_as_model (problem, flips, turned);
      qf_grid_set (one, cell, TRUE);
      assert_as_model (problem, one, moved);
    }
}

static void
test_plain_across_words_and_bands (void)
{
  static const QfSize sizes[] = { { 3, 63 },  { 3, 64 },  { 3, 65 },
                                  { 1, 128 }, { 4, 193 }, { 130, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int round = 0; round < 5; round++)
      {
        g_autoptr (QfGrid) flips = qf_test_random_grid (sizes[i], 0.5);
        g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, flips, NULL, NULL);
        g_autoptr (QfGrid) turned = qf_reach_of_flips (&problem->rules, flips);

        assert_as_model (problem, flips, turned);
      }
}

static void
test_reached_twice_turns_once (void)
{
  g_autoptr (QfGrid) turned =
      qf_reach_of_cell (&(QfRules){ .wrap = TRUE }, (QfSize){ 2, 2 }, (QfCell){ 0, 0 });

  qf_assert_grid (turned, "11/10");
}

static void
test_lines_cross_holes (void)
{
  g_autoptr (QfGrid) holes = qf_test_grid ("010/100/000");
  QfRules rules = { .reach = QF_REACH_LINES, .holes = holes };
  g_autoptr (QfGrid) turned = qf_reach_of_cell (&rules, (QfSize){ 3, 3 }, (QfCell){ 0, 0 });

  qf_assert_grid (turned, "101/000/100");
}

static void
test_spelling (void)
{
  static const char *const spellings[] = { "plus", "cross", "square", "knight",     "lines",
                                           "none", "1",     "110",    "010/111/000" };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (QfGrid) drawn = NULL;
      g_autofree char *again = NULL;
      QfReach reach;

      g_assert_true (qf_reach_parse (spellings[i], &reach, &drawn, NULL));
      g_assert_cmpint (reach, ==, MIN (i, QF_REACH_DRAWN));
      again = qf_reach_to_string (&(QfRules){ .reach = reach, .drawn_reach = drawn });
      g_assert_cmpstr (again, ==, spellings[i]);
    }
}

static void
test_bad_spelling (void)
{
  g_autofree char *too_wide = g_strnfill (129, '1');
  const char *const refusals[][2] = {
    { "", "*not a reach*" },      { "bishop", "*“bishop”*" },    { "\xff", "*not a reach*" },
    { "11", "*1 × 2*" },          { "1/1", "*2 × 1*" },          { "//", "*3 × 0*" },
    { "010/11/010", "*Row 2 *" }, { too_wide, "*at most 127*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GError) error = NULL;
      QfGrid *drawn;
      QfReach reach;

      g_assert_false (qf_reach_parse (refusals[i][0], &reach, &drawn, &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_SYNTAX);
      g_assert_true (g_pattern_match_simple (refusals[i][1], error->message));
      g_assert_null (drawn);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reach/any-rules", test_any_rules);
  g_test_add_func ("/reach/plain-across-words-and-bands", test_plain_across_words_and_bands);
  g_test_add_func ("/reach/reached-twice-turns-once", test_reached_twice_turns_once);
  g_test_add_func ("/reach/lines-cross-holes", test_lines_cross_holes);
  g_test_add_func ("/reach/spelling", test_spelling);
  g_test_add_func ("/reach/bad-spelling", test_bad_spelling);
  return g_test_run ();
}
