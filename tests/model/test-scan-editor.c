#include "qf-read.h"
#include "qf-scan-editor.h"
#include "qf-test-screenshot.h"
#include "qf-test.h"

#define LEVEL_1 "0100/1110/0101/0011"
#define LEVEL_2 "1101/0010/0111/1010"

static QfScanEditor *
open_screenshot (const char *rows, const QfProblem *last)
{
  g_autoptr (GBytes) png = qf_test_screenshot_png (rows);
  g_autoptr (QfReadResult) reading = qf_read_bytes (png, NULL, NULL);
  g_autoptr (QfProblem) blank = qf_test_problem (&qf_slikar, "0");
  QfScreenshot *screenshot = qf_screenshot_new (reading, NULL, NULL);
  QfScanEditor *scan_editor = qf_scan_editor_new (screenshot, last != NULL ? last : blank);

  qf_screenshot_unref (screenshot);
  return scan_editor;
}

static QfProblem *
accept_with_goal (const char *rows, const QfProblem *last, int goal)
{
  g_autoptr (QfScanEditor) scan_editor = open_screenshot (rows, last);

  qf_scan_editor_set_goal (scan_editor, goal);
  return qf_scan_editor_dup_problem (scan_editor, NULL);
}

static QfPoint
locate (double column, double row)
{
  return (QfPoint){ QF_TEST_MARGIN + column * QF_TEST_PITCH, QF_TEST_MARGIN + row * QF_TEST_PITCH };
}

static void
test_goal (void)
{
  g_autoptr (QfScanEditor) scan_editor = open_screenshot ("0200/2220/0202/0022", NULL);
  g_autoptr (QfProblem) dark = accept_with_goal (LEVEL_1, NULL, 0);
  g_autoptr (QfProblem) light = accept_with_goal (LEVEL_1, NULL, 1);
  g_autoptr (QfProblem) same = accept_with_goal (LEVEL_1, NULL, QF_SCAN_EDITOR_GOAL_SAME);

  /* The page is light. */
  g_assert_cmpint (qf_scan_editor_get_goal (scan_editor), ==, 1);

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

  for (int goal = QF_SCAN_EDITOR_GOAL_SAME; goal <= 1; goal++)
    {
      g_autoptr (QfProblem) first = accept_with_goal (LEVEL_1, ruled, goal);
      g_autoptr (QfScanEditor) scan_editor = open_screenshot (LEVEL_2, first);
      g_autoptr (QfProblem) second = qf_scan_editor_dup_problem (scan_editor, NULL);
      g_autoptr (QfProblem) plain = NULL;

      g_assert_true (second->rules.wrap && second->rules.reach == QF_REACH_SQUARE);
      g_assert_true (qf_problem_same_rules (first, second));
      qf_assert_grid (second->cells, goal == 1 ? "0010/1101/1000/0101" : LEVEL_2);

      qf_scan_editor_set_keeps_rules (scan_editor, FALSE);
      plain = qf_scan_editor_dup_problem (scan_editor, NULL);
      g_assert_true (qf_rules_has_plain_moves (&plain->rules));
    }
}

/* The order holds for the next level, even if that does not show every colour. */
static void
test_order (void)
{
  g_autoptr (QfScanEditor) scan_editor = open_screenshot ("0120/2011/1002", NULL);
  g_autoptr (QfScanEditor) next = NULL;
  g_autoptr (QfProblem) problem = NULL;

  qf_scan_editor_set_goal (scan_editor, 0);
  qf_scan_editor_move_state_back (scan_editor, 2);
  problem = qf_scan_editor_dup_problem (scan_editor, NULL);
  qf_assert_scan (qf_scan_editor_get_scan (scan_editor), "0210/1022/2001");
  g_assert_cmpint (qf_grid_get_value (problem->cells, (QfCell){ 0, 1 }), ==, 2);
  g_assert_cmphex (problem->states.colours[2], ==, QF_TEST_MIDDLE);

  next = open_screenshot (LEVEL_1, problem);
  qf_assert_scan (qf_scan_editor_get_scan (next), "0200/2220/0202/0022");
  g_assert_cmpint (qf_scan_editor_get_scan (next)->states.count, ==, 3);
}

static void
test_passes_over_the_last_board (void)
{
  g_autoptr (QfProblem) last = accept_with_goal ("01001/11100/01011/00110/10001", NULL, 0);
  g_autoptr (QfScanEditor) scan_editor = open_screenshot (
      "01001----1101/11100----0010/01011----0111/00110----1010/10001--------", last);

  qf_assert_scan (qf_scan_editor_get_scan (scan_editor), LEVEL_2);
  qf_scan_editor_show_next_board (scan_editor);
  qf_assert_scan (qf_scan_editor_get_scan (scan_editor), "01001/11100/01011/00110/10001");
}

static void
test_passes_over_another_game (void)
{
  g_autoptr (QfProblem) last = accept_with_goal ("01001/11100/01011/00110/10001", NULL, 0);
  g_autoptr (QfScanEditor) scan_editor = open_screenshot (
      "01001----2202/11100----0020/01011----0222/00110----2020/10001--------", last);

  qf_assert_scan (qf_scan_editor_get_scan (scan_editor), LEVEL_2);
}

static void
test_by_hand (void)
{
  g_autoptr (QfScanEditor) scan_editor = open_screenshot ("02", NULL);
  const QfScan *scan = qf_scan_editor_get_scan (scan_editor);

  g_assert_false (qf_scan_editor_is_placed (scan_editor));
  qf_scan_editor_set_box (scan_editor, locate (1, 1), locate (0, 0));
  qf_scan_editor_set_size (scan_editor, (QfSize){ 1, 2 });
  qf_scan_editor_move_corner (scan_editor, 1, locate (2, 0));
  g_assert_true (qf_scan_editor_is_placed (scan_editor));
  g_assert_true (qf_lattice_is_upright (&scan->lattice));
  qf_assert_scan (scan, "01");

  /* It would fold over. */
  qf_scan_editor_move_corner (scan_editor, 1, locate (-1, 0));
  qf_assert_scan (scan, "01");

  qf_scan_editor_set_slanted (scan_editor, TRUE);
  qf_scan_editor_move_corner (scan_editor, 1, locate (2, 0.1));
  g_assert_false (qf_lattice_is_upright (&scan->lattice));
  qf_scan_editor_set_slanted (scan_editor, FALSE);
  g_assert_true (qf_lattice_is_upright (&scan->lattice));

  qf_scan_editor_set_n_states (scan_editor, 3);
  qf_scan_editor_correct (scan_editor, (QfCell){ 0, 0 }, 2);
  qf_scan_editor_correct (scan_editor, (QfCell){ 0, 1 }, QF_SCAN_HOLE);
  qf_assert_scan (scan, "2-");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scan-editor/goal", test_goal);
  g_test_add_func ("/scan-editor/next-level", test_next_level);
  g_test_add_func ("/scan-editor/order", test_order);
  g_test_add_func ("/scan-editor/passes-over-the-last-board", test_passes_over_the_last_board);
  g_test_add_func ("/scan-editor/passes-over-another-game", test_passes_over_another_game);
  g_test_add_func ("/scan-editor/by-hand", test_by_hand);
  return g_test_run ();
}
