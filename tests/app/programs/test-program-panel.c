#include "qf-grade-dialog.h"
#include "qf-program-panel.h"
#include "qf-result-row.h"
#include "qf-test-programs.h"
#include "window-support.h"

static QfProgramPanel *
wait_for_panel (Fixture *f)
{
  qf_test_wait_until (qf_test_find_type (f->window, QF_TYPE_PROGRAM_PANEL) != NULL);
  return qf_test_find_type (f->window, QF_TYPE_PROGRAM_PANEL);
}

static const QfTestReport *
get_report (Fixture *f)
{
  return qf_tester_get_report (qf_program_panel_get_tester (wait_for_panel (f)));
}

static void
wait_for_end (Fixture *f)
{
  qf_test_wait_until (get_report (f)->phase == QF_TEST_IDLE);
}

/* With all the time that a busy machine may need. */
static void
type_command (Fixture *f, const char *command)
{
  g_object_unref (open_new_file (f, "mine.in", "1 3\n1 1 1\n"));
  qf_document_set_program (get_document (f),
                           &(QfProgramSetup){ &qf_fliptile, "none", QF_MAX_TIMEOUT, 0, "" });
  gtk_editable_set_text (qf_test_find_type (wait_for_panel (f), GTK_TYPE_ENTRY), command);
}

static gboolean
shows_text (Fixture *f, const char *expected)
{
  GtkTextView *view = qf_test_find_type (wait_for_panel (f), GTK_TYPE_TEXT_VIEW);
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);
  return g_str_equal (text, expected);
}

static void
click_row (gpointer root, const char *name)
{
  gtk_widget_activate (gtk_widget_get_parent (
      gtk_widget_get_ancestor (qf_test_find_text (root, name), QF_TYPE_RESULT_ROW)));
}

static void
test_texts (Fixture *f, gconstpointer data)
{
  type_command (f, "fliptile mirrored");
  activate (f, "program.run-tests");
  wait_for_end (f);
  assert_cells (f, "11");
  g_assert_null (qf_document_get_origin (get_document (f))->file);

  g_assert_null (qf_test_find_text (f->window, "Play"));
  g_assert_null (qf_test_find_text (f->window, "Rules"));
  qf_test_wait_until (shows_text (f, "1 0"));
  qf_test_click (wait_for_panel (f), "Right Output");
  qf_test_wait_until (shows_text (f, "0 1"));
  qf_test_click (wait_for_panel (f), "Input");
  click_row (f->window, "1x1-full");
  qf_test_wait_until (shows_text (f, "1 1\n1"));
  assert_cells (f, "1");
}

/* As a sliding toast does to its overlay. */
static gboolean
reallocate_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_allocate (widget);
  return G_SOURCE_CONTINUE;
}

/* A frame that is drawn without its layout gives a warning, which is fatal. */
static void
test_sliding_beside_a_toast (Fixture *f, gconstpointer data)
{
  /* So long that the error takes another number of lines at each width. */
  g_autofree char *missing = g_strnfill (200, 'x');
  AdwLeaflet *leaflet;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gtk_window_set_default_size (GTK_WINDOW (f->window), 360, 700);
  type_command (f, missing);
  gtk_widget_add_tick_callback (qf_test_find_type (f->window, ADW_TYPE_TOAST_OVERLAY),
                                reallocate_cb, NULL, NULL);
  activate (f, "program.run-tests");
  wait_for_end (f);
  leaflet = qf_test_find_type (f->window, ADW_TYPE_LEAFLET);
  qf_test_wait_until (adw_leaflet_get_folded (leaflet));

  for (int round = 0; round < 2; round++)
    {
      qf_test_wait_until (!adw_leaflet_get_child_transition_running (leaflet));
      gtk_window_set_default_size (GTK_WINDOW (f->window), round == 0 ? 1024 : 360, 700);
      qf_test_wait_until (adw_leaflet_get_folded (leaflet) == round);
      for (int i = 0; i < 8; i++)
        qf_test_wait_for_frames (f->window);
      g_assert_nonnull (qf_test_find_type (leaflet, GTK_TYPE_TEXT_VIEW));
    }
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_asks_before_leaving_changes (Fixture *f, gconstpointer data)
{
  type_command (f, "unruly crash");
  activate (f, "program.run-tests");
  wait_for_end (f);
  qf_test_wait_until (shows_text (f, "last words"));

  edit_cells (f, "0110");
  click_row (f->window, "1x1-full");
  assert_cells (f, "0110");
  qf_test_click (wait_for_text ("Discard"), "Discard");
  qf_test_wait_until (qf_document_get_problem (get_document (f))->size.columns == 1);
  qf_assert_nothing_running ();
}

static void
test_opening_runs_nothing (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) source = qf_test_file ("a.py", "print('IMPOSSIBLE')\n");

  qf_opener_open_file (qf_window_get_opener (f->window), source);
  g_assert_cmpstr (get_report (f)->setup->command, ==, g_file_peek_path (source));
  g_assert_cmpint (get_report (f)->phase, ==, QF_TEST_IDLE);
  g_assert_cmpuint (get_report (f)->rows->len, ==, 0);
}

static void
test_next_document_has_no_program (Fixture *f, gconstpointer data)
{
  type_command (f, "fliptile");
  activate (f, "program.run-grid");
  wait_for_end (f);
  wait_for_text ("1 of 1 test passed");

  g_object_unref (open_new_file (f, "picture.in", "1\n1\n"));
  g_assert_null (qf_test_find_type (f->window, QF_TYPE_PROGRAM_PANEL));
  activate (f, "program.run-again");
  g_assert_null (get_report (f)->setup);
  g_assert_cmpstr (gtk_editable_get_text (qf_test_find_type (wait_for_panel (f), GTK_TYPE_ENTRY)),
                   ==, "fliptile");
}

static void
open_stored_command (Fixture *f, const char *command, gboolean panel_closed)
{
  QfProgramSetup setup = {
    &qf_fliptile, command, QF_MAX_TIMEOUT, 0, "", .panel_closed = panel_closed
  };
  g_autoptr (QfDocument) document = qf_document_new_blank (&qf_fliptile);

  qf_document_set_program (document, &setup);
  qf_session_open (qf_window_get_session (f->window), document, NULL);
}

static void
test_stored_command_is_asked_about (Fixture *f, gconstpointer data)
{
  g_autofree char *command = g_strdup_printf ("fliptile%170smirrored", "");

  open_stored_command (f, command, FALSE);
  activate (f, "program.run-again");
  qf_test_click (wait_for_text ("fliptile mirrored"), "Cancel");
  g_assert_cmpuint (get_report (f)->rows->len, ==, 0);

  activate (f, "program.run-grid");
  qf_test_click (wait_for_text ("Run This Command?"), "Run");
  wait_for_text ("1 of 1 test passed");
  activate (f, "program.run-tests");
  g_assert_cmpint (get_report (f)->phase, !=, QF_TEST_IDLE);
  wait_for_end (f);

  /* Reloading the file can change the command, and editing one word leaves the rest unseen. */
  qf_document_set_program (
      qf_session_get_own (qf_window_get_session (f->window)),
      &(QfProgramSetup){ &qf_fliptile, "none   hidden", QF_MAX_TIMEOUT, 0, "" });
  gtk_editable_set_text (qf_test_find_type (wait_for_panel (f), GTK_TYPE_ENTRY),
                         "fliptile   hidden");
  activate (f, "program.run-again");
  qf_test_click (wait_for_text ("fliptile hidden"), "Cancel");
}

static void
test_closed_panel_stays_closed (Fixture *f, gconstpointer data)
{
  g_object_unref (open_new_file (f, "mine.in", "1 3\n1 1 1\n"));
  g_assert_null (qf_test_find_text (f->window, "Test"));
  open_stored_command (f, "fliptile", TRUE);
  g_assert_nonnull (qf_test_find_text (f->window, "Test"));
  g_assert_null (qf_test_find_type (f->window, QF_TYPE_PROGRAM_PANEL));
  activate (f, "program.test");
  g_assert_false (qf_document_get_contents (get_document (f))->program->panel_closed);
  activate (f, "program.close");
  g_assert_true (qf_document_get_contents (get_document (f))->program->panel_closed);
}

static void
test_closing_ends_the_program (Fixture *f, gconstpointer data)
{
  type_command (f, "unruly hang");
  activate (f, "program.search");
  qf_test_wait_until (qf_test_unruly_is_running ());
  gtk_window_close (GTK_WINDOW (f->window));
  qf_test_wait_until (!qf_test_unruly_is_running ());
  qf_assert_nothing_running ();
}

/* The folder's name is narrower than an ellipsis, which GTK warns about in an ellipsized label. */
static void
test_grade_a_folder (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) folder = qf_test_file ("t", NULL);
  g_autoptr (GFile) saved = qf_test_file ("t.csv", NULL);
  g_autoptr (GFile) feedback = qf_test_file ("t-feedback/bo.c.txt", NULL);
  g_autofree char *table = NULL;
  g_autofree char *report = NULL;
  GtkWidget *dialog;

  type_command (f, "mine");
  g_assert_true (g_file_make_directory (folder, NULL, NULL));
  g_object_unref (qf_test_file ("t/notes.odt", "?"));
  g_object_unref (qf_test_file ("t/ann.c", "\nint main(\n"));
  g_object_unref (qf_test_file ("t/bo.c", "int main (void) { return 3; }\n"));
  qf_opener_open_file (qf_window_get_opener (f->window), folder);
  dialog = wait_for_text ("The standard tests");
  qf_test_click (dialog, "Grade");
  wait_for_text ("0 of 2 pass every test");
  /* The last grade arrives before the job ends, and saving is disabled until then. */
  qf_test_wait_until (qf_test_find_type (dialog, GTK_TYPE_PROGRESS_BAR) == NULL);
  g_assert_nonnull (qf_test_find_text (dialog, "CE"));
  g_assert_nonnull (qf_test_find_text (dialog, "31 end with an error"));
  g_assert_nonnull (qf_test_find_text (dialog, "Skipped 1 file that is not a program: notes.odt"));

  /* Feedback is not the table, so the grades are still unsaved after it. */
  gtk_widget_activate_action (dialog, "grade.save-feedback", NULL);
  wait_for_text ("The feedback is saved");
  g_assert_true (g_file_load_contents (feedback, NULL, &report, NULL, NULL, NULL));
  g_assert_nonnull (strstr (report, "31 end with an error"));

  qf_test_click (dialog, "Grade Again");
  qf_test_click (wait_for_text ("Save the Grades?"), "Cancel");
  gtk_window_close (GTK_WINDOW (f->window));
  qf_test_click (wait_for_text ("Save the Grades?"), "Cancel");
  gtk_widget_activate_action (dialog, "grade.save", NULL);
  wait_for_text ("The table is saved");
  g_assert_true (g_file_load_contents (saved, NULL, &table, NULL, NULL, NULL));
  g_assert_true (g_pattern_match_simple ("program,*,reason\nann.c,CE,*\nbo.c,RE,0,31,*", table));

  click_row (dialog, "bo.c");
  g_assert_false (gtk_widget_get_visible (dialog));
  qf_test_click (wait_for_text ("Replace This Document’s Program?"), "Replace");
  g_assert_cmpint (get_report (f)->selected->attempt->run->code, ==, 3);
  assert_cells (f, "1001/0110/0110/1001");

  qf_test_click (f->window, "Grades");
  click_row (dialog, "ann.c");
  g_assert_cmpstr (get_report (f)->status, ==, "Does not compile");
}

int
main (int argc, char **argv)
{
  qf_test_programs_init ();
  window_tests_init (&argc, &argv);

  window_tests_add ("/program-panel/texts", test_texts);
  window_tests_add ("/program-panel/sliding-beside-a-toast", test_sliding_beside_a_toast);
  window_tests_add ("/program-panel/asks-before-leaving-changes", test_asks_before_leaving_changes);
  window_tests_add ("/program-panel/opening-runs-nothing", test_opening_runs_nothing);
  window_tests_add ("/program-panel/next-document-has-no-program",
                    test_next_document_has_no_program);
  window_tests_add ("/program-panel/stored-command-is-asked-about",
                    test_stored_command_is_asked_about);
  window_tests_add ("/program-panel/closed-panel-stays-closed", test_closed_panel_stays_closed);
  window_tests_add ("/program-panel/closing-ends-the-program", test_closing_ends_the_program);
  window_tests_add ("/program-panel/grade-a-folder", test_grade_a_folder);
  return g_test_run ();
}
