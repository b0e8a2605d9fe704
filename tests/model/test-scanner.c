#include "qf-read.h"
#include "qf-scanner.h"
#include "qf-test-screenshot.h"
#include "qf-test.h"

#define LEVEL_1 "0100/1110/0101/0011"
#define LEVEL_2 "1101/0010/0111/1010"

static QfScanner *
open_screenshot (const char *rows, const QfProblem *last)
{
  g_autoptr (GBytes) png = qf_test_screenshot_png (rows);
  g_autoptr (QfReading) reading = qf_read_bytes (png, NULL, NULL);
  g_autoptr (QfProblem) blank = qf_test_problem (&qf_slikar, "0");
  QfSurvey *survey = qf_survey_new (reading, NULL, NULL);
  QfScanner *scanner = qf_scanner_new (survey, last != NULL ? last : blank);

  qf_survey_unref (survey);
  return scanner;
}

static QfProblem *
accept_with_goal (const char *rows, const QfProblem *last, int goal)
{
  g_autoptr (QfScanner) scanner = open_screenshot (rows, last);

  qf_scanner_set_goal (scanner, goal);
  return qf_scanner_dup_problem (scanner, NULL);
}

static QfPoint
locate (double column, double row)
{
  return (QfPoint){ QF_TEST_MARGIN + column * QF_TEST_PITCH, QF_TEST_MARGIN + row * QF_TEST_PITCH };
}

static void
test_goal (void)
{
  g_autoptr (QfScanner) scanner = open_screenshot ("0200/2220/0202/0022", NULL);
  g_autoptr (QfProblem) dark = accept_with_goal (LEVEL_1, NULL, 0);
  g_autoptr (QfProblem) light = accept_with_goal (LEVEL_1, NULL, 1);
  g_autoptr (QfProblem) same = accept_with_goal (LEVEL_1, NULL, QF_SCANNER_GOAL_SAME);

  /* The page is light. */
  g_assert_cmpint (qf_scanner_get_goal (scanner), ==, 1);

  qf_assert_grid (dark->cells, LEVEL_1);
  g_assert_cmphex (dark->states.colours[0], ==, QF_TEST_DARK);
  qf_assert_grid (light->cells, "1011/0001/1010/1100");
  g_assert_cmphex (light->states.colours[0], ==, QF_TEST_MIDDLE);
  g_assert_cmpint (light->rules.goal, ==, QF_GOAL_WHITE);
  g_assert_cmpint (same->rules.goal, ==, QF_GOAL_SAME);
}

static void
test_next_level (void)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("101/010/000");
  g_autoptr (QfProblem) ruled =
      qf_problem_new (&qf_fliptile, cells, &(QfRules){ QF_REACH_SQUARE, .wrap = TRUE }, NULL);

  for (int goal = QF_SCANNER_GOAL_SAME; goal <= 1; goal++)
    {
      g_autoptr (QfProblem) first = accept_with_goal (LEVEL_1, ruled, goal);
      g_autoptr (QfScanner) scanner = open_screenshot (LEVEL_2, first);
      g_autoptr (QfProblem) second = qf_scanner_dup_problem (scanner, NULL);
      g_autoptr (QfProblem) plain = NULL;

      g_assert_true (second->rules.wrap && second->rules.reach == QF_REACH_SQUARE);
      g_assert_true (qf_problem_same_rules (first, second));
      qf_assert_grid (second->cells, goal == 1 ? "0010/1101/1000/0101" : LEVEL_2);

      qf_scanner_set_keeps_rules (scanner, FALSE);
      plain = qf_scanner_dup_problem (scanner, NULL);
      g_assert_true (qf_rules_has_plain_moves (&plain->rules));
    }
}

/* The order holds for the next level, even if that does not show every colour. */
static void
test_order (void)
{
  g_autoptr (QfScanner) scanner = open_screenshot ("0120/2011/1002", NULL);
  g_autoptr (QfScanner) next = NULL;
  g_autoptr (QfProblem) problem = NULL;

  qf_scanner_set_goal (scanner, 0);
  qf_scanner_move_state_back (scanner, 2);
  problem = qf_scanner_dup_problem (scanner, NULL);
  qf_assert_scan (qf_scanner_get_scan (scanner), "0210/1022/2001");
  g_assert_cmpint (qf_grid_get_value (problem->cells, (QfCell){ 0, 1 }), ==, 2);
  g_assert_cmphex (problem->states.colours[2], ==, QF_TEST_MIDDLE);

  next = open_screenshot (LEVEL_1, problem);
  qf_assert_scan (qf_scanner_get_scan (next), "0200/2220/0202/0022");
  g_assert_cmpint (qf_scanner_get_scan (next)->states.count, ==, 3);
}

static void
test_passes_over_the_last_board (void)
{
  g_autoptr (QfProblem) last = accept_with_goal ("01001/11100/01011/00110/10001", NULL, 0);
  g_autoptr (QfScanner) scanner = open_screenshot (
      "01001----1101/11100----0010/01011----0111/00110----1010/10001--------", last);

  qf_assert_scan (qf_scanner_get_scan (scanner), LEVEL_2);
  qf_scanner_show_next_board (scanner);
  qf_assert_scan (qf_scanner_get_scan (scanner), "01001/11100/01011/00110/10001");
}

static void
test_passes_over_another_game (void)
{
  g_autoptr (QfProblem) last = accept_with_goal ("01001/11100/01011/00110/10001", NULL, 0);
  g_autoptr (QfScanner) scanner = open_screenshot (
      "01001----2202/11100----0020/01011----0222/00110----2020/10001--------", last);

  qf_assert_scan (qf_scanner_get_scan (scanner), LEVEL_2);
}

static void
test_by_hand (void)
{
  g_autoptr (QfScanner) scanner = open_screenshot ("02", NULL);
  const QfScan *scan = qf_scanner_get_scan (scanner);

  g_assert_false (qf_scanner_is_placed (scanner));
  qf_scanner_set_box (scanner, locate (1, 1), locate (0, 0));
  qf_scanner_set_size (scanner, (QfSize){ 1, 2 });
  qf_scanner_move_corner (scanner, 1, locate (2, 0));
  g_assert_true (qf_scanner_is_placed (scanner));
  g_assert_true (qf_lattice_is_upright (&scan->lattice));
  qf_assert_scan (scan, "01");

  /* It would fold over. */
  qf_scanner_move_corner (scanner, 1, locate (-1, 0));
  qf_assert_scan (scan, "01");

  qf_scanner_set_slanted (scanner, TRUE);
  qf_scanner_move_corner (scanner, 1, locate (2, 0.1));
  g_assert_false (qf_lattice_is_upright (&scan->lattice));
  qf_scanner_set_slanted (scanner, FALSE);
  g_assert_true (qf_lattice_is_upright (&scan->lattice));

  qf_scanner_set_n_states (scanner, 3);
  qf_scanner_correct (scanner, (QfCell){ 0, 0 }, 2);
  qf_scanner_correct (scanner, (QfCell){ 0, 1 }, QF_SCAN_HOLE);
  qf_assert_scan (scan, "2-");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scanner/goal", test_goal);
  g_test_add_func ("/scanner/next-level", test_next_level);
  g_test_add_func ("/scanner/order", test_order);
  g_test_add_func ("/scanner/passes-over-the-last-board", test_passes_over_the_last_board);
  g_test_add_func ("/scanner/passes-over-another-game", test_passes_over_another_game);
  g_test_add_func ("/scanner/by-hand", test_by_hand);
  return g_test_run ();
}
