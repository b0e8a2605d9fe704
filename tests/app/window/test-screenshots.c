#include "qf-preview.h"
#include "qf-scan-view.h"
#include "qf-test-screenshot.h"
#include "qf-widgets.h"
#include "window-support.h"

#define TITLE "What Is the Goal?"
#define LEVEL_1 "0200/2220/0202/0022"
#define LEVEL_2 "2202/0020/0222/2020"

static void
paste_screenshot (Fixture *fixture, const char *rows)
{
  g_autoptr (GBytes) png = qf_test_screenshot_png (rows);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)), content);
  activate (fixture, "edit.paste");
}

static QfScanView *
wait_for_view (void)
{
  GtkWidget *dialog = wait_for_text (TITLE);

  qf_test_focus_window (dialog);
  qf_test_wait_for_frames (dialog);
  return qf_test_find_type (dialog, QF_TYPE_SCAN_VIEW);
}

static void
point_at (QfScanView *view, double column, double row)
{
  QfPoint point = qf_scan_view_locate (view, (QfPoint){ QF_TEST_MARGIN + column * QF_TEST_PITCH,
                                                        QF_TEST_MARGIN + row * QF_TEST_PITCH });

  qf_test_point_at (view, point.x, point.y);
}

static void
drive (QfScanView *view, const char *commands)
{
  qf_test_drive (commands);
  qf_test_wait_for_frames (view);
}

static void
drag (QfScanView *view, QfPoint from, QfPoint to)
{
  point_at (view, from.x, from.y);
  drive (view, "mousedown 1");
  point_at (view, to.x, to.y);
  drive (view, "mouseup 1");
}

static void
set_number (const char *title, int number)
{
  GtkWidget *label = qf_test_find_text (wait_for_text (TITLE), title);
  GtkWidget *row = gtk_widget_get_ancestor (label, ADW_TYPE_ACTION_ROW);

  gtk_spin_button_set_value (qf_test_find_type (row, GTK_TYPE_SPIN_BUTTON), number);
}

static void
solve_for_darkest (void)
{
  qf_test_click (wait_for_text (TITLE), "Darkest Colour");
  answer (TITLE, "Solve");
}

static void
test_two_levels (Fixture *fixture, gconstpointer data)
{
  paste_screenshot (fixture, LEVEL_1);
  solve_for_darkest ();
  assert_cells (fixture, "0100/1110/0101/0011");
  g_assert_cmpstr (qf_document_get_origin (get_document (fixture))->name, ==, "Screenshot");
  g_assert_cmphex (qf_document_get_problem (get_document (fixture))->states.colours[1], ==,
                   QF_TEST_LIGHT);

  paste_screenshot (fixture, LEVEL_2);
  answer (TITLE, "Solve");
  assert_cells (fixture, "1101/0010/0111/1010");
  activate (fixture, "edit.undo");
  assert_cells (fixture, "0100/1110/0101/0011");
}

static void
test_corrections (Fixture *fixture, gconstpointer data)
{
  QfScanView *view;

  paste_screenshot (fixture, "02002/20?20/00220/22002/02020");
  wait_for_text ("Check the tile with a “?”, and click it if it is wrong");
  view = wait_for_view ();

  point_at (view, 2.5, 1.5);
  drive (view, "click 1");
  drive (view, "key Up space Left Delete Left 2");
  wait_for_text ("Row 1, column 1: colour 2");
  solve_for_darkest ();
  assert_cells (fixture, "10101/10010/00110/11001/01010");
  qf_assert_grid (qf_document_get_problem (get_document (fixture))->holes,
                  "01000/00000/00000/00000/00000");
}

static void
test_by_hand (Fixture *fixture, gconstpointer data)
{
  QfScanView *view;

  paste_screenshot (fixture, "02");
  answer ("Dithering", "Read a Board Instead…");
  view = wait_for_view ();
  g_assert_false (gtk_widget_is_sensitive (
      gtk_window_get_default_widget (qf_widget_get_window (GTK_WIDGET (view)))));

  drag (view, (QfPoint){ 0, 0 }, (QfPoint){ 1.5, 1 });
  set_number ("Rows", 1);
  set_number ("Columns", 2);
  drag (view, (QfPoint){ 1.5, 1 }, (QfPoint){ 1.7, 0.9 });
  solve_for_darkest ();
  assert_cells (fixture, "01");
}

static void
test_as_a_picture (Fixture *fixture, gconstpointer data)
{
  paste_screenshot (fixture, LEVEL_1);
  answer (TITLE, "Import as Picture Instead…");
  g_signal_emit_by_name (gtk_window_get_default_widget (GTK_WINDOW (wait_for_text ("Dithering"))),
                         "clicked");
  qf_test_wait_until (qf_document_get_problem (get_document (fixture))->size.rows == 512);
}

static void
test_preview (void)
{
  g_autoptr (GBytes) png = qf_test_screenshot_png (LEVEL_1);
  g_autoptr (GFile) file = qf_test_file ("level.png", "");
  g_autoptr (QfDiagram) preview = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (png, NULL),
                                      (gssize) g_bytes_get_size (png), NULL));
  preview = qf_preview_file (file, NULL);
  qf_assert_grid (preview->cells, "0100/1110/0101/0011");
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/window/screenshots/two-levels", test_two_levels);
  window_tests_add ("/window/screenshots/corrections", test_corrections);
  window_tests_add ("/window/screenshots/by-hand", test_by_hand);
  window_tests_add ("/window/screenshots/as-a-picture", test_as_a_picture);
  g_test_add_func ("/window/screenshots/preview", test_preview);
  return g_test_run ();
}
