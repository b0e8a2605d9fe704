#include "qf-export-dialog.h"
#include "qf-test-files.h"
#include "qf-test-widgets.h"
#include "qf-test.h"

static GtkWidget *
open_dialog (GtkWidget *parent, const QfPuzzle *puzzle, const char *cells)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, cells);
  g_autoptr (QfSolution) solution = puzzle->solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE };
  g_autoptr (QfScene) scene = qf_annotate (&comparison, NULL, NULL);
  QfExportDialog *dialog = qf_export_dialog_new (
      GTK_WINDOW (parent), &(QfExport){ scene, .comparison = &comparison }, "cat.1");

  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WIDGET (dialog);
}

static void
assert_exports (GtkWidget *dialog, const char *name, const char *start)
{
  g_autoptr (GFile) chosen = qf_test_file (name, NULL);
  g_autofree char *contents = NULL;

  qf_test_click (dialog, "Export…");
  qf_test_wait_until (g_file_query_exists (chosen, NULL));
  g_assert_true (g_file_load_contents (chosen, NULL, &contents, NULL, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, start));
}

static void
test_picture (void)
{
  GtkWidget *parent = gtk_window_new ();
  GtkWidget *dialog = open_dialog (parent, &qf_fliptile, "10");

  g_assert_false (gtk_widget_is_sensitive (qf_test_find_text (dialog, "This answer has no steps")));
  assert_exports (dialog, "cat.1.png", "\x89PNG");
  gtk_window_destroy (GTK_WINDOW (parent));
}

static double
get_preview_shape (GtkWidget *dialog)
{
  GdkPaintable *preview = gtk_picture_get_paintable (qf_test_find_type (dialog, GTK_TYPE_PICTURE));

  return preview != NULL ? gdk_paintable_get_intrinsic_aspect_ratio (preview) : 0;
}

static void
test_slides (void)
{
  GtkWidget *parent = gtk_window_new ();
  GtkWidget *dialog = open_dialog (parent, &qf_slikar, "0001/0001/0011/1110");

  g_assert_nonnull (qf_test_find_text (dialog, "A PDF of 4 pages"));
  qf_test_wait_until (get_preview_shape (dialog) > 0);
  g_assert_cmpfloat (get_preview_shape (dialog), <, 1.7);

  gtk_switch_set_active (qf_test_find_type (dialog, GTK_TYPE_SWITCH), TRUE);
  qf_test_wait_until (G_APPROX_VALUE (get_preview_shape (dialog), 16.0 / 9, 0.01));
  assert_exports (dialog, "cat.1.pdf", "%PDF");
  gtk_window_destroy (GTK_WINDOW (parent));
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/export-dialog/picture", test_picture);
  g_test_add_func ("/export-dialog/slides", test_slides);
  return g_test_run ();
}
