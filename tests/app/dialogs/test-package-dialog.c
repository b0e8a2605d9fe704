#include "qf-application.h"
#include "qf-file-chooser.h"
#include "qf-package-dialog.h"
#include "qf-test-files.h"
#include "qf-test-set.h"
#include "qf-test-widgets.h"
#include "qf-test.h"
#include "qf-window.h"

static GtkApplication *application;

/* Takes the chooser's place, by the linker's --wrap, and accepts the name that is suggested. */
__typeof__ (qf_choose_file_async) accept_name __asm__("__wrap_qf_choose_file_async");

void
accept_name (GtkWidget *widget, const QfFileRequest *request, GAsyncReadyCallback callback,
             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  g_autoptr (GFile) file = qf_test_file (request->name, NULL);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);
  g_task_return_pointer (task, files, g_object_unref);
}

typedef struct
{
  GtkWindow *window;
  QfPackageDialog *dialog;
} Fixture;

static Fixture
open_dialog (const QfPuzzle *puzzle, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, rows);
  Fixture self = { GTK_WINDOW (qf_window_new (application, NULL)) };

  gtk_window_present (self.window);
  self.dialog = qf_package_dialog_new (self.window, problem);
  gtk_window_present (GTK_WINDOW (self.dialog));
  return self;
}

static gpointer
find_row (const Fixture *self, const char *title)
{
  return gtk_widget_get_ancestor (qf_test_find_text (self->dialog, title), ADW_TYPE_ACTION_ROW);
}

static void
export_and_expect (const Fixture *self, const QfPuzzle *puzzle, const char *name, guint n_added)
{
  g_autoptr (GPtrArray) standard = qf_test_set_new_standard (puzzle);
  g_autofree char *toast =
      g_strdup_printf ("Exported “%s” with %u tests", name, standard->len + n_added);

  qf_test_click (self->dialog, "Export…");
  qf_test_wait_until (qf_test_find_text (self->window, toast) != NULL);
  gtk_window_destroy (self->window);
}

static void
test_adds_grid (void)
{
  Fixture self = open_dialog (&qf_fliptile, "1101001");
  g_autoptr (GPtrArray) standard = qf_test_set_new_standard (&qf_fliptile);
  g_autofree char *name = g_strdup_printf ("fliptile/%u.in", standard->len + 1);
  g_autoptr (GFile) last = qf_test_file (name, NULL);

  adw_action_row_activate (find_row (&self, "Testlib Format"));
  adw_combo_row_set_selected (find_row (&self, "Save As"), 1);
  gtk_switch_set_active (qf_test_find_type (self.dialog, GTK_TYPE_SWITCH), TRUE);
  export_and_expect (&self, &qf_fliptile, "fliptile", 1);
  qf_test_assert_file (last, "1 7\n1 1 0 1 0 0 1\n");
}

static void
test_adds_no_twin (void)
{
  Fixture self = open_dialog (&qf_slikar, "0001/0001/0011/1110");
  g_autoptr (GFile) zip = qf_test_file ("slikar.zip", NULL);
  g_autoptr (GBytes) bytes = NULL;

  gtk_switch_set_active (qf_test_find_type (self.dialog, GTK_TYPE_SWITCH), TRUE);
  export_and_expect (&self, &qf_slikar, "slikar.zip", 0);
  bytes = g_file_load_bytes (zip, NULL, NULL, NULL);
  g_assert_nonnull (memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            "problem.yaml", strlen ("problem.yaml")));
}

static void
test_says_why_not (void)
{
  Fixture self = open_dialog (&qf_fliptile, "1-1");
  GtkWidget *add_grid = qf_test_find_type (self.dialog, GTK_TYPE_SWITCH);

  g_assert_nonnull (qf_test_find_text (self.dialog, "It has other rules than the contest’s"));
  g_assert_false (gtk_widget_is_sensitive (add_grid));
  gtk_window_destroy (self.window);

  self = open_dialog (&qf_fliptile, "101");
  gtk_switch_set_active (qf_test_find_type (self.dialog, GTK_TYPE_SWITCH), TRUE);
  adw_combo_row_set_selected (find_row (&self, "Puzzle"), 0);
  g_assert_nonnull (qf_test_find_text (self.dialog, "It is a grid for Lights Out"));
  export_and_expect (&self, &qf_slikar, "slikar.zip", 0);
}

static GtkWindow *
find_message (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (ADW_IS_MESSAGE_DIALOG (link->data))
      return link->data;
  return NULL;
}

static void
test_stays_after_failure (void)
{
  Fixture self = open_dialog (&qf_slikar, "1");
  g_autoptr (GFile) in_the_way = qf_test_file ("slikar", "mine");

  adw_combo_row_set_selected (find_row (&self, "Save As"), 1);
  qf_test_click (self.dialog, "Export…");
  qf_test_wait_until (find_message () != NULL);
  qf_test_click (find_message (), "Close");
  qf_test_assert_file (in_the_way, "mine");

  adw_combo_row_set_selected (find_row (&self, "Save As"), 0);
  export_and_expect (&self, &qf_slikar, "slikar.zip", 0);
}

int
main (int argc, char **argv)
{
  int status;

  qf_test_use_own_home ();
  gtk_test_init (&argc, &argv, NULL);
  application = GTK_APPLICATION (qf_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_add_func ("/package-dialog/adds-grid", test_adds_grid);
  g_test_add_func ("/package-dialog/adds-no-twin", test_adds_no_twin);
  g_test_add_func ("/package-dialog/says-why-not", test_says_why_not);
  g_test_add_func ("/package-dialog/stays-after-failure", test_stays_after_failure);
  status = g_test_run ();
  g_object_unref (application);
  return status;
}
