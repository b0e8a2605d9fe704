#include <glib/gstdio.h>

#include "qf-test-review.h"

static QfVerdictKind
get_verdict (QfReview *review)
{
  qf_test_review_settle (review);
  return qf_review_get_comparison (review)->verdict->kind;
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
  g_autoptr (QfReview) review = qf_test_review_new (&qf_slikar, SLIKAR_SAMPLE);

  assert_headline (review, "1 pixel differs");
  toggle (qf_review_get_document (review), (QfCell){ 0, 0 });
  g_assert_false (qf_review_is_current (review));
  assert_headline (review, "2 pixels differ");
  qf_document_undo (qf_review_get_document (review));
  assert_headline (review, "1 pixel differs");
}

/* Solving again would put a search's first guesses in place of a proven answer. */
static void
test_discard_keeps_the_answer (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_fliptile, FLIPTILE_SAMPLE);
  g_autoptr (QfProblem) endless = qf_test_endless_board ();
  QfSolver *solver = qf_review_get_solver (review);
  g_autoptr (QfSolution) proven = qf_solution_ref (qf_solver_get_current (solver));

  qf_document_draft (qf_review_get_document (review), endless);
  qf_document_discard (qf_review_get_document (review));
  g_assert_cmpint (qf_solver_get_state (solver), ==, QF_SOLVER_IDLE);
  assert_headline (review, "4 flips");
  g_assert_true (qf_solver_get_current (solver) == proven);
}

static void
check_not_stale (QfReview *review, int *n_checked)
{
  const QfProblem *problem = qf_document_get_problem (qf_review_get_document (review));
  g_autoptr (QfSolution) solution = NULL;

  if (!qf_review_is_current (review))
    return;

  solution = problem->puzzle->solve (problem, NULL, NULL);
  g_assert_true (qf_grid_equal (qf_review_get_scene (review)->source->cells, problem->cells));
  g_assert_true (qf_grid_equal (qf_review_get_comparison (review)->answer->cells, solution->cells));
  (*n_checked)++;
}

static void
test_racing_edits (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_slikar, SLIKAR_SAMPLE);
  int n_checked = 0;

  g_signal_connect (review, "changed", G_CALLBACK (check_not_stale), &n_checked);
  for (int i = 0; i < 1000; i++)
    {
      int side = 1 << g_test_rand_int_range (0, 5);
      g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ side, side }, 0.5);
      g_autoptr (QfProblem) problem = qf_problem_new (qf_puzzles[i % 2], cells, NULL, NULL);

      if (g_test_rand_int_range (0, 4) == 0)
        qf_document_undo (qf_review_get_document (review));
      else
        qf_document_edit (qf_review_get_document (review), problem);

      for (int turns = g_test_rand_int_range (0, 3); turns > 0; turns--)
        g_main_context_iteration (NULL, !qf_review_is_settled (review));
    }

  qf_test_review_settle (review);
  g_assert_cmpint (n_checked, >, 0);
}

static QfReview *
start_long_search (void)
{
  g_autoptr (QfProblem) board = qf_test_endless_board ();
  QfReview *review = qf_test_review_new_for_problem (board);

  qf_test_wait_until (qf_solver_get_state (qf_review_get_solver (review)) == QF_SOLVER_SLOW &&
                      qf_review_is_current (review));
  return review;
}

static void
test_stop_keeps_the_best (void)
{
  g_autoptr (QfReview) review = start_long_search ();
  QfSolver *solver = qf_review_get_solver (review);
  gint64 cost = qf_solver_get_current (solver)->cost;
  g_autoptr (QfSolution) kept = NULL;

  qf_solver_stop (solver);
  qf_test_review_settle (review);
  kept = qf_solution_ref (qf_solver_get_current (solver));
  g_assert_cmpint (kept->status, ==, QF_STATUS_UNPROVEN);
  g_assert_cmpint (kept->cost, <=, cost);

  g_assert_true (qf_solver_can_go_on (solver));
  qf_solver_go_on (solver);
  g_assert_cmpint (qf_solver_get_state (solver), ==, QF_SOLVER_SLOW);
  qf_test_wait_until (qf_solver_get_current (solver) != kept);
  g_assert_cmpint (qf_solver_get_current (solver)->cost, <=, kept->cost);
  g_assert_cmpint (qf_solver_get_current (solver)->lower_bound, >=, kept->lower_bound);
}

static void
test_edit_ends_a_search (void)
{
  g_autoptr (QfReview) review = start_long_search ();
  g_autoptr (QfProblem) sample = qf_test_problem (&qf_fliptile, FLIPTILE_SAMPLE);

  /* Without a time limit, only the edit can end it. */
  qf_solver_go_on (qf_review_get_solver (review));
  qf_document_edit (qf_review_get_document (review), sample);
  assert_headline (review, "4 flips");
}

static void
test_stop_before_any_answer (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_slikar, SLIKAR_SAMPLE);
  QfSolver *solver = qf_review_get_solver (review);

  toggle (qf_review_get_document (review), (QfCell){ 0, 0 });
  qf_solver_stop (solver);
  g_assert_cmpint (qf_solver_get_state (solver), ==, QF_SOLVER_STOPPED);
  g_assert_true (qf_review_is_waiting (review));

  qf_solver_go_on (solver);
  assert_headline (review, "2 pixels differ");
}

static void
test_answer_file_reloads (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_fliptile, "11");
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "mine.out", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (QfCandidate) candidate = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_true (g_file_set_contents (path, "1 0\n", -1, NULL));
  candidate = qf_candidate_new_for_file (file);
  qf_answers_add (qf_review_get_answers (review), candidate);
  g_assert_cmpint (get_verdict (review), ==, QF_VERDICT_NOT_FIRST);

  g_assert_true (g_file_set_contents (path, "0 1\n", -1, NULL));
  qf_test_wait_until (qf_candidate_get_verdict (candidate)->kind == QF_VERDICT_RIGHT);

  g_assert_no_errno (g_remove (path));
  qf_test_wait_until (qf_candidate_get_verdict (candidate)->kind == QF_VERDICT_MALFORMED);
}

static void
add_output (QfReview *review, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (QfCandidate) output = qf_candidate_new_for_text ("a.out", bytes);

  qf_review_add_output (review, output);
}

static void
test_output_replaces_the_last (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_fliptile, "11");
  GListModel *list = qf_answers_get_list (qf_review_get_answers (review));

  add_output (review, "IMPOSSIBLE");
  g_assert_cmpint (get_verdict (review), ==, QF_VERDICT_WRONGLY_IMPOSSIBLE);
  add_output (review, "0 1");
  g_assert_cmpint (get_verdict (review), ==, QF_VERDICT_RIGHT);
  qf_assert_grid (qf_review_get_comparison (review)->reference->cells, "01");
  g_assert_cmpuint (g_list_model_get_n_items (list), ==, 2);

  toggle (qf_review_get_document (review), (QfCell){ 0, 0 });
  g_assert_cmpuint (g_list_model_get_n_items (list), ==, 1);
  assert_headline (review, "Impossible");
}

static void
test_drawn_answer (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_slikar, SLIKAR_SAMPLE);

  qf_review_draw_answer (review);
  g_assert_cmpint (qf_review_get_mode (review), ==, QF_MODE_ANSWER);
  g_assert_cmpint (get_verdict (review), ==, QF_VERDICT_RIGHT);

  toggle (qf_review_get_sheet (review), (QfCell){ 0, 0 });
  g_assert_cmpint (get_verdict (review), ==, QF_VERDICT_UNPAINTABLE);
  qf_assert_grid (qf_document_get_problem (qf_review_get_document (review))->cells, SLIKAR_SAMPLE);
}

static void
test_best_answers_compared (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_fliptile, FLIPTILE_SAMPLE);
  QfAnswers *answers = qf_review_get_answers (review);
  QfCount count;

  g_assert_true (qf_best_counter_get (qf_review_get_tally (review), &count));
  g_assert_cmpuint (qf_count_saturate (count), ==, 2);

  qf_answers_show_best (answers, 1);
  qf_answers_compare_with (answers, qf_answers_get_own (answers));
  g_assert_cmpint (get_verdict (review), ==, QF_VERDICT_NOT_FIRST);
  qf_assert_grid (qf_review_get_comparison (review)->answer->cells, "0110/0000/0000/0110");
  qf_assert_grid (qf_review_get_comparison (review)->reference->cells, "0000/1001/1001/0000");
}

static void
move (QfReview *review, QfCell cell)
{
  const QfProblem *before = qf_document_get_problem (qf_review_get_sheet (review));
  g_autoptr (QfGrid) turned = before->puzzle->move (before, cell);
  g_autoptr (QfGrid) cells = qf_grid_combine (before->cells, QF_GRID_XOR, turned);
  g_autoptr (QfProblem) after = qf_problem_with_cells (before, cells);

  qf_document_edit (qf_review_get_sheet (review), after);
}

static void
follow_hint_cb (QfReview *review, const QfRect *rect)
{
  move (review, (QfCell){ rect->row, rect->column });
}

static void
test_play (void)
{
  g_autoptr (QfReview) review = qf_test_review_new (&qf_fliptile, FLIPTILE_SAMPLE);
  QfGame *game;

  qf_review_set_mode (review, QF_MODE_PLAY);
  game = qf_review_get_game (review);
  move (review, (QfCell){ 0, 0 });
  assert_headline (review, "1 flip so far");
  qf_game_restart (game);
  assert_headline (review, "0 flips so far");

  g_signal_connect (review, "reveal", G_CALLBACK (follow_hint_cb), NULL);
  for (int i = 0; i < 4; i++)
    {
      qf_test_review_settle (review);
      qf_game_hint (game);
    }
  assert_headline (review, "Solved in 4 flips");
  g_assert_cmpstr (qf_review_get_sentence (review), ==, "Nobody can do it in fewer.");
  qf_assert_grid (qf_document_get_problem (qf_review_get_document (review))->cells,
                  FLIPTILE_SAMPLE);
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/answer-follows-edits", test_answer_follows_edits);
  g_test_add_func ("/review/discard-keeps-the-answer", test_discard_keeps_the_answer);
  g_test_add_func ("/review/racing-edits", test_racing_edits);
  g_test_add_func ("/review/stop-keeps-the-best", test_stop_keeps_the_best);
  g_test_add_func ("/review/edit-ends-a-search", test_edit_ends_a_search);
  g_test_add_func ("/review/stop-before-any-answer", test_stop_before_any_answer);
  g_test_add_func ("/review/answer-file-reloads", test_answer_file_reloads);
  g_test_add_func ("/review/output-replaces-the-last", test_output_replaces_the_last);
  g_test_add_func ("/review/drawn-answer", test_drawn_answer);
  g_test_add_func ("/review/best-answers-compared", test_best_answers_compared);
  g_test_add_func ("/review/play", test_play);

  return g_test_run ();
}
