#include "qf-canvas.h"
#include "qf-recovery-offer.h"
#include "window-support.h"

/* Focuses the window with @title, which is laid out as the fixture's is, and points at the upper
 * left quarter of its grid. */
static void
point_at_first_quarter (Fixture *fixture, const char *title)
{
  GtkWidget *canvas = qf_test_find_type (fixture->window, QF_TYPE_CANVAS);
  graphene_rect_t bounds;
  graphene_point_t middle;
  g_autofree char *commands = NULL;

  qf_test_wait_until (gtk_widget_get_width (canvas) > 0);
  g_assert_true (gtk_widget_compute_bounds (canvas, GTK_WIDGET (fixture->window), &bounds));
  graphene_rect_get_center (&bounds, &middle);
  commands = g_strdup_printf ("search --sync --onlyvisible --name ^%s$ windowraise windowfocus "
                              "--sync mousemove --window %%1 %d %d",
                              title, (int) middle.x - 25, (int) middle.y - 25);
  qf_test_drive (commands);
}

static void
test_click_save_reopen (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_new_file (fixture, "clicked.in", "2\n00\n00\n");
  QfWindow *second;

  wait_for_text ("1 pixel differs");
  point_at_first_quarter (fixture, "clicked.in");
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
  point_at_first_quarter (fixture, "closed.in");
  qf_test_drive ("mousedown 1");
  wait_for_text ("0 pixels differ");
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  qf_test_drive ("mouseup 1");
  g_assert_null (fixture->window);
}

static void
test_killed_in_mid_stroke (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = qf_test_file ("killed.in", "2\n00\n00\n");
  g_autoptr (GSubprocess) program =
      g_subprocess_new (0, NULL, g_getenv ("QF_TEST_PROGRAM"), g_file_peek_path (file), NULL);
  g_autoptr (GPtrArray) abandoned = NULL;

  point_at_first_quarter (fixture, "killed.in");
  qf_test_drive ("sleep 0.5 mousedown 1");
  while (qf_test_count_recovery_copies () == 0)
    g_usleep (G_USEC_PER_SEC / 20);

  abandoned = qf_recovery_copy_claim_abandoned ();
  g_subprocess_force_exit (program);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));
  qf_test_drive ("mouseup 1");
  g_assert_cmpuint (abandoned->len, ==, 0);

  qf_offer_recovery (fixture->window);
  answer ("Recover Unsaved Work?", "Recover");
  wait_for_text ("• killed.in");
  assert_cells (fixture, "10/00");

  activate (fixture, "win.save");
  qf_test_wait_until (qf_test_count_recovery_copies () == 0);
  qf_test_assert_file (file, "2\n10\n00\n");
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
  window_tests_add ("/end-to-end/closed-in-mid-stroke", test_closed_in_mid_stroke);
  window_tests_add ("/end-to-end/killed-in-mid-stroke", test_killed_in_mid_stroke);
  window_tests_add ("/end-to-end/click-save-reopen", test_click_save_reopen);
  g_test_add_func ("/end-to-end/without-display", test_without_display);
  return g_test_run ();
}
