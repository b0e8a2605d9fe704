#include "qf-recovery-offer.h"
#include "window-support.h"

#define SAMPLE "4\n0001\n0001\n0011\n1110\n"

static void
open_text (Fixture *fixture, const char *name, const char *contents)
{
  g_autoptr (GFile) file = qf_test_file (name, contents);

  qf_opener_open_file (qf_window_get_opener (fixture->window), file);
}

static void
accept_import (void)
{
  GtkWidget *button = gtk_window_get_default_widget (GTK_WINDOW (wait_for_text ("Cancel")));

  qf_test_wait_until (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

static void
test_bad_file (Fixture *fixture, gconstpointer data)
{
  edit_cells (fixture, "10/01");
  open_text (fixture, "<b>&.in", "2\n10\n0x\n");
  answer ("Could Not Open “<b>&.in”", "Close");
  assert_cells (fixture, "10/01");
  g_assert_true (qf_document_can_undo (get_document (fixture)));
}

static void
test_headerless (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "a.csv", "1,0\n0,1\n"));

  wait_for_text ("There was no header, so the grid was read as 2 × 2 for SLIKAR");
  assert_cells (fixture, "10/01");
}

static void
test_output_is_offered (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = { "mine.txt", "jury.ans" };
  /* The second is a good input too. */
  static const char *const outputs[] = { "1\n0001\n0001\n0011\n1111\n",
                                         "4\n0011\n0011\n0111\n1110\n" };

  g_object_unref (open_new_file (fixture, "a.in", SAMPLE));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      open_text (fixture, names[i], outputs[i]);
      answer ("Judge This as an Answer?", "Add as Answer");
      g_assert_cmpuint (qf_document_get_contents (get_document (fixture))->answers->len, ==, i + 1);
    }
  assert_cells (fixture, "0001/0001/0011/1110");
}

static void
test_output_may_be_opened (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "a.in", "2 2\n1 1\n1 1\n"));
  open_text (fixture, "next.txt", "1 0\n0 1\n");
  answer ("Judge This as an Answer?", "Open as a Grid");
  assert_cells (fixture, "10/01");
}

static void
test_odd_size (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, "odd.txt", "111\n101\n111\n");
  accept_import ();
  wait_for_text ("• odd.in");
  assert_cells (fixture, "1110/1010/1110/0000");
  g_assert_null (qf_document_get_origin (get_document (fixture))->file);
}

static void
test_over_changes (Fixture *fixture, gconstpointer data)
{
  edit_cells (fixture, "10/01");
  open_text (fixture, "a.in", SAMPLE);
  answer ("Save Changes?", "Cancel");
  assert_cells (fixture, "10/01");

  open_text (fixture, "a.in", SAMPLE);
  answer ("Save Changes?", "Discard");
  assert_cells (fixture, "0001/0001/0011/1110");
  g_assert_false (qf_document_is_modified (get_document (fixture)));
}

static void
test_same_file_keeps_changes (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "a.in", "2\n00\n00\n"));
  edit_cells (fixture, "10/01");
  open_text (fixture, "a.out", "0\n00\n00\n");
  qf_test_wait_until (qf_document_get_contents (get_document (fixture))->answers->len == 1);
  assert_cells (fixture, "10/01");
}

static void
test_pasted_cells_float (Fixture *fixture, gconstpointer data)
{
  static const guint8 pixels[] = { 0, 0, 0, 255, 255, 255, 0, 0, 0 };
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (fixture->window));
  g_autoptr (GBytes) bytes = g_bytes_new_static (pixels, sizeof pixels);
  g_autoptr (GdkTexture) image =
      gdk_memory_texture_new (3, 1, GDK_MEMORY_R8G8B8, bytes, sizeof pixels);

  edit_cells (fixture, "0000/0000/0000/0000");
  gdk_clipboard_set_text (clipboard, "011\n010\n");
  activate (fixture, "edit.paste");
  qf_test_wait_until (qf_grid_count (qf_document_get_problem (get_document (fixture))->cells) == 3);
  assert_cells (fixture, "0110/0100/0000/0000");

  gdk_clipboard_set_texture (clipboard, image);
  activate (fixture, "edit.paste");
  qf_test_wait_until (
      qf_grid_get (qf_document_get_problem (get_document (fixture))->cells, (QfCell){ 0, 0 }));

  /* The window then closes in the middle of a paste. */
  activate (fixture, "edit.paste");
}

static void
test_paste (Fixture *fixture, gconstpointer data)
{
  edit_cells (fixture, "10/01");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)),
                          "4 0001 0001 0011 1110");
  activate (fixture, "edit.paste");
  qf_test_wait_until (qf_document_get_problem (get_document (fixture))->size.rows == 4);
  assert_cells (fixture, "0001/0001/0011/1110");
  activate (fixture, "edit.undo");
  assert_cells (fixture, "10/01");
}

static void
test_pasted_output_is_offered (Fixture *fixture, gconstpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (fixture->window));

  g_object_unref (open_new_file (fixture, "a.in", SAMPLE));
  gdk_clipboard_set_text (clipboard, "18\n0001\n0001\n0011\n1111\n");
  activate (fixture, "edit.paste");
  answer ("Judge This as an Answer?", "Add as Answer");
  qf_test_wait_until (qf_document_get_contents (get_document (fixture))->answers->len == 1);
  assert_cells (fixture, "0001/0001/0011/1110");

  gdk_clipboard_set_text (clipboard, "18\n0001\n0001\n");
  activate (fixture, "edit.paste");
  wait_for_text ("Could Not Paste");
}

static void
test_new (Fixture *fixture, gconstpointer data)
{
  GtkWidget *dialog;

  activate (fixture, "win.new");
  dialog = wait_for_text ("Create");
  qf_test_click (dialog, "Lights Out");
  gtk_editable_set_text (qf_test_find_type (dialog, GTK_TYPE_SPIN_BUTTON), "3");
  qf_test_click (dialog, "Create");

  g_assert_true (qf_document_get_problem (get_document (fixture))->puzzle == &qf_fliptile);
  g_assert_cmpint (qf_document_get_problem (get_document (fixture))->size.rows, ==, 3);
  g_assert_cmpint (qf_document_get_problem (get_document (fixture))->size.columns, ==,
                   qf_fliptile.default_side);
  wait_for_text ("0 flips");
}

static void
test_copy_to_other_size (Fixture *fixture, gconstpointer data)
{
  QfSession *copy;

  g_object_unref (open_new_file (fixture, "a.in", "1 2\n1 1\n"));

  activate (fixture, "win.copy-as::slikar");
  accept_import ();
  copy = qf_window_get_session (QF_WINDOW (wait_for_text ("Untitled")));
  qf_assert_grid (qf_document_get_problem (qf_session_get_document (copy))->cells, "11/00");
  assert_cells (fixture, "11");
}

static void
abandon (const char *name, const char *rows)
{
  g_autoptr (QfRecoveryCopy) copy = qf_recovery_copy_new ();
  g_autoptr (QfOrigin) origin = qf_origin_new (name, NULL);
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, rows);
  g_autoptr (QfContents) contents = qf_contents_new (problem);

  g_assert_true (qf_recovery_copy_write (copy, contents, origin, NULL));
}

static void
test_recover_two (Fixture *fixture, gconstpointer data)
{
  QfWindow *windows[2];

  abandon ("first", "10/01");
  abandon ("second", "11/01");
  qf_offer_recovery (fixture->window);
  answer ("Recover Unsaved Work?", "Not Now");
  qf_offer_recovery (fixture->window);
  answer ("Recover Unsaved Work?", "Recover");

  windows[0] = QF_WINDOW (wait_for_text ("• first"));
  windows[1] = QF_WINDOW (wait_for_text ("• second"));
  qf_assert_grid (
      qf_document_get_problem (qf_session_get_document (qf_window_get_session (windows[0])))->cells,
      "10/01");
  qf_assert_grid (
      qf_document_get_problem (qf_session_get_document (qf_window_get_session (windows[1])))->cells,
      "11/01");
  g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 2);

  for (guint i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      g_autoptr (QfSession) session = g_object_ref (qf_window_get_session (windows[i]));

      gtk_window_close (GTK_WINDOW (windows[i]));
      answer ("Save Changes?", "Discard");
      qf_test_wait_until (qf_session_is_settled (session));
      g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 1 - i);
    }
}

static void
test_discard_recovery (Fixture *fixture, gconstpointer data)
{
  abandon ("first", "10/01");
  qf_offer_recovery (fixture->window);
  answer ("Recover Unsaved Work?", "Discard");
  wait_for_text ("The unsaved work was discarded");
  g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 0);
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/opening/bad-file", test_bad_file);
  window_tests_add ("/opening/headerless", test_headerless);
  window_tests_add ("/opening/output-is-offered", test_output_is_offered);
  window_tests_add ("/opening/output-may-be-opened", test_output_may_be_opened);
  window_tests_add ("/opening/odd-size", test_odd_size);
  window_tests_add ("/opening/over-changes", test_over_changes);
  window_tests_add ("/opening/same-file-keeps-changes", test_same_file_keeps_changes);
  window_tests_add ("/opening/pasted-cells-float", test_pasted_cells_float);
  window_tests_add ("/opening/paste", test_paste);
  window_tests_add ("/opening/pasted-output-is-offered", test_pasted_output_is_offered);
  window_tests_add ("/opening/new", test_new);
  window_tests_add ("/opening/copy-to-other-size", test_copy_to_other_size);
  window_tests_add ("/opening/recover-two", test_recover_two);
  window_tests_add ("/opening/discard-recovery", test_discard_recovery);
  return g_test_run ();
}
