/* Pairs, folders, changes on disk, and files that are already open. */

#include "qf-canvas.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "window-support.h"

#define PICTURE "4\n0001\n0001\n0011\n1110\n"
#define RIGHT "1\n0001\n0001\n0011\n1111\n"
#define WRONG "2\n0001\n0001\n0011\n1111\n"

static void
write_file (const char *name, const char *contents)
{
  g_object_unref (qf_test_file (name, contents));
}

static const char *
get_name (Fixture *fixture)
{
  return qf_document_get_origin (get_document (fixture))->name;
}

static guint
count_answers (Fixture *fixture)
{
  return qf_document_get_contents (get_document (fixture))->answers->len;
}

#define wait_for_file(fixture, name) qf_test_wait_until (g_str_equal (get_name (fixture), name))

static void
close_without_question (Fixture *fixture)
{
  activate (fixture, "win.close");
  qf_test_wait_until (fixture->window == NULL);
}

static void
test_pasted_files (Fixture *fixture, gconstpointer data)
{
  g_autoslist (GFile) files = NULL;

  files = g_slist_append (files, qf_test_file ("a.in", PICTURE));
  files = g_slist_append (files, qf_test_file ("ana.out", RIGHT));
  files = g_slist_append (files, qf_test_file ("ben.out", WRONG));
  gdk_clipboard_set (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)), GDK_TYPE_FILE_LIST,
                     files);
  activate (fixture, "edit.paste");
  wait_for_file (fixture, "a.in");
  g_assert_cmpuint (count_answers (fixture), ==, 2);
  close_without_question (fixture);
}

/* Twelve files, of which 2 and 10 have wrong outputs, and 12 cannot be read. */
static void
open_folder (Fixture *fixture)
{
  g_autoptr (GFile) folder = qf_test_file ("tests", NULL);

  g_assert_true (g_file_make_directory_with_parents (folder, NULL, NULL));
  for (int i = 1; i <= 12; i++)
    {
      g_autofree char *input = g_strdup_printf ("tests/%d.in", i);
      g_autofree char *output = g_strdup_printf ("tests/%d.out", i);

      write_file (input, i < 12 ? PICTURE : "4\n00x\n");
      write_file (output, i == 2 || i == 10 ? WRONG : RIGHT);
    }
  qf_opener_open_file (qf_window_get_opener (fixture->window), folder);
  wait_for_text ("2 of 11 outputs are wrong");
  g_assert_cmpstr (get_name (fixture), ==, "1.in");
}

static gboolean
is_recent (const char *suffix)
{
  g_autoptr (GSettings) settings = qf_settings_new ();
  g_auto (GStrv) uris = g_settings_get_strv (settings, QF_RECENT_KEY);

  return uris[0] != NULL && g_str_has_suffix (uris[0], suffix);
}

static void
test_folder (Fixture *fixture, gconstpointer data)
{
  open_folder (fixture);
  wait_for_text ("1 file cannot be read");
  qf_test_click (fixture->window, "Next Wrong");
  wait_for_file (fixture, "2.in");
  qf_test_click (fixture->window, "Next Wrong");
  wait_for_file (fixture, "10.in");
  g_assert_cmpuint (count_answers (fixture), ==, 1);

  g_assert_true (is_recent ("/tests"));

  activate (fixture, "program.previous-test");
  wait_for_file (fixture, "9.in");
  close_without_question (fixture);
}

static void
test_edit_in_folder (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) first = qf_test_file ("tests/1.in", NULL);

  open_folder (fixture);
  edit_cells (fixture, "10/01");
  activate (fixture, "program.next-test");
  answer ("Save Changes?", "Cancel");

  activate (fixture, "program.next-test");
  answer ("Save Changes?", "Save");
  wait_for_file (fixture, "2.in");
  qf_test_assert_file (first, "2\n10\n01\n");
  wait_for_text ("3 of 11 outputs are wrong");

  activate (fixture, "win.open-example::cat.in");
  g_assert_null (qf_session_get_folder (fixture->session));
}

static void
test_file_added_to_folder (Fixture *fixture, gconstpointer data)
{
  open_folder (fixture);
  write_file ("tests/.1a.in", PICTURE);
  write_file ("tests/1-notes.md", PICTURE);
  write_file ("tests/1a.out", WRONG);
  write_file ("tests/1a.in", PICTURE);
  wait_for_text ("3 of 12 outputs are wrong");

  activate (fixture, "program.next-test");
  wait_for_file (fixture, "1a.in");
  activate (fixture, "program.next-test");
  wait_for_file (fixture, "2.in");
}

static void
test_program_on_folder (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) program = qf_test_file ("sol", "#!/bin/sh\ncat >/dev/null; echo '" RIGHT "'\n");

  open_folder (fixture);
  write_file ("tests/7.in", "4\n1111\n1111\n1111\n1111\n");
  g_assert_true (
      g_file_set_attribute_uint32 (program, G_FILE_ATTRIBUTE_UNIX_MODE, 0755, 0, NULL, NULL));
  qf_opener_open_file (qf_window_get_opener (fixture->window), program);
  wait_for_text ("10 of 11 tests passed");
  wait_for_file (fixture, "7.in");
  g_assert_nonnull (qf_contents_find_output (qf_document_get_contents (get_document (fixture))));

  activate (fixture, "program.next-test");
  wait_for_file (fixture, "8.in");
  g_assert_nonnull (qf_test_find_text (fixture->window, "10 of 11 tests passed"));
  close_without_question (fixture);
}

static void
rewrite_and_wait (Fixture *fixture, const char *contents)
{
  QfReloader *reloader = qf_session_get_reloader (fixture->session);
  guint n_checks = qf_reloader_get_n_checks (reloader);

  write_file ("a.in", contents);
  qf_test_wait_until (qf_reloader_get_n_checks (reloader) > n_checks);
}

static void
test_reload (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_new_file (fixture, "a.in", "2\n00\n00\n");

  rewrite_and_wait (fixture, "");
  rewrite_and_wait (fixture, "4\n0001\n00");
  rewrite_and_wait (fixture, "2 2");
  g_assert_true (g_file_delete (file, NULL, NULL));
  assert_cells (fixture, "00/00");

  write_file ("a.in", PICTURE);
  qf_test_wait_until (qf_document_can_undo (get_document (fixture)));
  assert_cells (fixture, "0001/0001/0011/1110");
  g_assert_false (qf_document_is_modified (get_document (fixture)));

  activate (fixture, "edit.undo");
  assert_cells (fixture, "00/00");
  g_assert_true (qf_document_is_modified (get_document (fixture)));
}

static void
wait_until_shown (Fixture *fixture)
{
  qf_test_wait_until (
      qf_controller_get_display_state (qf_window_get_controller (fixture->window))->scene_status ==
      QF_SCENE_CURRENT);
  qf_test_wait_for_frames (fixture->window);
}

static void
test_reload_keeps_zoom (Fixture *fixture, gconstpointer data)
{
  const QfViewport *viewport;
  QfViewport fitted, zoomed;
  QfViewModel *view;

  g_object_unref (open_new_file (fixture, "a.in", PICTURE));
  wait_until_shown (fixture);
  view = qf_canvas_get_view_model (qf_test_find_type (fixture->window, QF_TYPE_CANVAS));
  fitted = *qf_view_model_get_viewport (view);
  activate (fixture, "view.zoom-in");
  wait_until_shown (fixture);
  zoomed = *qf_view_model_get_viewport (view);
  g_assert_cmpfloat (zoomed.cell_size, !=, fitted.cell_size);

  rewrite_and_wait (fixture, "4\n1111\n0001\n0011\n1110\n\n");
  assert_cells (fixture, "1111/0001/0011/1110");
  wait_until_shown (fixture);
  viewport = qf_view_model_get_viewport (view);
  g_assert_cmpfloat (viewport->cell_size, ==, zoomed.cell_size);
}

static void
test_reload_over_edits (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "a.in", "2\n00\n00\n"));
  edit_cells (fixture, "10/01");
  write_file ("a.in", PICTURE);
  wait_for_text ("Another program has changed this file");
  assert_cells (fixture, "10/01");

  qf_test_click (fixture->window, "Reload");
  assert_cells (fixture, "0001/0001/0011/1110");
  g_assert_null (qf_test_find_text (fixture->window, "Reload"));
  activate (fixture, "edit.undo");
  assert_cells (fixture, "10/01");
}

#define DOCUMENT(program)                                                                          \
  "[Quadflip "                                                                                     \
  "Document]\nVersion=2\nAnswers=0\nShown=0\n[Problem]\nPuzzle=slikar\nText=1\\n0\\n\n" program    \
  "[End]\nComplete=true\n"

static void
test_reloaded_command_is_checked (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "a.quadflip", DOCUMENT ("")));
  write_file ("a.quadflip", DOCUMENT ("[Program]\nCommand=true\nPuzzle=slikar\nSeconds="
                                      "1\nMegabytes=64\nFiles=\nSanitize=false\n"));
  qf_test_wait_until (qf_document_get_contents (get_document (fixture))->program != NULL);
  activate (fixture, "program.run-again");
  answer ("Run This Command?", "Cancel");
}

static void
test_switch_to_board (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "a.in", "2\n1 0\n0 1\n"));
  answer ("Switch to Lights Out", "Switch to Lights Out");
  g_assert_true (qf_document_get_problem (get_document (fixture))->puzzle == &qf_fliptile);
  close_without_question (fixture);
}

static void
test_already_open (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) link = qf_test_file ("link.in", NULL);
  QfWindow *second = NULL;

  g_object_unref (open_new_file (fixture, "a.in", PICTURE));
  g_assert_true (g_file_make_symbolic_link (link, "a.in", NULL, NULL));
  write_file ("link.out", RIGHT);
  g_set_weak_pointer (
      &second, qf_window_new (gtk_window_get_application (GTK_WINDOW (fixture->window)), NULL));
  qf_opener_open_file (qf_window_get_opener (second), link);
  qf_test_wait_until (count_answers (fixture) == 1);
  qf_test_wait_until (second == NULL);

  /* The answer is there now, so opening the file again adds no undo step. */
  g_set_weak_pointer (
      &second, qf_window_new (gtk_window_get_application (GTK_WINDOW (fixture->window)), NULL));
  qf_opener_open_file (qf_window_get_opener (second), link);
  qf_test_wait_until (second == NULL);
  g_assert_cmpuint (qf_document_get_depth (get_document (fixture)), ==, 1);
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/files/pasted-files", test_pasted_files);
  window_tests_add ("/files/folder", test_folder);
  window_tests_add ("/files/edit-in-folder", test_edit_in_folder);
  window_tests_add ("/files/file-added-to-folder", test_file_added_to_folder);
  window_tests_add ("/files/program-on-folder", test_program_on_folder);
  window_tests_add ("/files/reload", test_reload);
  window_tests_add ("/files/reload-keeps-zoom", test_reload_keeps_zoom);
  window_tests_add ("/files/reload-over-edits", test_reload_over_edits);
  window_tests_add ("/files/reloaded-command-is-checked", test_reloaded_command_is_checked);
  window_tests_add ("/files/switch-to-board", test_switch_to_board);
  window_tests_add ("/files/already-open", test_already_open);
  return g_test_run ();
}
