#include "qf-application.h"
#include "qf-package-dialog.h"
#include "qf-test-files.h"
#include "qf-test-set.h"
#include "qf-test-widgets.h"
#include "qf-test.h"
#include "qf-window.h"

static GtkApplication *application;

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

static gpointer
find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (G_OBJECT_TYPE (link->data) == type)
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
  qf_test_wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  qf_test_click (find_window (ADW_TYPE_MESSAGE_DIALOG), "Close");
  qf_test_assert_file (in_the_way, "mine");

  adw_combo_row_set_selected (find_row (&self, "Save As"), 0);
  export_and_expect (&self, &qf_slikar, "slikar.zip", 0);
}

static void
test_opens_for_document (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "1101001");
  QfWindow *window = qf_window_new (application, NULL);
  Fixture self = { GTK_WINDOW (window) };

  gtk_window_present (self.window);
  qf_document_edit (qf_controller_get_document (qf_window_get_controller (window)), problem);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "export.package", NULL));
  self.dialog = find_window (QF_TYPE_PACKAGE_DIALOG);
  gtk_switch_set_active (qf_test_find_type (self.dialog, GTK_TYPE_SWITCH), TRUE);
  export_and_expect (&self, &qf_fliptile, "fliptile.zip", 1);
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
  g_test_add_func ("/package-dialog/opens-for-document", test_opens_for_document);
  status = g_test_run ();
  g_object_unref (application);
  return status;
}
