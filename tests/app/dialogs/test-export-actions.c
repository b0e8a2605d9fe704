#include "qf-application.h"
#include "qf-controller.h"
#include "qf-test-widgets.h"
#include "qf-test.h"
#include "qf-toasts.h"
#include "qf-window.h"

static GtkApplication *application;

static void
read_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GdkTexture **texture = user_data;

  *texture = gdk_clipboard_read_texture_finish (GDK_CLIPBOARD (clipboard), result, &error);
  g_assert_no_error (error);
}

static GtkWidget *
open_window (void)
{
  QfWindow *window = qf_window_new (application, NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-example", "s", "cat.in");
  gtk_window_present (GTK_WINDOW (window));
  qf_test_wait_until (qf_controller_is_settled (qf_window_get_controller (window)) &&
                      gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  return GTK_WIDGET (window);
}

/* Returns the width of the picture over its height. */
static double
copy_view (GtkWidget *window, const char *view)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  g_autoptr (GdkTexture) texture = NULL;

  gdk_clipboard_set_text (clipboard, "");
  g_assert_true (gtk_widget_activate_action (window, "view.mode", "s", view));
  g_assert_true (gtk_widget_activate_action (window, "export.copy", NULL));
  qf_test_wait_until (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  gdk_clipboard_read_texture_async (clipboard, NULL, read_cb, &texture);
  qf_test_wait_until (texture != NULL);
  return (double) gdk_texture_get_width (texture) / gdk_texture_get_height (texture);
}

static void
test_copies_view (void)
{
  GtkWidget *window = open_window ();

  g_assert_cmpfloat (copy_view (window, "overlay"), <, 1);
  g_assert_cmpfloat (copy_view (window, "side-by-side"), >, 1.3);
  gtk_window_destroy (GTK_WINDOW (window));
}

static gpointer
run_until_cancelled (gpointer input, QfControl *control, GError **error)
{
  qf_test_sleep_until (qf_control_set_error_if_cancelled (control, error));
  return NULL;
}

static void
report_cancel (gpointer window, gpointer result, const GError *error)
{
  qf_show_toast (window, "Cancelled");
}

static void
test_slow_job_after_copy (void)
{
  static const QfJobFuncs funcs = { run_until_cancelled, report_cancel };
  GtkWidget *window = open_window ();
  QfJob *job;

  copy_view (window, "overlay");
  qf_test_wait_until (qf_test_find_text (window, "Picture copied") != NULL);
  job = qf_job_start (&funcs, NULL, NULL, window);
  qf_show_progress (window, "Slow", job);
  qf_test_wait_until (qf_test_find_text (window, "Slow") != NULL);
  qf_job_cancel (job);
  qf_test_wait_until (qf_test_find_text (window, "Cancelled") != NULL);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_closes_during_copy (void)
{
  GtkWidget *window = open_window ();

  g_assert_true (gtk_widget_activate_action (window, "export.copy", NULL));
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  qf_test_wait_until (window == NULL);

  /* A second copy gives the first time to end. */
  test_copies_view ();
}

int
main (int argc, char **argv)
{
  int status;

  qf_test_use_own_home ();
  gtk_test_init (&argc, &argv, NULL);
  application = GTK_APPLICATION (qf_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_add_func ("/export-actions/copies-view", test_copies_view);
  g_test_add_func ("/export-actions/slow-job-after-copy", test_slow_job_after_copy);
  g_test_add_func ("/export-actions/closes-during-copy", test_closes_during_copy);
  status = g_test_run ();
  g_object_unref (application);
  return status;
}
