#include "qf-test-controller.h"

#define display_state(controller) qf_controller_get_display_state (controller)

/* NULL for none. */
static const QfGrid *
get_marks (QfController *controller)
{
  GArray *layers = display_state (controller)->scene->overlay->layers;

  return layers->len > 0 ? g_array_index (layers, QfMarkLayer, 0).cells : NULL;
}

static void
follow_hint_cb (QfController *controller, const QfRect *rect)
{
  g_assert_cmpint (qf_grid_count (get_marks (controller)), ==, 1);
  qf_controller_move (controller, (QfCell){ rect->row, rect->column });
}

static void
test_hints_win (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, FLIPTILE_SAMPLE);

  qf_controller_set_mode (controller, QF_MODE_PLAY);
  g_assert_null (get_marks (controller));
  qf_controller_move (controller, (QfCell){ 0, 0 });
  assert_headline (controller, "1 flip so far");
  qf_controller_restart (controller);
  assert_headline (controller, "0 flips so far");

  g_signal_connect (controller, "reveal", G_CALLBACK (follow_hint_cb), NULL);
  for (int i = 0; i < 4; i++)
    qf_controller_hint (controller);
  assert_headline (controller, "Solved in 4 flips");
  g_assert_cmpint (display_state (controller)->scene->verdict->kind, ==, QF_VERDICT_RIGHT);
  g_assert_cmpstr (display_state (controller)->scene->sentence, ==, "That is the fewest possible.");
  qf_assert_grid (qf_document_get_problem (qf_controller_get_document (controller))->cells,
                  FLIPTILE_SAMPLE);
}

static void
test_ticking_off (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, FLIPTILE_SAMPLE);

  qf_controller_pick_cell (controller, (QfCell){ 0, 0 });
  g_assert_cmpint (qf_controller_get_mode (controller), ==, QF_MODE_DRAW);

  /* None of this waits for a solver. */
  qf_controller_pick_cell (controller, (QfCell){ 1, 0 });
  qf_assert_grid (display_state (controller)->scene->overlay->cells, "0001/1010/1110/1001");
  qf_assert_grid (get_marks (controller), "0000/0001/1001/0000");
  g_assert_cmpstr (display_state (controller)->scene->headline, ==, "3 flips to go");
  qf_controller_move (controller, (QfCell){ 2, 3 });
  g_assert_cmpstr (display_state (controller)->scene->headline, ==, "2 flips to go");
  qf_assert_grid (get_marks (controller), "0000/0001/1000/0000");
  qf_edit_target_undo (qf_controller_get_target (controller));
  qf_assert_grid (get_marks (controller), "0000/0001/1001/0000");
}

static void
test_stray_move (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, "010/111/010");

  qf_controller_set_mode (controller, QF_MODE_PLAY);
  qf_controller_show_moves (controller, TRUE);
  qf_controller_move (controller, (QfCell){ 0, 0 });
  qf_test_controller_settle (controller);
  qf_assert_grid (get_marks (controller), "100/010/000");

  qf_controller_set_mode (controller, QF_MODE_DRAW);
  assert_headline (controller, "1 flip");
}

static void
test_wrong_plan_runs_out (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, "010/111/010");
  g_autoptr (QfGrid) cells = qf_test_grid ("001/000/000");
  g_autoptr (QfAnswerSource) wrong = qf_answer_source_new_drawn ("wrong", cells);

  qf_document_add_answers (qf_controller_get_document (controller), &wrong, 1, NULL);
  qf_test_controller_settle (controller);
  qf_controller_pick_cell (controller, (QfCell){ 0, 2 });
  qf_test_controller_settle (controller);
  g_assert_null (display_state (controller)->scene->verdict);
  qf_assert_grid (get_marks (controller), "001/010/000");
}

static void
test_play_another (void)
{
  g_autoptr (QfController) controller =
      qf_test_controller_new (&qf_fliptile, "01000/11100/01000/00000/00000");
  QfDocument *document = qf_controller_get_document (controller);

  qf_controller_set_mode (controller, QF_MODE_PLAY);
  g_assert_false (display_state (controller)->can_play_another);
  qf_controller_move (controller, (QfCell){ 1, 1 });
  qf_controller_play_another (controller);

  assert_headline (controller, "0 flips so far");
  g_assert_true (display_state (controller)->can_hint);
  g_assert_true (display_state (controller)->scene->problem == qf_document_get_problem (document));
}

static const QfGrid *
find_marks (QfController *controller, QfMark mark)
{
  GArray *layers = display_state (controller)->scene->overlay->layers;

  for (guint i = 0; i < layers->len; i++)
    if (g_array_index (layers, QfMarkLayer, i).mark == mark)
      return g_array_index (layers, QfMarkLayer, i).cells;
  return NULL;
}

static void
test_advice_before_proof (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, "00001");
  QfDocument *document = qf_controller_get_document (controller);
  QfViewOptions why = QF_VIEW_OPTIONS_SHOWING (QF_OWN_ANSWER);

  g_assert_null (find_marks (controller, QF_MARK_PROOF));
  qf_assert_grid (find_marks (controller, QF_MARK_REMEDY), "11011");

  why.asks_why = TRUE;
  qf_document_choose (document, why);
  qf_test_controller_settle (controller);
  qf_assert_grid (find_marks (controller, QF_MARK_PROOF), "11011");

  qf_controller_pick_cell (controller, (QfCell){ 0, 2 });
  g_assert_false (qf_document_can_undo (document));
  qf_controller_pick_cell (controller, (QfCell){ 0, 3 });
  assert_headline (controller, "1 flip");
}

/* No single tile makes this board solvable. */
static void
test_one_click_changes_all_stars (void)
{
  g_autoptr (QfController) controller =
      qf_test_controller_new (&qf_fliptile, "1001/0000/0000/0000");
  QfDocument *document = qf_controller_get_document (controller);
  QfCell star = { 0, -1 };

  g_assert_cmpint (qf_grid_count (find_marks (controller, QF_MARK_REMEDY)), ==, 2);
  qf_grid_find_next (find_marks (controller, QF_MARK_REMEDY), &star);
  qf_controller_pick_cell (controller, star);
  qf_test_controller_settle (controller);
  g_assert_nonnull (qf_controller_get_display_state (controller)->comparison->solution->cells);
  g_assert_cmpuint (qf_document_get_depth (document), ==, 1);
}

static void
test_remedy_with_states (void)
{
  for (int state = 1; state < 3; state++)
    {
      g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ 1, 2 });
      g_autoptr (QfProblem) board = NULL;
      g_autoptr (QfController) controller = NULL;

      qf_grid_set_value (cells, (QfCell){ 0, 0 }, state);
      board = qf_problem_new (&qf_fliptile, cells, &(QfRules){ .states = { 3 } }, NULL);
      controller = qf_test_controller_new_for_problem (board);
      assert_headline (controller, "Impossible");
      qf_controller_pick_cell (controller, (QfCell){ 0, 0 });
      assert_headline (controller, "0 flips");
    }
}

/* However slow the machine, it cannot say so sooner than a pause after the last tile. */
static void
test_half_entered (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, "00000");
  g_autoptr (QfProblem) entered = qf_test_problem (&qf_fliptile, "10000");
  g_autoptr (GTimer) timer = g_timer_new ();

  qf_document_edit (qf_controller_get_document (controller), entered);
  qf_test_wait_until (g_str_equal (display_state (controller)->scene->headline, "Impossible"));
  g_assert_cmpfloat (g_timer_elapsed (timer, NULL), >, 1.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/hints-win", test_hints_win);
  g_test_add_func ("/game/ticking-off", test_ticking_off);
  g_test_add_func ("/game/stray-move", test_stray_move);
  g_test_add_func ("/game/wrong-plan-runs-out", test_wrong_plan_runs_out);
  g_test_add_func ("/game/play-another", test_play_another);
  g_test_add_func ("/game/advice-before-proof", test_advice_before_proof);
  g_test_add_func ("/game/one-click-changes-all-stars", test_one_click_changes_all_stars);
  g_test_add_func ("/game/remedy-with-states", test_remedy_with_states);
  g_test_add_func ("/game/half-entered", test_half_entered);
  return g_test_run ();
}
