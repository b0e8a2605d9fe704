/* The habits of the mouse, with real pointer events. */

#include "qf-clicks.h"
#include "workspace-support.h"

static void
take_pointer (Desk *desk)
{
  gtk_widget_set_can_target (desk->workspace, TRUE);
  gtk_window_set_title (GTK_WINDOW (desk->window), "mouse-test");
  desk_settle (desk);
  qf_test_focus_window (desk->window);
}

/* Moves to the middle of a cell of the first canvas, and then does @commands. */
static void
at (Desk *desk, int row, int column, const char *commands)
{
  QfBox box = qf_viewport_get_box (qf_view_model_get_viewport (desk->view_model),
                                   (QfRect){ row, column, 1, 1 });

  qf_test_point_at (desk->canvas, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
  qf_test_drive (commands);
  desk_settle (desk);
}

static void
test_buttons (Desk *desk, gconstpointer data)
{
  take_pointer (desk);
  at (desk, 0, 0, "mousedown 1");
  at (desk, 0, 3, "mouseup 1");
  qf_assert_grid (desk_get_problem (desk)->cells, "1111/0000/0000/0000");

  at (desk, 3, 3, "keydown shift mousedown 1 mouseup 1 keyup shift");
  qf_assert_grid (desk_get_problem (desk)->cells, "1111/0001/0001/0001");

  at (desk, 1, 1, "mousedown 3");
  at (desk, 1, 3, "mouseup 3");
  qf_assert_grid (desk_get_problem (desk)->cells, "1111/0000/0001/0001");
  g_assert_cmpuint (qf_document_get_depth (desk->document), ==, 3);
}

static void
test_zoom_and_pan (Desk *desk, gconstpointer data)
{
  const QfViewport *viewport = qf_view_model_get_viewport (desk->view_model);
  g_autoptr (QfGrid) blank = qf_grid_new ((QfSize){ 32, 32 });
  QfViewport before;

  desk_open_grid (desk, &qf_slikar, blank, NULL);
  take_pointer (desk);
  before = *viewport;
  at (desk, 15, 15, "keydown ctrl click --repeat 5 --delay 10 4 keyup ctrl");
  g_assert_cmpfloat (viewport->cell_size, >, 2 * before.cell_size);

  before = *viewport;
  at (desk, 15, 15, "mousedown 2");
  at (desk, 15, 17, "mouseup 2");
  g_assert_cmpfloat (viewport->x, ==, before.x + 2 * before.cell_size);

  at (desk, 15, 15, "click 5");
  g_assert_cmpfloat (viewport->y, <, before.y);
  g_assert_false (qf_document_can_undo (desk->document));
}

static void
test_cursor_follows_focus (Desk *desk, gconstpointer data)
{
  QfCursor *cursor = qf_view_model_get_cursor (desk->view_model);

  take_pointer (desk);
  qf_test_wait_until (qf_cursor_has_focus (cursor));
  gtk_widget_grab_focus (qf_test_find_text (desk->workspace, "Fill (F)"));
  g_assert_false (qf_cursor_has_focus (cursor));
  at (desk, 0, 0, "click 1");
  g_assert_true (qf_cursor_has_focus (cursor));
}

static void
test_ticking_off (Desk *desk, gconstpointer data)
{
  const QfViewport *viewport = qf_view_model_get_viewport (desk->view_model);
  QfViewport before;

  desk_open (desk, &qf_fliptile, "110/101/011");
  take_pointer (desk);
  before = *viewport;
  desk->canvas = QF_CANVAS (gtk_widget_get_next_sibling (GTK_WIDGET (desk->canvas)));

  /* Neither a drag from a mark nor a click beside one is a move. */
  at (desk, 0, 0, "mousedown 1");
  at (desk, 1, 1, "mouseup 1");
  at (desk, 1, 1, "click 1");
  g_assert_cmpint (qf_controller_get_mode (desk->controller), ==, QF_MODE_DRAW);

  at (desk, 0, 0, "click 1");
  qf_assert_grid (qf_view_model_get_pane (desk->view_model, 0)->diagram->cells, "110/101/011");
  qf_assert_grid (qf_view_model_get_pane (desk->view_model, 1)->diagram->cells, "000/001/011");
  g_assert_true (qf_viewport_equal (viewport, &before));
  at (desk, 2, 2, "click 1");
  qf_assert_grid (qf_view_model_get_pane (desk->view_model, 1)->diagram->cells, "000/000/000");
}

static gboolean
release_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer released)
{
  *(gboolean *) released = g_spawn_command_line_sync ("xdotool mouseup 1", NULL, NULL, NULL, NULL);
  return FALSE;
}

/* After a layout GTK asks the server about the pointer, and so may learn that the button is up
 * before it has read the release. */
static void
release_after_layout_cb (GdkFrameClock *clock, gpointer released)
{
  g_signal_handlers_disconnect_by_data (clock, released);
  g_signal_add_emission_hook (g_signal_lookup ("flush-events", GDK_TYPE_FRAME_CLOCK), 0,
                              release_hook, released, NULL);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
}

static void
test_quick_click (Desk *desk, gconstpointer data)
{
  gboolean released = FALSE;

  qf_keep_quick_clicks (GTK_WINDOW (desk->window));
  desk_open (desk, &qf_fliptile, "110/101/011");
  take_pointer (desk);
  desk->canvas = QF_CANVAS (gtk_widget_get_next_sibling (GTK_WIDGET (desk->canvas)));
  at (desk, 0, 0, "mousedown 1");

  g_signal_connect (gtk_widget_get_frame_clock (desk->window), "layout",
                    G_CALLBACK (release_after_layout_cb), &released);
  gtk_widget_queue_resize (desk->workspace);
  qf_test_wait_until (released);
  gdk_display_sync (gtk_widget_get_display (desk->window));
  desk_settle (desk);
  g_assert_cmpint (qf_controller_get_mode (desk->controller), ==, QF_MODE_PLAY);
  qf_assert_grid (qf_view_model_get_pane (desk->view_model, 1)->diagram->cells, "000/001/011");
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  desk_add_test ("/mouse/buttons", test_buttons);
  desk_add_test ("/mouse/zoom-and-pan", test_zoom_and_pan);
  desk_add_test ("/mouse/ticking-off", test_ticking_off);
  desk_add_test ("/mouse/quick-click", test_quick_click);
  desk_add_test ("/mouse/cursor-follows-focus", test_cursor_follows_focus);

  return g_test_run ();
}
