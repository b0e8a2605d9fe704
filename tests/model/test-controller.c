#include "qf-file-follower.h"
#include "qf-test-controller.h"
#include "qf-test-files.h"

#define display_state(controller) qf_controller_get_display_state (controller)

/* Of the present problem, and on screen; or NULL. */
static const QfSolution *
get_solution (QfController *controller)
{
  const QfDisplayState *shown = display_state (controller);

  return shown->scene_status == QF_SCENE_CURRENT ? shown->comparison->solution : NULL;
}

static QfVerdictKind
get_verdict (QfController *controller)
{
  qf_test_controller_settle (controller);
  return display_state (controller)->comparison->verdict->kind;
}

static void
toggle (QfDocument *document, QfCell cell)
{
  const QfProblem *before = qf_document_get_problem (document);
  g_autoptr (QfGrid) cells = qf_grid_copy (before->cells);
  g_autoptr (QfProblem) after = NULL;

  qf_grid_toggle (cells, cell);
  after = qf_problem_with_cells (before, cells);
  qf_document_edit (document, after);
}

static void
test_answer_follows_edits (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_slikar, SLIKAR_SAMPLE);

  assert_headline (controller, "1 pixel differs");
  toggle (qf_controller_get_document (controller), (QfCell){ 0, 0 });
  g_assert_false (display_state (controller)->scene_status == QF_SCENE_CURRENT);
  assert_headline (controller, "2 pixels differ");
  qf_document_undo (qf_controller_get_document (controller));
  assert_headline (controller, "1 pixel differs");
}

/* Solving again would put a search's first guesses in place of a proven answer. */
static void
test_discard_keeps_the_answer (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, FLIPTILE_SAMPLE);
  g_autoptr (QfProblem) endless = qf_test_endless_board ();
  g_autoptr (QfSolution) proven = qf_solution_ref (get_solution (controller));

  qf_document_draft (qf_controller_get_document (controller), endless);
  qf_document_discard (qf_controller_get_document (controller));
  g_assert_cmpint (display_state (controller)->solver.state, ==, QF_SOLVER_IDLE);
  assert_headline (controller, "4 flips");
  g_assert_true (get_solution (controller) == proven);
}

static void
check_not_stale (QfController *controller, GParamSpec *pspec, int *n_checked)
{
  const QfProblem *problem = qf_document_get_problem (qf_controller_get_document (controller));
  g_autoptr (QfSolution) solution = NULL;

  if (display_state (controller)->scene_status != QF_SCENE_CURRENT)
    return;

  solution = problem->puzzle->solve (problem, NULL, NULL);
  g_assert_true (qf_grid_equal (display_state (controller)->scene->source->cells, problem->cells));
  g_assert_true (
      qf_grid_equal (display_state (controller)->comparison->answer->cells, solution->cells));
  (*n_checked)++;
}

static void
test_racing_edits (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_slikar, SLIKAR_SAMPLE);
  int n_checked = 0;

  g_signal_connect (controller, "notify::display-state", G_CALLBACK (check_not_stale), &n_checked);
  for (int i = 0; i < 1000; i++)
    {
      int side = 1 << g_test_rand_int_range (0, 5);
      g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ side, side }, 0.5);
      g_autoptr (QfProblem) problem = qf_problem_new (qf_puzzles[i % 2], cells, NULL, NULL);

      if (g_test_rand_int_range (0, 4) == 0)
        qf_document_undo (qf_controller_get_document (controller));
      else
        qf_document_edit (qf_controller_get_document (controller), problem);

      for (int turns = g_test_rand_int_range (0, 3); turns > 0; turns--)
        g_main_context_iteration (NULL, !qf_controller_is_settled (controller));
    }

  qf_test_controller_settle (controller);
  g_assert_cmpint (n_checked, >, 0);
}

static QfController *
start_long_search (void)
{
  g_autoptr (QfProblem) board = qf_test_endless_board ();
  QfController *controller = qf_test_controller_new_for_problem (board);

  qf_test_wait_until (display_state (controller)->solver.state == QF_SOLVER_SLOW &&
                      display_state (controller)->scene_status == QF_SCENE_CURRENT);
  return controller;
}

static void
test_stop_keeps_the_best (void)
{
  g_autoptr (QfController) controller = start_long_search ();
  gint64 cost = get_solution (controller)->cost;
  g_autoptr (QfSolution) kept = NULL;

  qf_controller_stop (controller);
  qf_test_controller_settle (controller);
  kept = qf_solution_ref (get_solution (controller));
  g_assert_cmpint (kept->status, ==, QF_STATUS_UNPROVEN);
  g_assert_cmpint (kept->cost, <=, cost);

  g_assert_true (display_state (controller)->solver.can_resume);
  qf_controller_keep_searching (controller);
  g_assert_cmpint (display_state (controller)->solver.state, ==, QF_SOLVER_SLOW);
  qf_test_wait_until (get_solution (controller) != kept);
  g_assert_cmpint (get_solution (controller)->cost, <=, kept->cost);
  g_assert_cmpint (get_solution (controller)->lower_bound, >=, kept->lower_bound);
}

static void
test_edit_ends_a_search (void)
{
  g_autoptr (QfController) controller = start_long_search ();
  g_autoptr (QfProblem) sample = qf_test_problem (&qf_fliptile, FLIPTILE_SAMPLE);

  /* Without a time limit, only the edit can end it. */
  qf_controller_keep_searching (controller);
  qf_document_edit (qf_controller_get_document (controller), sample);
  assert_headline (controller, "4 flips");
}

static void
test_stop_before_any_answer (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_slikar, SLIKAR_SAMPLE);

  toggle (qf_controller_get_document (controller), (QfCell){ 0, 0 });
  qf_controller_stop (controller);
  g_assert_cmpint (display_state (controller)->solver.state, ==, QF_SOLVER_STOPPED);
  g_assert_true (display_state (controller)->scene_status == QF_SCENE_WAITING);

  qf_controller_keep_searching (controller);
  assert_headline (controller, "2 pixels differ");
}

static void
test_undo_repeats_no_search (void)
{
  g_autoptr (QfController) controller = start_long_search ();
  QfDocument *document = qf_controller_get_document (controller);
  g_autoptr (QfSolution) found = NULL;

  qf_controller_stop (controller);
  qf_test_controller_settle (controller);
  found = qf_solution_ref (get_solution (controller));

  toggle (document, (QfCell){ 0, 0 });
  assert_headline (controller, "Impossible");
  qf_document_undo (document);
  g_assert_cmpint (display_state (controller)->solver.state, ==, QF_SOLVER_IDLE);
  qf_test_controller_settle (controller);
  g_assert_true (get_solution (controller) == found);

  qf_controller_set_mode (controller, QF_MODE_PLAY);
  g_assert_cmpint (display_state (controller)->solver.state, ==, QF_SOLVER_IDLE);
  g_assert_true (display_state (controller)->can_hint);
}

static void
wait_for_verdict (QfController *controller, guint id, QfVerdictKind kind)
{
  qf_test_wait_until (qf_controller_is_settled (controller) &&
                      qf_display_state_get_verdict (display_state (controller), id)->kind == kind);
}

static void
test_answer_file_reloads (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, "11");
  QfDocument *document = qf_controller_get_document (controller);
  g_autoptr (QfFileFollower) follower = qf_file_follower_new (document);
  g_autoptr (GFile) file = qf_test_file ("mine.out", "1 0\n");
  g_autoptr (QfAnswerSource) answer =
      qf_answer_source_load (file, qf_document_get_problem (document), NULL, NULL);

  qf_document_add_answers (document, &answer, 1, NULL);
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_NOT_FIRST);
  g_object_unref (qf_test_file ("mine.out", "0 1\n"));
  wait_for_verdict (controller, answer->id, QF_VERDICT_RIGHT);

  /* It catches up with what happened while it was away. */
  qf_document_remove_answer (document, answer->id);
  g_object_unref (qf_test_file ("mine.out", "1 1\n"));
  qf_document_undo (document);
  wait_for_verdict (controller, answer->id, QF_VERDICT_LEAVES_TILES);
  qf_test_wait_until (!qf_file_follower_is_busy (follower));
}

static void
test_stored_text_comes_back (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, "11");
  QfDocument *document = qf_controller_get_document (controller);
  g_autoptr (GFile) file = qf_test_file ("since.out", "1 1\n");
  g_autoptr (GBytes) text = g_bytes_new_static ("0 1\n", 4);
  g_autoptr (QfAnswerSource) stored = qf_answer_source_new_from_file ("since.out", file, text);
  g_autoptr (QfFileFollower) follower = NULL;

  qf_document_add_answers (document, &stored, 1, NULL);
  follower = qf_file_follower_new (document);
  qf_document_remove_answer (document, stored->id);
  qf_document_undo (document);
  qf_test_wait_until (!qf_file_follower_is_busy (follower));
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_RIGHT);
}

static void
add_output (QfController *controller, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (QfAnswerSource) output = qf_answer_source_new_output ("a.out", bytes);

  qf_document_show_output (qf_controller_get_document (controller), output);
}

static void
test_output_replaces_the_last (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, "11");

  add_output (controller, "IMPOSSIBLE");
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_WRONGLY_IMPOSSIBLE);
  add_output (controller, "0 1");
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_RIGHT);
  g_assert_cmpuint (display_state (controller)->contents->answers->len, ==, 1);

  toggle (qf_controller_get_document (controller), (QfCell){ 0, 0 });
  g_assert_cmpuint (display_state (controller)->contents->answers->len, ==, 0);
  assert_headline (controller, "Impossible");
}

static void
draw (QfController *controller, const char *rows)
{
  QfEditTarget *target = qf_controller_get_target (controller);
  g_autoptr (QfGrid) cells = qf_test_grid (rows);
  g_autoptr (QfProblem) draft = qf_problem_with_cells (qf_edit_target_get_problem (target), cells);

  qf_edit_target_draft (target, draft);
  qf_edit_target_commit (target);
}

static void
test_drawn_answer (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_slikar, SLIKAR_SAMPLE);
  QfDocument *document = qf_controller_get_document (controller);
  QfEditTarget *target = qf_controller_get_target (controller);
  guint epoch;

  qf_controller_draw_answer (controller, FALSE, NULL);
  g_assert_cmpint (qf_controller_get_mode (controller), ==, QF_MODE_ANSWER);
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_RIGHT);

  epoch = qf_edit_target_get_epoch (target);
  draw (controller, "1001/0001/0011/1111");
  g_assert_cmpuint (qf_edit_target_get_epoch (target), ==, epoch);
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_UNPAINTABLE);
  qf_assert_grid (qf_document_get_problem (document)->cells, SLIKAR_SAMPLE);

  qf_edit_target_undo (target);
  g_assert_cmpuint (qf_edit_target_get_epoch (target), >, epoch);
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_RIGHT);
  qf_edit_target_undo (target);
  g_assert_cmpint (qf_controller_get_mode (controller), ==, QF_MODE_DRAW);
  g_assert_false (qf_document_is_modified (document));
}

static void
test_drawing_follows_the_problem (void)
{
  static const struct
  {
    const char *board, *answer;
  } others[] = {
    { "00/00", "10/11" },
    { "000/000/000", "100/110/000" },
    { "0", "1" },
    { "00/-0", "10/01" },
  };
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_slikar, "00/00");

  qf_controller_draw_answer (controller, TRUE, NULL);
  draw (controller, "10/11");
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (QfProblem) board = qf_test_problem (&qf_fliptile, others[i].board);
      const QfProblem *drawn;

      qf_document_edit (qf_controller_get_document (controller), board);
      qf_controller_set_mode (controller, QF_MODE_ANSWER);
      drawn = qf_edit_target_get_problem (qf_controller_get_target (controller));
      g_assert_true (drawn->puzzle == &qf_fliptile);
      qf_assert_grid (drawn->cells, others[i].answer);
      g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_LEAVES_TILES);
      qf_assert_grid (display_state (controller)->comparison->answer->cells, others[i].answer);
    }
}

static void
test_best_answers_compared (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, FLIPTILE_SAMPLE);

  g_assert_cmpuint (qf_count_saturate (display_state (controller)->n_best), ==, 2);
  qf_document_choose (qf_controller_get_document (controller),
                      (QfViewOptions){ QF_OWN_ANSWER, QF_OWN_ANSWER, 1, QF_STEP_NONE });
  g_assert_cmpint (display_state (controller)->scene_status, ==, QF_SCENE_STALE);
  g_assert_cmpint (get_verdict (controller), ==, QF_VERDICT_NOT_FIRST);
  qf_assert_grid (display_state (controller)->comparison->answer->cells, "0110/0000/0000/0110");
  qf_assert_grid (display_state (controller)->comparison->reference->cells, "0000/1001/1001/0000");
}

/* A file may say anything. */
static void
test_choices_past_the_end (void)
{
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      g_autoptr (QfController) controller = qf_test_controller_new (qf_puzzles[i], FLIPTILE_SAMPLE);

      qf_document_choose (
          qf_controller_get_document (controller),
          (QfViewOptions){ QF_OWN_ANSWER, QF_NO_ANSWER, G_MAXUINT64 - 1, G_MAXINT - 1 });
      qf_test_controller_settle (controller);
      g_assert_null (display_state (controller)->comparison->answer_name);
      g_assert_cmpint (display_state (controller)->scene->step, <=,
                       display_state (controller)->scene->n_steps);
    }
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/controller/answer-follows-edits", test_answer_follows_edits);
  g_test_add_func ("/controller/discard-keeps-the-answer", test_discard_keeps_the_answer);
  g_test_add_func ("/controller/racing-edits", test_racing_edits);
  g_test_add_func ("/controller/stop-keeps-the-best", test_stop_keeps_the_best);
  g_test_add_func ("/controller/edit-ends-a-search", test_edit_ends_a_search);
  g_test_add_func ("/controller/stop-before-any-answer", test_stop_before_any_answer);
  g_test_add_func ("/controller/answer-file-reloads", test_answer_file_reloads);
  g_test_add_func ("/controller/output-replaces-the-last", test_output_replaces_the_last);
  g_test_add_func ("/controller/stored-text-comes-back", test_stored_text_comes_back);
  g_test_add_func ("/controller/drawn-answer", test_drawn_answer);
  g_test_add_func ("/controller/best-answers-compared", test_best_answers_compared);
  g_test_add_func ("/controller/choices-past-the-end", test_choices_past_the_end);
  g_test_add_func ("/controller/drawing-follows-the-problem", test_drawing_follows_the_problem);
  g_test_add_func ("/controller/undo-repeats-no-search", test_undo_repeats_no_search);

  return g_test_run ();
}
