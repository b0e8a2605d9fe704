#include <glib/gstdio.h>

#include "window-support.h"

#define OLD "2\n00\n00\n"
#define NEW "2\n10\n01\n"

static GFile *
open_and_edit (Fixture *fixture, const char *contents)
{
  GFile *file = open_new_file (fixture, "a.in", contents);

  edit_cells (fixture, "10/01");
  return file;
}

static void
wait_until_saved (Fixture *fixture)
{
  qf_test_wait_until (!qf_document_is_modified (get_document (fixture)));
}

static void
test_changed_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_and_edit (fixture, OLD);

  g_object_unref (qf_test_file ("a.in", "1\n1\n"));
  activate (fixture, "win.save");
  answer ("Replace “a.in”?", "Cancel");
  qf_test_assert_file (file, "1\n1\n");

  activate (fixture, "win.save");
  answer ("Replace “a.in”?", "Replace");
  wait_until_saved (fixture);
  qf_test_assert_file (file, NEW);
}

static void
test_lossy_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_and_edit (fixture, "Sample\n" OLD);

  activate (fixture, "win.save");
  answer ("Replace “a.in”?", "Cancel");
  qf_test_assert_file (file, "Sample\n" OLD);

  activate (fixture, "win.save");
  answer ("Replace “a.in”?", "Replace");
  wait_until_saved (fixture);
  qf_test_assert_file (file, NEW);

  /* There is nothing more to lose, so it does not ask again. */
  edit_cells (fixture, "00/00");
  activate (fixture, "win.save");
  wait_until_saved (fixture);
  qf_test_assert_file (file, OLD);
}

static void
test_formats (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) jpeg = qf_test_file ("a.jpg", NULL);
  g_autoptr (GFile) pbm = qf_test_file ("a.pbm", NULL);
  g_autoptr (GFile) numbered = qf_test_file ("slikar.in.3", NULL);
  QfSaver *saver = qf_window_get_saver (fixture->window);

  edit_cells (fixture, "10/01");
  qf_saver_save_as (saver, jpeg);
  answer ("Could Not Save “a.jpg”", "Close");
  g_assert_false (g_file_query_exists (jpeg, NULL));

  qf_saver_save_as (saver, pbm);
  wait_for_text ("a.pbm");
  qf_test_assert_file (pbm, "P4\n2 2\n\x80\x40");

  qf_saver_save_as (saver, numbered);
  wait_for_text ("slikar.in.3");
  qf_test_assert_file (numbered, NEW);
}

static void
test_close_and_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_and_edit (fixture, OLD);

  qf_test_wait_until (qf_session_is_settled (fixture->session));
  activate (fixture, "win.close");
  answer ("Save Changes?", "Cancel");
  activate (fixture, "app.quit");
  answer ("Save Changes?", "Save");
  qf_test_wait_until (fixture->window == NULL && qf_test_count_recovery_copies () == 0);
  qf_test_assert_file (file, NEW);
}

static void
test_failed_save_keeps_window (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_and_edit (fixture, OLD);

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0444));
  activate (fixture, "win.close");
  answer ("Save Changes?", "Save");
  answer ("Could Not Save “a.in”", "Close");
  qf_test_assert_file (file, OLD);

  /* Nor does a later save carry on with the closing. */
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0644));
  activate (fixture, "win.save");
  wait_until_saved (fixture);
  g_assert_nonnull (fixture->window);
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (fixture->window)));
}

static void
test_close_during_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_and_edit (fixture, OLD);

  activate (fixture, "win.save");
  activate (fixture, "win.close");
  qf_test_wait_until (fixture->window == NULL);
  qf_test_assert_file (file, NEW);
}

static void
test_edit_during_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_and_edit (fixture, OLD);

  activate (fixture, "win.save");
  edit_cells (fixture, "11/11");
  activate (fixture, "win.close");
  answer ("Save Changes?", "Cancel");
  qf_test_assert_file (file, NEW);
  assert_cells (fixture, "11/11");
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/saving/changed-file", test_changed_file);
  window_tests_add ("/saving/lossy-file", test_lossy_file);
  window_tests_add ("/saving/formats", test_formats);
  window_tests_add ("/saving/close-and-save", test_close_and_save);
  window_tests_add ("/saving/failed-save-keeps-window", test_failed_save_keeps_window);
  window_tests_add ("/saving/close-during-save", test_close_during_save);
  window_tests_add ("/saving/edit-during-save", test_edit_during_save);
  return g_test_run ();
}
