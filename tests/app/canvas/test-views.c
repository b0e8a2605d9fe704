/* The views, and finding one's way around them, through the real workspace. */

#include "qf-describe.h"
#include "qf-settings.h"
#include "workspace-support.h"

static const QfPane *
get_pane (Desk *desk, int index)
{
  return qf_view_model_get_pane (desk->view_model, index);
}

static QfView
get_view (Desk *desk)
{
  double swipe;
  QfRect area;

  return qf_workspace_get_view (QF_WORKSPACE (desk->workspace), &swipe, &area);
}

static QfRect
get_area (Desk *desk)
{
  double swipe;
  QfRect area;

  qf_workspace_get_view (QF_WORKSPACE (desk->workspace), &swipe, &area);
  return area;
}

static void
test_views (Desk *desk, gconstpointer data)
{
  g_autoptr (GSettings) settings = qf_settings_new ();
  g_autofree char *stored = NULL;
  const QfScene *scene = qf_controller_get_display_state (desk->controller)->scene;

  g_assert_true (get_pane (desk, 0)->is_target);
  g_assert_true (get_pane (desk, 1)->diagram == scene->overlay);
  desk_do (desk, "view.mode::result");
  g_assert_true (get_pane (desk, 0)->diagram == scene->result);
  g_assert_false (get_pane (desk, 0)->editable);

  desk_do (desk, "view.mode::swipe");
  gtk_range_set_value (qf_test_find_type (desk->workspace, GTK_TYPE_SCALE), 0.25);
  desk_settle (desk);
  g_assert_true (get_pane (desk, 0)->past_swipe == scene->result);
  g_assert_cmpfloat (qf_view_model_get_swipe (desk->view_model), ==, 0.25);
  stored = g_settings_get_string (settings, "view");
  g_assert_cmpstr (stored, ==, "swipe");

  /* A blank view is not offered, and comes back when it can. */
  desk_open (desk, &qf_fliptile, "11/10");
  g_assert_false (qf_view_model_offers_view (desk->view_model, QF_VIEW_SWIPE));
  g_assert_cmpint (get_view (desk), ==, QF_VIEW_SIDE_BY_SIDE);
  desk_open (desk, &qf_slikar, "11/10");
  g_assert_cmpint (get_view (desk), ==, QF_VIEW_SWIPE);

  desk_do (desk, "edit.tool::line");
  g_assert_true (get_pane (desk, 0)->editable);
}

static void
test_two_answers (Desk *desk, gconstpointer data)
{
  static const char output[] = "1\n10\n00\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (output, strlen (output));
  g_autoptr (QfAnswerSource) mine = qf_answer_source_new_output ("mine", bytes);

  desk_open (desk, &qf_slikar, "10/01");
  qf_document_show_output (desk->document, mine);
  qf_document_compare_with (desk->document, QF_OWN_ANSWER);
  desk_settle (desk);
  g_assert_true (get_pane (desk, 0)->diagram ==
                 qf_controller_get_display_state (desk->controller)->scene->source);
  g_assert_false (get_pane (desk, 0)->editable);

  qf_test_click (desk->workspace, "Pencil (P)");
  g_assert_true (get_pane (desk, 0)->is_target);
}

static void
test_outdated_scene (Desk *desk, gconstpointer data)
{
  desk_press (desk, GDK_KEY_space, 0);
  qf_assert_grid (get_pane (desk, 0)->diagram->cells, "1000/0000/0000/0000");
  g_assert_false (qf_controller_get_display_state (desk->controller)->scene_status ==
                  QF_SCENE_CURRENT);
  g_assert_false (get_pane (desk, 1)->faded);

  /* A scene of another size cannot even stand in. */
  qf_editor_perform (qf_view_model_get_editor (desk->view_model),
                     (QfOperation){ QF_OPERATION_RESIZE, .size = { 2, 2 } });
  g_assert_true (get_pane (desk, 1)->faded);
  desk_settle (desk);
  g_assert_false (get_pane (desk, 1)->faded);
}

/* A scene takes two turns of the main loop, so holding that up makes any job a slow one. */
static void
test_slow_job_fades (Desk *desk, gconstpointer data)
{
  desk_do (desk, "edit.invert");
  g_usleep (G_USEC_PER_SEC / 3);
  qf_test_wait_until (get_pane (desk, 1)->faded ||
                      qf_controller_get_display_state (desk->controller)->scene_status ==
                          QF_SCENE_CURRENT);
  g_assert_true (get_pane (desk, 1)->faded);
  g_assert_true (desk_says (desk, "Solving…"));
  g_assert_null (qf_view_model_get_stops (desk->view_model));

  desk_settle (desk);
  g_assert_false (get_pane (desk, 1)->faded);
}

static void
test_mismatches_go_round (Desk *desk, gconstpointer data)
{
  const QfGrid *stops;
  QfCursor *cursor = qf_view_model_get_cursor (desk->view_model);
  QfCell first = { 0, -1 };
  QfCell last = first;

  desk_open (desk, &qf_slikar, "1111/1111/1111/1111");
  stops = qf_controller_get_display_state (desk->controller)->scene->stops;
  g_assert_cmpint (qf_grid_count (stops), >, 1);
  for (QfCell cell = first; qf_grid_find_next (stops, &cell);)
    {
      desk_do (desk, "view.next-mismatch");
      g_assert_true (qf_cell_equal (qf_cursor_get_cell (cursor), cell));
      last = cell;
    }

  qf_grid_find_next (stops, &first);
  desk_do (desk, "view.next-mismatch");
  g_assert_true (qf_cell_equal (qf_cursor_get_cell (cursor), first));
  desk_do (desk, "view.previous-mismatch");
  g_assert_true (qf_cell_equal (qf_cursor_get_cell (cursor), last));

  desk_open (desk, &qf_slikar, "10/01");
  g_assert_false (g_action_group_get_action_enabled (
      qf_workspace_get_view_actions (QF_WORKSPACE (desk->workspace)), "next-mismatch"));
}

static void
test_stray_pixel_is_found (Desk *desk, gconstpointer data)
{
  QfSize size = { 512, 512 };
  QfCell stray = { 100, 200 };
  g_autoptr (QfGrid) blank = qf_grid_new (size);
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_slikar, blank, NULL, NULL);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfGrid) picture = qf_grid_copy (solution->cells);

  /* The middle of a plain quadrant of a picture that can be painted. */
  while (qf_grid_get (picture, stray) != qf_grid_get (picture, (QfCell){ 0, 0 }))
    stray.column--;
  qf_grid_toggle (picture, stray);
  desk_open_grid (desk, &qf_slikar, picture, NULL);
  g_assert_cmpint (qf_grid_count (qf_controller_get_display_state (desk->controller)->scene->stops),
                   ==, 1);

  desk_do (desk, "view.next-mismatch");
  g_assert_true (qf_rect_contains (get_area (desk), stray));
  g_assert_cmpint (get_area (desk).columns, <, 64);
  g_assert_true (qf_cell_equal (
      *qf_cursor_get_active_cell (qf_view_model_get_cursor (desk->view_model)), stray));

  desk_open_grid (desk, &qf_slikar, blank, NULL);
  g_assert_cmpint (get_area (desk).columns, ==, 512);
}

static void
test_zoom_and_scroll (Desk *desk, gconstpointer data)
{
  g_autoptr (QfGrid) blank = qf_grid_new ((QfSize){ 64, 64 });
  GtkScrollbar *bar;

  desk_open_grid (desk, &qf_slikar, blank, NULL);
  for (int i = 0; i < 4; i++)
    qf_test_click (desk->workspace, "Zoom In");
  desk_settle (desk);
  g_assert_cmpint (get_area (desk).column, >, 0);

  bar = qf_test_find_type (desk->workspace, GTK_TYPE_SCROLLBAR);
  gtk_adjustment_set_value (gtk_scrollbar_get_adjustment (bar), -G_MAXINT);
  g_assert_cmpint (get_area (desk).column, ==, 0);

  desk_press (desk, GDK_KEY_End, GDK_CONTROL_MASK);
  g_assert_true (qf_rect_contains (get_area (desk), (QfCell){ 63, 63 }));
  qf_test_click (desk->workspace, "Zoom to Fit");
  g_assert_cmpint (get_area (desk).rows, ==, 64);
}

static void
test_cell_is_described (Desk *desk, gconstpointer data)
{
  const char *words = "Row 1, column 2: black";
  g_autofree char *marked = NULL;
  QfCell cell;

  desk_open (desk, &qf_slikar, "01/10");
  desk_press (desk, GDK_KEY_Right, 0);
  g_assert_true (desk_says (desk, words));
  gtk_test_accessible_assert_property (desk->canvas, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words);
  gtk_test_accessible_assert_property (desk->canvas, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Ideal picture");

  desk_open (desk, &qf_slikar, "1100/1100/0000/0000");
  desk_point (desk, (QfCell){ 1, 0 });
  g_assert_true (desk_says (desk, "Row 2, column 1: black"));

  desk_open (desk, &qf_slikar, "11/11");
  desk_do (desk, "view.next-mismatch");
  cell = qf_cursor_get_cell (qf_view_model_get_cursor (desk->view_model));
  marked = g_strdup_printf ("Row %d, column %d: white in the painting · Should be black",
                            cell.row + 1, cell.column + 1);
  gtk_test_accessible_assert_property (desk->canvas, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, marked);
}

static void
test_go_to_cell (Desk *desk, gconstpointer data)
{
  GtkSpinButton *row;

  desk_do (desk, "view.go-to-cell");
  row = qf_test_find_type (desk->workspace, GTK_TYPE_SPIN_BUTTON);
  gtk_editable_set_text (GTK_EDITABLE (row), "99");
  g_signal_emit_by_name (gtk_editable_get_delegate (GTK_EDITABLE (row)), "activate");
  g_assert_true (qf_cell_equal (qf_cursor_get_cell (qf_view_model_get_cursor (desk->view_model)),
                                (QfCell){ 3, 0 }));
}

static void
test_invitation_clears_title (Desk *desk, gconstpointer data)
{
  GtkWidget *invitation, *title;
  graphene_rect_t bounds;

  /* Wide enough for the panes to be stacked, and tall enough to fill them. */
  gtk_window_set_default_size (GTK_WINDOW (desk->window), 700, 540);
  desk_open (desk, &qf_fliptile, "00000/00000");
  invitation = qf_test_find_text (desk->workspace, qf_describe_blank (desk->view_model));
  title = qf_test_find_text (desk->workspace, "Quadflip’s answer");
  g_assert_true (gtk_widget_compute_bounds (invitation, title, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, 0);
}

static gboolean
has_fault (const QfDiagram *diagram)
{
  for (guint i = 0; i < diagram->layers->len; i++)
    if (g_array_index (diagram->layers, QfMarkLayer, i).mark == QF_MARK_FAULT)
      return TRUE;
  return FALSE;
}

static void
test_answer_is_drawn_beside_ideal (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_slikar, "10/01");
  g_assert_true (qf_controller_draw_answer (desk->controller, TRUE, NULL));
  desk_settle (desk);
  g_assert_true (get_pane (desk, 0)->editable);
  g_assert_cmpstr (get_pane (desk, 0)->diagram->title, ==, "Your painting");
  g_assert_false (has_fault (get_pane (desk, 0)->diagram));
  qf_assert_grid (get_pane (desk, 1)->diagram->cells, "10/01");

  qf_test_click (desk->workspace, "Done");
  desk_settle (desk);
  g_assert_true (has_fault (get_pane (desk, 1)->diagram));

  desk_open (desk, &qf_fliptile, "10/01");
  g_assert_true (qf_controller_draw_answer (desk->controller, TRUE, NULL));
  desk_settle (desk);
  g_assert_true (get_pane (desk, 0)->editable && get_pane (desk, 1)->editable);
}

static void
test_blank_picture_is_no_failure (Desk *desk, gconstpointer data)
{
  g_assert_cmpstr (qf_controller_get_display_state (desk->controller)->scene->headline, ==,
                   "Ready to draw");
  g_assert_cmpuint (get_pane (desk, 1)->diagram->layers->len, ==, 0);

  desk_press (desk, GDK_KEY_space, 0);
  desk_settle (desk);
  g_assert_cmpstr (qf_controller_get_display_state (desk->controller)->scene->headline, ==,
                   "5 pixels differ");
}

static void
test_pointing_explains (Desk *desk, gconstpointer data)
{
  qf_document_show_step (qf_controller_get_document (desk->controller), 1);
  desk_settle (desk);
  desk_point (desk, (QfCell){ 2, 1 });
  qf_test_wait_until (qf_rect_contains (
      qf_display_state_get_explained_square (qf_controller_get_display_state (desk->controller)),
      (QfCell){ 2, 1 }));

  desk_point (desk, (QfCell){ -1, -1 });
  g_assert_true (qf_rect_is_empty (
      qf_display_state_get_explained_square (qf_controller_get_display_state (desk->controller))));
}

static int
get_min_size (Desk *desk, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (desk->workspace, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

/* With every control showing. */
static void
test_fits_a_phone (Desk *desk, gconstpointer data)
{
  g_autoptr (QfGrid) blank = qf_grid_new ((QfSize){ 64, 64 });

  desk_open_grid (desk, &qf_slikar, blank, NULL);
  desk_do (desk, "edit.select-all");
  g_assert_cmpint (get_min_size (desk, GTK_ORIENTATION_HORIZONTAL), <=, 360);
  g_assert_cmpint (get_min_size (desk, GTK_ORIENTATION_VERTICAL), <=, 190);
}

static graphene_rect_t
get_bounds (Desk *desk, gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, desk->workspace, &bounds));
  return bounds;
}

static void
test_controls_stay_put (Desk *desk, gconstpointer data)
{
  static const char *const controls[] = { "Select (S)", "Symmetry (Y)", "Edit the Grid", "View" };
  static const char *const actions[] = { "edit.tool::fill", "edit.brush-size(4)",
                                         "view.mode::swipe", "view.mode::ideal" };
  g_autoptr (QfGrid) blank = qf_grid_new ((QfSize){ 32, 32 });
  graphene_rect_t places[G_N_ELEMENTS (controls)];

  desk_open_grid (desk, &qf_slikar, blank, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    places[i] = get_bounds (desk, qf_test_find_text (desk->workspace, controls[i]));

  for (gsize action = 0; action < G_N_ELEMENTS (actions); action++)
    {
      desk_do (desk, actions[action]);
      desk_settle (desk);
      for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
        {
          graphene_rect_t place =
              get_bounds (desk, qf_test_find_text (desk->workspace, controls[i]));

          g_assert_true (graphene_rect_equal (&place, &places[i]));
        }
    }
}

static void
test_small_board_is_bare (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_fliptile, "010/111/010");
  g_assert_false (desk_says (desk, "Pencil (P)"));
  g_assert_false (desk_says (desk, "View"));
  g_assert_false (desk_says (desk, "Zoom to Fit"));

  /* Whatever a shortcut brings about has its way back on screen. */
  desk_do (desk, "edit.tool::fill");
  desk_do (desk, "view.mode::overlay");
  desk_do (desk, "view.zoom-in");
  g_assert_true (desk_says (desk, "Pencil (P)"));
  g_assert_true (desk_says (desk, "View"));
  g_assert_true (desk_says (desk, "Zoom to Fit"));
}

static void
test_blank_grid_invites (Desk *desk, gconstpointer data)
{
  g_assert_true (desk_says (desk, "Click or drag to draw a picture"));
  desk_press (desk, GDK_KEY_space, 0);
  g_assert_false (desk_says (desk, "Click or drag to draw a picture"));

  desk_open (desk, &qf_fliptile, "00/00");
  g_assert_true (desk_says (desk, "Click the tiles that are lit in your game"));
  desk_open (desk, &qf_fliptile, "00/01");
  g_assert_false (desk_says (desk, "Click the tiles that are lit in your game"));
}

static void
test_tall_window_stacks (Desk *desk, gconstpointer data)
{
  GtkWidget *second = gtk_widget_get_next_sibling (GTK_WIDGET (desk->canvas));

  g_assert_cmpfloat (get_bounds (desk, second).origin.x, >, 0);
  gtk_widget_hide (desk->window);
  gtk_window_set_default_size (GTK_WINDOW (desk->window), 450, 750);
  gtk_window_present (GTK_WINDOW (desk->window));
  qf_test_wait_until (get_bounds (desk, second).origin.x == 0);
  g_assert_cmpfloat (get_bounds (desk, second).origin.y, >, 300);
}

static void
test_ticking_off_keeps_board_still (Desk *desk, gconstpointer data)
{
  GtkWidget *second = gtk_widget_get_next_sibling (GTK_WIDGET (desk->canvas));
  graphene_rect_t before, after;
  QfViewport viewport;

  gtk_window_set_default_size (GTK_WINDOW (desk->window), 360, 320);
  qf_test_wait_until (gtk_widget_get_width (desk->window) <= 360);
  desk_open (desk, &qf_fliptile, "11000/10000/00000/00001/00011");
  before = get_bounds (desk, second);
  viewport = *qf_view_model_get_viewport (desk->view_model);
  qf_view_model_click (desk->view_model, 1, (QfCell){ 0, 0 }, QF_PRESS_DRAW);
  desk_settle (desk);
  g_assert_cmpint (qf_controller_get_mode (desk->controller), ==, QF_MODE_PLAY);
  g_assert_true (get_pane (desk, 1)->editable);
  after = get_bounds (desk, second);
  g_assert_true (graphene_rect_equal (&before, &after));
  g_assert_true (qf_viewport_equal (&viewport, qf_view_model_get_viewport (desk->view_model)));

  qf_test_click (desk->workspace, "Edit Board");
  g_assert_cmpint (qf_controller_get_mode (desk->controller), ==, QF_MODE_DRAW);
  g_assert_false (desk_says (desk, "Edit Board"));
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  desk_add_test ("/views/five-views", test_views);
  desk_add_test ("/views/two-answers", test_two_answers);
  desk_add_test ("/views/outdated-scene", test_outdated_scene);
  desk_add_test ("/views/slow-job-fades", test_slow_job_fades);
  desk_add_test ("/views/mismatches-go-round", test_mismatches_go_round);
  desk_add_test ("/views/stray-pixel-is-found", test_stray_pixel_is_found);
  desk_add_test ("/views/zoom-and-scroll", test_zoom_and_scroll);
  desk_add_test ("/views/cell-is-described", test_cell_is_described);
  desk_add_test ("/views/go-to-cell", test_go_to_cell);
  desk_add_test ("/views/invitation-clears-title", test_invitation_clears_title);
  desk_add_test ("/views/answer-is-drawn-beside-ideal", test_answer_is_drawn_beside_ideal);
  desk_add_test ("/views/blank-picture-is-no-failure", test_blank_picture_is_no_failure);
  desk_add_test ("/views/pointing-explains", test_pointing_explains);
  desk_add_test ("/views/fits-a-phone", test_fits_a_phone);
  desk_add_test ("/views/controls-stay-put", test_controls_stay_put);
  desk_add_test ("/views/small-board-is-bare", test_small_board_is_bare);
  desk_add_test ("/views/blank-grid-invites", test_blank_grid_invites);
  desk_add_test ("/views/tall-window-stacks", test_tall_window_stacks);
  desk_add_test ("/views/ticking-off-keeps-board-still", test_ticking_off_keeps_board_still);

  return g_test_run ();
}
