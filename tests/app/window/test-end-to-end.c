#include <signal.h>

#include "qf-canvas.h"
#include "qf-recovery-offer.h"
#include "window-support.h"

/* Points at the upper left quarter of the grid. */
static void
point_at_first_quarter (Fixture *fixture)
{
  GtkWidget *canvas = qf_test_find_type (fixture->window, QF_TYPE_CANVAS);

  qf_test_focus_window (canvas);
  qf_test_point_at (canvas, gtk_widget_get_width (canvas) / 2.0 - 25,
                    gtk_widget_get_height (canvas) / 2.0 - 25);
}

static void
test_click_save_reopen (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_new_file (fixture, "clicked.in", "2\n00\n00\n");
  QfWindow *second;

  wait_for_text ("1 pixel differs");
  point_at_first_quarter (fixture);
  qf_test_drive ("click 1");
  wait_for_text ("0 pixels differ");
  assert_cells (fixture, "10/00");

  qf_test_drive ("key ctrl+s");
  qf_test_wait_until (!qf_document_is_modified (get_document (fixture)));
  qf_test_assert_file (file, "2\n10\n00\n");

  second = qf_window_new (gtk_window_get_application (GTK_WINDOW (fixture->window)), NULL);
  qf_test_drive ("key ctrl+w");
  qf_test_wait_until (fixture->window == NULL);
  gtk_window_present (GTK_WINDOW (second));
  qf_opener_open_file (qf_window_get_opener (second), file);
  wait_for_text ("0 pixels differ");
  qf_assert_grid (
      qf_document_get_problem (qf_session_get_document (qf_window_get_session (second)))->cells,
      "10/00");
}

static void
test_closed_in_mid_stroke (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "closed.in", "2\n00\n00\n"));
  wait_for_text ("1 pixel differs");
  point_at_first_quarter (fixture);
  qf_test_drive ("mousedown 1");
  wait_for_text ("0 pixels differ");
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  qf_test_drive ("mouseup 1");
  g_assert_null (fixture->window);
}

/* Runs the real program on @file, and leaves it in a stroke over the first cell of its grid. */
static GSubprocess *
begin_stroke_in_program (GFile *file)
{
  GSubprocess *program = g_subprocess_new (0, NULL, g_getenv ("QF_TEST_PROGRAM"), "--standalone",
                                           g_file_peek_path (file), NULL);

  qf_test_drive_window ("^ended.in$", "windowraise windowfocus --sync");
  qf_test_drive ("key Up Left keydown shift key Left");
  /* The title gains the mark of unsaved changes. */
  qf_test_drive_window (".ended.in$", "");
  return program;
}

static void
assert_recovers (Fixture *fixture, GFile *file)
{
  QfWindow *next = qf_window_new (gtk_window_get_application (GTK_WINDOW (fixture->window)), NULL);

  gtk_window_present (GTK_WINDOW (next));
  qf_offer_recovery (next);
  answer ("Recover Unsaved Work?", "Recover");
  g_assert_true (wait_for_text ("• ended.in") == GTK_WIDGET (next));

  gtk_widget_activate_action (GTK_WIDGET (next), "win.save", NULL);
  qf_test_wait_until (qf_test_count_recovery_copies () == 0);
  qf_test_assert_file (file, "2\n10\n00\n");
}

static void
raise_flag_cb (GObject *source, GAsyncResult *result, gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_for_exit (GSubprocess *process)
{
  gboolean ended = FALSE;

  g_subprocess_wait_async (process, NULL, raise_flag_cb, &ended);
  qf_test_wait_until (ended);
}

static void
test_ended_by_signal (Fixture *fixture, gconstpointer data)
{
  int number = GPOINTER_TO_INT (data);
  g_autoptr (GFile) file = qf_test_file ("ended.in", "2\n00\n00\n");
  g_autoptr (GSubprocess) program = begin_stroke_in_program (file);
  g_autoptr (GPtrArray) abandoned = NULL;

  /* Any other signal leaves the program time to write the copy. */
  if (number == SIGKILL)
    qf_test_wait_until (qf_test_count_recovery_copies () > 0);
  abandoned = qf_recovery_copy_claim_abandoned ();
  g_subprocess_send_signal (program, number);
  wait_for_exit (program);
  qf_test_drive ("keyup shift");

  g_assert_cmpuint (abandoned->len, ==, 0);
  g_assert_true (number == SIGKILL || g_subprocess_get_successful (program));
  assert_recovers (fixture, file);
}

/* Starts a session bus, which the processes of @launcher will use. */
static GSubprocess *
start_bus (GSubprocessLauncher *launcher)
{
  GSubprocess *bus =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "dbus-daemon", "--session", "--print-address", NULL);
  g_autoptr (GDataInputStream) lines = NULL;
  g_autofree char *address = NULL;

  g_assert_nonnull (bus);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (bus));
  address = g_data_input_stream_read_line (lines, NULL, NULL, NULL);
  g_subprocess_launcher_setenv (launcher, "DBUS_SESSION_BUS_ADDRESS", address, TRUE);
  return bus;
}

static void
test_one_instance (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) first = qf_test_file ("first.in", "1\n0\n");
  g_autoptr (GFile) second = qf_test_file ("second.in", "1\n1\n");
  g_autoptr (GFile) folder = g_file_get_parent (second);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (0);
  g_autoptr (GSubprocess) bus = start_bus (launcher);
  const char *program = g_getenv ("QF_TEST_PROGRAM");
  g_autoptr (GSubprocess) primary =
      g_subprocess_launcher_spawn (launcher, NULL, program, g_file_peek_path (first), NULL);
  const char *const runs[][2] = { { "second.in", "^second.in$" }, { "-", "^Standard.Input$" } };

  qf_test_drive_window ("^first.in$", "");
  g_subprocess_launcher_set_cwd (launcher, g_file_peek_path (folder));
  g_subprocess_launcher_set_stdin_file_path (launcher, g_file_peek_path (second));
  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autoptr (GSubprocess) caller =
          g_subprocess_launcher_spawn (launcher, NULL, program, runs[i][0], NULL);

      wait_for_exit (caller);
      g_assert_true (g_subprocess_get_successful (caller));
      qf_test_drive_window (runs[i][1], "");
    }

  g_subprocess_send_signal (primary, SIGTERM);
  wait_for_exit (primary);
  g_subprocess_send_signal (bus, SIGTERM);
  wait_for_exit (bus);
}

static void
test_without_display (void)
{
  static const struct
  {
    const char *argument;
    int status;
    const char *says;
  } runs[] = {
    { "--version", 0, "quadflip " QF_VERSION "\n" },
    { "--help", 0, "--puzzle" },
    { "--puzzle=chess", 1, "slikar, fliptile" },
    { "a.in", 1, "quadflip-cli solve" },
  };
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);

  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autoptr (GSubprocess) program = g_subprocess_launcher_spawn (
          launcher, NULL, g_getenv ("QF_TEST_PROGRAM"), runs[i].argument, NULL);
      g_autofree char *output = NULL;

      g_assert_true (g_subprocess_communicate_utf8 (program, NULL, NULL, &output, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_exit_status (program), ==, runs[i].status);
      g_assert_nonnull (strstr (output, runs[i].says));
    }
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/end-to-end/one-instance", test_one_instance);
  window_tests_add ("/end-to-end/closed-in-mid-stroke", test_closed_in_mid_stroke);
  window_tests_add_data ("/end-to-end/killed-in-mid-stroke", GINT_TO_POINTER (SIGKILL),
                         test_ended_by_signal);
  window_tests_add_data ("/end-to-end/terminated-in-mid-stroke", GINT_TO_POINTER (SIGTERM),
                         test_ended_by_signal);
  window_tests_add ("/end-to-end/click-save-reopen", test_click_save_reopen);
  g_test_add_func ("/end-to-end/without-display", test_without_display);
  return g_test_run ();
}
