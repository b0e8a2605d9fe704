/* The start page, and the ways from one puzzle to the other. */

#include "qf-layout.h"
#include "qf-preview.h"
#include "qf-start-page.h"
#include "window-support.h"

/* Puts a window on its start page in place of the fixture's. */
static void
start (Fixture *fixture)
{
  GtkWindow *old = GTK_WINDOW (fixture->window);

  g_set_weak_pointer (&fixture->window, qf_window_new (gtk_window_get_application (old), NULL));
  g_set_object (&fixture->session, qf_window_get_session (fixture->window));
  gtk_window_destroy (old);
  gtk_window_present (GTK_WINDOW (fixture->window));
  wait_for_text ("Draw a Picture");
}

static const QfProblem *
get_problem (Fixture *fixture)
{
  return qf_document_get_problem (get_document (fixture));
}

static void
test_one_click (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    const char *button;
    const char *title;
    const QfPuzzle *puzzle;
  } ways[] = {
    { "Draw a Picture", "Untitled", &qf_slikar },
    { "Solve a Lights Out Game", "Untitled", &qf_fliptile },
    { "Check a Contest Program", "slikar-sample-3.in", &qf_slikar },
    { "Sailboat", "sailboat.in", &qf_slikar },
    { "yesterday.in", "yesterday.in", &qf_fliptile },
  };

  g_object_unref (open_new_file (fixture, "yesterday.in", "1 2\n1 1\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      start (fixture);
      qf_test_click (qf_test_find_type (fixture->window, QF_TYPE_START_PAGE), ways[i].button);
      qf_test_wait_until (!qf_window_is_starting (fixture->window));
      g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (fixture->window)), ==, ways[i].title);
      g_assert_true (get_problem (fixture)->puzzle == ways[i].puzzle);
    }
}

static void
test_nothing_works_unseen (Fixture *fixture, gconstpointer data)
{
  start (fixture);
  qf_test_focus_window (fixture->window);
  qf_test_drive ("key ctrl+i ctrl+r ctrl+e ctrl+s ctrl+shift+v F9");
  qf_test_wait_for_frames (fixture->window);
  g_assert_true (qf_window_is_starting (fixture->window));
  g_assert_cmpuint (qf_document_get_depth (get_document (fixture)), ==, 0);
  g_assert_true (gtk_window_is_active (GTK_WINDOW (fixture->window)));
}

static void
test_paste (Fixture *fixture, gconstpointer data)
{
  start (fixture);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)), "1 2\n1 1\n");
  qf_test_focus_window (fixture->window);
  qf_test_drive ("key ctrl+v");
  wait_for_text ("1 flip");
  assert_cells (fixture, "11");
  g_assert_true (qf_document_is_modified (get_document (fixture)));
}

static void
test_drop (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = qf_test_file ("dropped.in", "1 2\n1 1\n");
  g_autoptr (GListModel) controllers = NULL;
  g_autoptr (GObject) target = NULL;
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  start (fixture);
  controllers = gtk_widget_observe_controllers (GTK_WIDGET (fixture->window));
  for (guint i = 0; !GTK_IS_DROP_TARGET (target); i++)
    {
      g_clear_object (&target);
      target = g_list_model_get_item (controllers, i);
      g_assert_nonnull (target);
    }
  g_assert_cmpint (gtk_drop_target_get_actions (GTK_DROP_TARGET (target)), ==,
                   GDK_ACTION_COPY | GDK_ACTION_MOVE);

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), &(GSList){ file });
  g_signal_emit_by_name (target, "drop", &value, 0.0, 0.0, &taken);
  g_assert_true (taken);
  wait_for_text ("1 flip");
}

static void
test_previews (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) board = qf_test_file ("board.in", "1 3\n1 0 1\n");
  g_autoptr (GFile) other = qf_test_file ("other.in", "no grid\n");
  g_autoptr (QfDiagram) of_board = qf_preview_file (board, NULL);
  g_autoptr (QfDiagram) solved = qf_preview_example ("fliptile-sample.in", TRUE, NULL);

  qf_assert_grid (of_board->cells, "101");
  g_assert_null (qf_preview_file (other, NULL));
  qf_assert_grid (g_array_index (solved->layers, QfMarkLayer, 0).cells, "0000/1001/1001/0000");
}

static void
test_copy_as_other_puzzle (Fixture *fixture, gconstpointer data)
{
  QfDocument *copy;

  g_object_unref (open_new_file (fixture, "test.in", "2\n10\n01\n"));
  activate (fixture, "win.copy-as::fliptile");
  copy = qf_session_get_document (qf_window_get_session (QF_WINDOW (wait_for_text ("Untitled"))));
  g_assert_true (qf_document_get_problem (copy)->puzzle == &qf_fliptile);
  qf_assert_grid (qf_document_get_problem (copy)->cells, "10/01");
  g_assert_null (qf_document_get_origin (copy)->file);

  g_assert_true (get_problem (fixture)->puzzle == &qf_slikar);
  g_assert_false (qf_document_is_modified (get_document (fixture)));
}

static void
test_go_back (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "11");
  g_autoptr (QfDocument) visited = qf_document_new (problem, "Test 7");

  g_assert_null (qf_test_find_text (fixture->window, "Back"));
  qf_opener_visit (qf_window_get_opener (fixture->window), visited);
  qf_test_click (wait_for_text ("Test 7"), "Back");
  wait_for_text ("cat.in");
  g_assert_null (qf_test_find_text (fixture->window, "Back"));
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/starting/one-click", test_one_click);
  window_tests_add ("/starting/nothing-works-unseen", test_nothing_works_unseen);
  window_tests_add ("/starting/paste", test_paste);
  window_tests_add ("/starting/drop", test_drop);
  window_tests_add ("/starting/previews", test_previews);
  window_tests_add ("/starting/copy-as-other-puzzle", test_copy_as_other_puzzle);
  window_tests_add ("/starting/go-back", test_go_back);
  return g_test_run ();
}
