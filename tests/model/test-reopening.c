/* What a .quadflip document keeps when it is saved and opened again. */

#include "qf-file-follower.h"
#include "qf-test-controller.h"
#include "qf-test-files.h"

#define display_state(controller) qf_controller_get_display_state (controller)

static QfDocument *
save_and_reopen (const QfContents *contents)
{
  g_autoptr (GFile) file = qf_test_file ("lesson.quadflip", NULL);
  g_autoptr (QfOrigin) target = qf_origin_new (NULL, file);
  g_autoptr (QfOrigin) origin = NULL;
  g_autoptr (QfReadResult) reading = NULL;
  g_autofree char *text = NULL;

  target->format = QF_FORMAT_DOCUMENT;
  qf_origin_unref (qf_origin_write (target, contents, NULL, NULL));
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_null (strstr (text, g_get_user_cache_dir ()));

  reading = qf_origin_read (file, &origin, NULL, NULL);
  return qf_document_new_saved (reading->contents, origin);
}

static const QfAnswerSource *
get_first_answer (QfDocument *document)
{
  return qf_document_get_contents (document)->answers->pdata[0];
}

static gboolean
has_text (const QfAnswerSource *answer, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return g_bytes_equal (answer->text, bytes);
}

/* The first document, which follows the file, shows when the change has been noticed. */
static void
test_follows_only_when_asked (void)
{
  g_autoptr (QfDocument) first = qf_document_new_blank (&qf_fliptile);
  g_autoptr (QfFileFollower) first_follower = qf_file_follower_new (first);
  g_autoptr (GFile) file = qf_test_file ("notes.txt", "old");
  g_autoptr (QfAnswerSource) answer =
      qf_answer_source_load (file, qf_document_get_problem (first), NULL, NULL);
  g_autoptr (QfDocument) document = NULL;
  g_autoptr (QfFileFollower) follower = NULL;

  qf_document_add_answers (first, &answer, 1, NULL);
  document = save_and_reopen (qf_document_get_contents (first));
  follower = qf_file_follower_new (document);
  g_assert_cmpstr (get_first_answer (document)->path, ==, g_file_peek_path (file));

  g_object_unref (qf_test_file ("notes.txt", "private"));
  qf_test_wait_until (has_text (get_first_answer (first), "private") &&
                      !qf_file_follower_is_busy (follower));
  g_assert_true (has_text (get_first_answer (document), "old"));
  g_assert_false (qf_document_is_modified (document));

  qf_document_follow_answer (document, get_first_answer (document)->id);
  qf_test_wait_until (has_text (get_first_answer (document), "private") &&
                      !qf_file_follower_is_busy (follower) &&
                      !qf_file_follower_is_busy (first_follower));
  g_assert_true (qf_document_is_modified (document));
}

static void
test_method (void)
{
  g_autoptr (QfController) controller = qf_test_controller_new (&qf_fliptile, FLIPTILE_SAMPLE);
  g_autoptr (QfDocument) document = NULL;
  g_autoptr (QfController) reopened = NULL;

  qf_controller_show_method (controller, TRUE);
  qf_test_controller_settle (controller);
  qf_controller_pick_cell (controller, (QfCell){ 0, 2 });
  qf_document_show_step (qf_controller_get_document (controller), 2);
  qf_test_controller_settle (controller);

  document = save_and_reopen (display_state (controller)->contents);
  reopened = qf_controller_new (document);
  assert_headline (reopened, display_state (controller)->scene->headline);
  g_assert_true (display_state (reopened)->shows_method);
  g_assert_cmpint (display_state (reopened)->scene->step, ==, 2);
  qf_assert_grid (display_state (reopened)->comparison->first_row, "0010");
}

static void
test_keeps_best_found (void)
{
  g_autoptr (QfProblem) board = qf_test_endless_board ();
  g_autoptr (QfController) controller = qf_test_controller_new_for_problem (board);
  g_autoptr (QfDocument) document = NULL;
  const QfGrid *shown;

  qf_test_wait_until (display_state (controller)->solver.has_answer);
  qf_controller_stop (controller);
  qf_test_controller_settle (controller);
  g_assert_false (qf_document_is_modified (qf_controller_get_document (controller)));

  shown = display_state (controller)->comparison->solution->cells;
  document = save_and_reopen (display_state (controller)->contents);
  g_assert_true (qf_grid_equal (qf_document_get_contents (document)->best_found, shown));

  /* Only a search that the user extended is work to ask about. */
  qf_document_keep_best (document, board->cells, FALSE);
  g_assert_false (qf_document_is_modified (document));
  qf_document_keep_best (document, shown, TRUE);
  g_assert_true (qf_document_is_modified (document));
}

static void
test_checks_best_found (void)
{
  static const struct
  {
    const char *stored, *wanted;
  } rows[] = {
    { "00001", "00001" }, /* shorter */
    { "00000", "11010" }, /* does not solve the board */
    { "0001", "11010" },  /* of another size */
  };
  g_autoptr (QfGrid) cells = qf_test_grid ("00011");
  g_autoptr (QfProblem) board = qf_problem_new (&qf_fliptile, cells, NULL, NULL);
  g_autoptr (QfSolution) found = qf_solution_new (QF_STATUS_UNPROVEN);

  found->cells = qf_test_grid ("11010");
  found->cost = 3;
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (QfGrid) stored = qf_test_grid (rows[i].stored);
      g_autoptr (QfSolution) best = qf_solution_improve (found, board, stored);

      qf_assert_grid (best->cells, rows[i].wanted);
      g_assert_cmpint (best->cost, ==, qf_grid_sum (best->cells));
      g_assert_cmpint (best->status, ==, QF_STATUS_UNPROVEN);
      g_assert_cmpint (best->lower_bound, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reopening/follows-only-when-asked", test_follows_only_when_asked);
  g_test_add_func ("/reopening/method", test_method);
  g_test_add_func ("/reopening/keeps-best-found", test_keeps_best_found);
  g_test_add_func ("/reopening/checks-best-found", test_checks_best_found);
  return g_test_run ();
}
