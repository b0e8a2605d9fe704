#include <string.h>

#include "qf-crop-view.h"
#include "qf-import-dialog.h"
#include "qf-test-widgets.h"
#include "qf-test.h"

static QfImportDialog *
open_bytes (GBytes *bytes, const QfPuzzle *puzzle)
{
  QfReadResult *reading = qf_read_bytes (bytes, NULL, NULL);
  QfImportDialog *dialog;

  g_assert_nonnull (reading);
  dialog = qf_import_dialog_new (NULL, "<b>name\xff", reading, puzzle);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

static QfImportDialog *
open_text (const char *text, const QfPuzzle *puzzle)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return open_bytes (bytes, puzzle);
}

/* A photo of one shade, a quarter of the way from black to white. */
static QfImportDialog *
open_photo (int width, int height, const QfPuzzle *puzzle)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GBytes) bytes = NULL;
  char *png;
  gsize length;

  gdk_pixbuf_fill (pixbuf, 0x404040ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &png, &length, "png", NULL, NULL));
  bytes = g_bytes_new_take (png, length);
  return open_bytes (bytes, puzzle);
}

static gpointer
find_row (QfImportDialog *dialog, const char *title)
{
  GtkWidget *label = qf_test_find_text (dialog, title);

  return label != NULL ? gtk_widget_get_ancestor (label, ADW_TYPE_ACTION_ROW) : NULL;
}

static void
chosen_cb (QfProblem **chosen, QfProblem *problem)
{
  g_assert_null (*chosen);
  *chosen = qf_problem_ref (problem);
}

/* It does not wait for the preview first, as a quick person would not. */
static QfProblem *
import (QfImportDialog *dialog)
{
  QfProblem *chosen = NULL;

  g_signal_connect_swapped (dialog, "chosen", G_CALLBACK (chosen_cb), &chosen);
  g_signal_emit_by_name (gtk_window_get_default_widget (GTK_WINDOW (dialog)), "clicked");
  qf_test_wait_until (chosen != NULL);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
  return chosen;
}

static void
test_pads_grid (void)
{
  QfImportDialog *dialog = open_text ("101\n011\n", &qf_slikar);
  g_autoptr (QfProblem) problem = NULL;

  g_assert_nonnull (find_row (dialog, "Fit"));
  g_assert_null (find_row (dialog, "Rows"));
  g_assert_null (find_row (dialog, "Brightness"));
  problem = import (dialog);
  g_assert_true (problem->puzzle == &qf_slikar);
  qf_assert_grid (problem->cells, "1010/0110/0000/0000");
}

static void
test_warns_of_cropping (void)
{
  QfImportDialog *dialog = open_text ("101\n011\n", &qf_slikar);
  g_autoptr (QfProblem) problem = NULL;

  adw_combo_row_set_selected (find_row (dialog, "Size"), 1);
  qf_test_wait_until (
      qf_test_find_text (dialog, "What lies past the bottom or right edge is cut off"));
  problem = import (dialog);
  qf_assert_grid (problem->cells, "10/01");
}

static void
test_switches_puzzle (void)
{
  QfImportDialog *dialog = open_text ("101\n011\n", &qf_slikar);
  g_autoptr (QfProblem) problem = NULL;

  adw_combo_row_set_selected (find_row (dialog, "Puzzle"), 1);
  g_assert_nonnull (find_row (dialog, "Columns"));
  g_assert_null (find_row (dialog, "Size"));
  g_assert_false (gtk_widget_is_sensitive (find_row (dialog, "Fit")));
  problem = import (dialog);
  g_assert_true (problem->puzzle == &qf_fliptile);
  qf_assert_grid (problem->cells, "101/011");
}

static void
test_keeps_holes (void)
{
  g_autoptr (QfProblem) expected = qf_test_problem (&qf_fliptile, "1-1/011");
  g_autoptr (QfProblem) problem = import (open_text ("2 3\n1 - 1\n0 1 1\n", &qf_slikar));

  g_assert_true (qf_problem_equal (problem, expected));
}

static void
test_dithers_photo (void)
{
  g_autoptr (QfProblem) problem = import (open_photo (900, 600, &qf_slikar));

  g_assert_cmpint (problem->size.rows, ==, 512);
  g_assert_cmpfloat_with_epsilon (qf_grid_count (problem->cells) / 512.0 / 512, 0.75, 0.02);
}

static void
test_threshold_and_invert (void)
{
  for (int i = 0; i < 3; i++)
    {
      QfImportDialog *dialog = open_photo (900, 600, &qf_fliptile);
      GtkSwitch *invert = qf_test_find_type (find_row (dialog, "Invert"), GTK_TYPE_SWITCH);
      g_autoptr (QfProblem) problem = NULL;

      gtk_range_set_value (qf_test_find_type (dialog, GTK_TYPE_SCALE), i % 2 ? 90 : 50);
      gtk_switch_set_active (invert, i == 2);
      problem = import (dialog);
      g_assert_true (qf_size_equal (problem->size, (QfSize){ 10, 15 }));
      g_assert_cmpint (qf_grid_count (problem->cells), ==, i == 0 ? 150 : 0);
    }
}

/* A photo of 64 × 32 whose shade rises from left to right. */
static QfImportDialog *
open_gradient (void)
{
  guchar *rgb = g_malloc (3 * 64 * 32);
  g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, 3 * 64 * 32);
  QfReadResult *reading = g_new0 (QfReadResult, 1);
  QfImportDialog *dialog;

  for (int i = 0; i < 3 * 64 * 32; i++)
    rgb[i] = i / 3 % 64 * 4;
  reading->photo = qf_photo_new ((QfSize){ 32, 64 }, bytes);
  reading->cells = qf_grid_new ((QfSize){ 32, 64 });
  dialog = qf_import_dialog_new (NULL, "gradient", reading, &qf_slikar);
  gtk_window_present (GTK_WINDOW (dialog));
  adw_combo_row_set_selected (find_row (dialog, "Size"), 3);
  gtk_switch_set_active (qf_test_find_type (find_row (dialog, "Dithering"), GTK_TYPE_SWITCH),
                         FALSE);
  gtk_switch_set_active (qf_test_find_type (find_row (dialog, "Enhance Contrast"), GTK_TYPE_SWITCH),
                         FALSE);
  return dialog;
}

static gint64
get_cost (const QfProblem *problem)
{
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);

  return solution->cost;
}

static void
test_finds_best_brightness (void)
{
  QfImportDialog *dialog = open_gradient ();
  GtkRange *scale = qf_test_find_type (dialog, GTK_TYPE_SCALE);
  g_autoptr (QfProblem) problem = NULL;
  g_autofree char *headline = NULL;
  gint64 least = G_MAXINT64;

  /* A threshold makes some number of columns black, from the left. */
  for (int n_black = 0; n_black <= 8; n_black++)
    {
      g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ 8, 8 });
      g_autoptr (QfProblem) columns = NULL;
      gint64 cost;

      for (int i = 0; i < 64; i++)
        qf_grid_set (cells, (QfCell){ i / 8, i % 8 }, i % 8 < n_black);
      columns = qf_problem_new (&qf_slikar, cells, NULL, NULL);
      cost = get_cost (columns);
      least = MIN (least, cost);
    }

  gtk_range_set_value (scale, 100);
  qf_test_wait_until (qf_test_find_text (dialog, "Picture and closest painting: 28 pixels differ"));
  g_signal_emit_by_name (qf_test_find_type (find_row (dialog, "Brightness"), GTK_TYPE_BUTTON),
                         "clicked");
  qf_test_wait_until (gtk_range_get_value (scale) < 100);
  headline = g_strdup_printf ("Picture and closest painting: %d pixels differ", (int) least);
  g_assert_nonnull (qf_test_find_text (dialog, headline));
  problem = import (dialog);
  g_assert_cmpint (get_cost (problem), ==, least);
}

static gpointer
find_controller (gpointer widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

static void
test_crops (void)
{
  QfImportDialog *dialog = open_gradient ();
  QfCropView *view = qf_test_find_type (dialog, QF_TYPE_CROP_VIEW);
  gpointer keys = find_controller (view, GTK_TYPE_EVENT_CONTROLLER_KEY);
  gpointer drag = find_controller (view, GTK_TYPE_GESTURE_DRAG);
  g_autoptr (QfProblem) problem = NULL;
  gboolean handled;

  qf_test_wait_for_frames (dialog);
  g_assert_cmpint (qf_crop_view_get_crop (view).column, ==, 16);
  for (int i = 0; i < 10; i++)
    g_signal_emit_by_name (keys, "key-pressed", GDK_KEY_minus, 0, 0, &handled);
  g_assert_cmpint (qf_crop_view_get_crop (view).rows, ==, 16);

  g_signal_emit_by_name (drag, "drag-begin", gtk_widget_get_width (GTK_WIDGET (view)) / 2.0,
                         gtk_widget_get_height (GTK_WIDGET (view)) / 2.0);
  g_signal_emit_by_name (drag, "drag-update", -5000.0, 0.0);
  g_assert_cmpint (qf_crop_view_get_crop (view).column, ==, 0);
  problem = import (dialog);
  g_assert_cmpint (qf_grid_count (problem->cells), ==, 64);
}

static void
test_opens_ready (void)
{
  QfImportDialog *dialog = open_photo (90, 61, &qf_fliptile);

  qf_test_wait_until (gtk_widget_get_height (GTK_WIDGET (dialog)) > 0);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (dialog)), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (dialog)), <=, 560);
  /* Enter imports, rather than cancels. */
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (dialog)) ==
                 gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static double
get_top (QfImportDialog *dialog, const char *title)
{
  double x, y;

  qf_test_wait_for_frames (dialog);
  g_assert_true (gtk_widget_translate_coordinates (find_row (dialog, title), GTK_WIDGET (dialog), 0,
                                                   0, &x, &y));
  return y;
}

static void
test_rows_stay_put (void)
{
  QfImportDialog *dialog = open_photo (90, 60, &qf_fliptile);
  double puzzle = get_top (dialog, "Puzzle");
  double rows = get_top (dialog, "Rows");
  double invert = get_top (dialog, "Invert");

  gtk_spin_button_set_value (qf_test_find_type (find_row (dialog, "Rows"), GTK_TYPE_SPIN_BUTTON),
                             7);
  g_assert_cmpfloat (get_top (dialog, "Rows"), ==, rows);
  g_assert_cmpfloat (get_top (dialog, "Invert"), ==, invert);

  adw_combo_row_set_selected (find_row (dialog, "Puzzle"), 0);
  g_assert_cmpfloat (get_top (dialog, "Puzzle"), ==, puzzle);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_closes_during_job (void)
{
  QfImportDialog *dialog = open_photo (2000, 2000, &qf_slikar);
  g_autoptr (QfProblem) next = NULL;
  QfProblem *chosen = NULL;

  g_signal_connect_swapped (dialog, "chosen", G_CALLBACK (chosen_cb), &chosen);
  g_signal_emit_by_name (gtk_window_get_default_widget (GTK_WINDOW (dialog)), "clicked");
  gtk_window_destroy (GTK_WINDOW (dialog));

  /* The same work again, which gives the first job time to end. */
  next = import (open_photo (2000, 2000, &qf_slikar));
  g_assert_nonnull (next);
  g_assert_null (chosen);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/import-dialog/pads-grid", test_pads_grid);
  g_test_add_func ("/import-dialog/warns-of-cropping", test_warns_of_cropping);
  g_test_add_func ("/import-dialog/switches-puzzle", test_switches_puzzle);
  g_test_add_func ("/import-dialog/keeps-holes", test_keeps_holes);
  g_test_add_func ("/import-dialog/dithers-photo", test_dithers_photo);
  g_test_add_func ("/import-dialog/threshold-and-invert", test_threshold_and_invert);
  g_test_add_func ("/import-dialog/finds-best-brightness", test_finds_best_brightness);
  g_test_add_func ("/import-dialog/crops", test_crops);
  g_test_add_func ("/import-dialog/opens-ready", test_opens_ready);
  g_test_add_func ("/import-dialog/rows-stay-put", test_rows_stay_put);
  g_test_add_func ("/import-dialog/closes-during-job", test_closes_during_job);
  return g_test_run ();
}
