#include "qf-error.h"
#include "qf-test.h"
#include "qf-transform.h"

/* On both sides of the edges of words and bands. */
static const int sides[] = { 1, 2, 7, 63, 64, 65, 128, 150 };

static QfSize
random_size (void)
{
  return (QfSize){ sides[g_test_rand_int_range (0, G_N_ELEMENTS (sides))],
                   sides[g_test_rand_int_range (0, G_N_ELEMENTS (sides))] };
}

static QfCell
turn_cell (QfCell cell, QfSize size, QfTurn turn)
{
  int from_bottom = size.rows - 1 - cell.row;
  int from_right = size.columns - 1 - cell.column;
  const QfCell places[] = {
    [QF_TURN_MIRROR_LEFT_RIGHT] = { cell.row, from_right },
    [QF_TURN_MIRROR_TOP_BOTTOM] = { from_bottom, cell.column },
    [QF_TURN_CLOCKWISE] = { cell.column, from_bottom },
    [QF_TURN_ANTICLOCKWISE] = { from_right, cell.row },
    [QF_TURN_TRANSPOSE] = { cell.column, cell.row },
  };

  return places[turn];
}

static void
test_turn (void)
{
  for (int round = 0; round < 300; round++)
    {
      QfTurn turn = round % (QF_TURN_TRANSPOSE + 1);
      QfSize size = random_size ();
      g_autoptr (QfGrid) grid = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) turned = qf_grid_turn (grid, turn);
      g_autoptr (QfGrid) model =
          qf_grid_new (turn >= QF_TURN_CLOCKWISE ? (QfSize){ size.columns, size.rows } : size);

      for (QfCell cell = { 0, -1 }; qf_grid_find_next (grid, &cell);)
        qf_grid_set (model, turn_cell (cell, size, turn), TRUE);
      g_assert_true (qf_grid_equal (turned, model));
    }
}

/* Each cell of the result is the cell of @grid under its middle, when it is laid over @rect. */
static QfGrid *
model_sample (const QfGrid *grid, QfRect rect, QfSize size)
{
  QfGrid *model = qf_grid_new (size);

  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      {
        QfCell under = { rect.row + (int) ((row + 0.5) * rect.rows / size.rows),
                         rect.column + (int) ((column + 0.5) * rect.columns / size.columns) };

        if (qf_size_contains (qf_grid_get_size (grid), under))
          qf_grid_set (model, (QfCell){ row, column }, qf_grid_get (grid, under));
      }
  return model;
}

static void
test_extract (void)
{
  for (int round = 0; round < 150; round++)
    {
      g_autoptr (QfGrid) grid = qf_test_random_grid (random_size (), 0.5);
      QfSize size = random_size ();
      QfRect rect = { g_test_rand_int_range (-70, 70), g_test_rand_int_range (-70, 70), size.rows,
                      size.columns };
      g_autoptr (QfGrid) part = qf_grid_extract (grid, rect);
      g_autoptr (QfGrid) model = model_sample (grid, rect, size);

      g_assert_true (qf_grid_equal (part, model));
    }
}

static void
test_resize (void)
{
  for (int round = 0; round < 300; round++)
    {
      QfFitMode fit = round % (QF_FIT_SCALE + 1);
      QfSize from = random_size ();
      QfSize to = random_size ();
      QfSize taken = fit == QF_FIT_SCALE ? from : to;
      g_autoptr (QfGrid) grid = qf_test_random_grid (from, 0.5);
      g_autoptr (QfGrid) resized = qf_grid_resize (grid, to, fit);
      g_autoptr (QfGrid) model =
          model_sample (grid, (QfRect){ 0, 0, taken.rows, taken.columns }, to);

      g_assert_true (qf_grid_equal (resized, model));
    }
}

static void
test_random (void)
{
  static const double densities[] = { 0, 0.01, 0.25, 0.5, 0.7, 1 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());

  for (gsize i = 0; i < G_N_ELEMENTS (densities); i++)
    {
      g_autoptr (QfGrid) grid = qf_grid_new_random ((QfSize){ 1000, 1000 }, densities[i], rand);
      gboolean is_plain = densities[i] == 0 || densities[i] == 1;

      g_assert_cmpfloat_with_epsilon (qf_grid_count (grid), densities[i] * 1e6,
                                      is_plain ? 0.5 : 4000);
    }
}

static QfProblem *
make_ruled_problem (void)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("110/000");
  g_autoptr (QfGrid) reach = qf_test_grid ("011");
  g_autoptr (QfGrid) goal = qf_test_grid ("000/010");
  g_autoptr (QfGrid) holes = qf_test_grid ("001/000");
  QfRules rules = { QF_REACH_DRAWN, reach, TRUE, QF_GOAL_DRAWN, goal, holes };

  return qf_problem_new (&qf_fliptile, cells, &rules, NULL);
}

static void
test_rules_turn_along (void)
{
  g_autoptr (QfProblem) problem = make_ruled_problem ();
  g_autoptr (QfProblem) turned = qf_problem_turn (problem, QF_TURN_CLOCKWISE);

  qf_assert_grid (turned->cells, "01/01/00");
  qf_assert_grid (turned->rules.drawn_reach, "0/1/1");
  qf_assert_grid (turned->rules.drawn_goal, "00/10/00");
  qf_assert_grid (turned->rules.holes, "00/00/01");
  g_assert_true (turned->rules.wrap);
}

static void
test_rules_resize_along (void)
{
  g_autoptr (QfProblem) problem = make_ruled_problem ();
  g_autoptr (QfProblem) wide = qf_problem_resize (problem, (QfSize){ 2, 6 }, QF_FIT_SCALE, NULL);
  g_autoptr (GError) error = NULL;

  qf_assert_grid (wide->cells, "111100/000000");
  qf_assert_grid (wide->rules.drawn_reach, "011");
  qf_assert_grid (wide->rules.drawn_goal, "000000/001100");
  qf_assert_grid (wide->rules.holes, "000011/000000");

  g_assert_null (qf_problem_resize (problem, (QfSize){ 2, 65 }, QF_FIT_PAD, &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/transform/turn", test_turn);
  g_test_add_func ("/transform/extract", test_extract);
  g_test_add_func ("/transform/resize", test_resize);
  g_test_add_func ("/transform/random", test_random);
  g_test_add_func ("/transform/rules-turn-along", test_rules_turn_along);
  g_test_add_func ("/transform/rules-resize-along", test_rules_resize_along);
  return g_test_run ();
}
