/* All Answers and the other aids for comparing, through the real workspace. */

#include "qf-answer-grid.h"
#include "qf-minimap.h"
#include "workspace-support.h"

#define IDEAL "11/11"

static const QfPane *
get_pane (Desk *desk, int index)
{
  return qf_view_model_get_pane (desk->view_model, index);
}

static const QfDisplayState *
get_shown (Desk *desk)
{
  return qf_controller_get_display_state (desk->controller);
}

static guint
add_answer (Desk *desk, const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (QfAnswerSource) answer = qf_answer_source_new_pasted (name, bytes);

  g_assert_true (qf_document_add_answers (desk->document, &answer, 1, NULL));
  return answer->id;
}

static void
resize (Desk *desk, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (desk->window), width, height);
  qf_test_wait_until (gtk_widget_get_width (desk->window) <= width);
  desk_settle (desk);
}

static int
count_mapped_canvases (GtkWidget *parent)
{
  int count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += QF_IS_CANVAS (child) && gtk_widget_get_mapped (child);
  return count;
}

static void
test_equal_answers_share_a_pane (Desk *desk, gconstpointer data)
{
  static const char *const right[] = { "ben.out", "wei.out", "c.out", "d.out", "e.out" };
  g_autofree char *headline = NULL;
  guint ana;

  desk_open (desk, &qf_slikar, IDEAL);
  for (gsize i = 0; i < G_N_ELEMENTS (right); i++)
    add_answer (desk, right[i], "1\n01\n11\n");
  ana = add_answer (desk, "ana.out", "2\n00\n11\n");
  add_answer (desk, "other-cells.out", "1\n11\n10\n");
  add_answer (desk, "other-number.out", "0\n01\n11\n");
  add_answer (desk, "malformed.out", "oops");
  desk_do (desk, "view.mode::all");
  desk_settle (desk);

  g_assert_cmpint (qf_view_model_get_n_panes (desk->view_model), ==, 7);
  g_assert_true (desk_says (desk, "ben, wei and 3 more"));
  g_assert_cmpstr (get_pane (desk, 3)->diagram->title, ==, "ana");
  g_assert_true (desk_says (desk, "Right"));
  g_assert_true (desk_says (desk, "Wrong format"));
  g_assert_true (desk_says (desk, get_pane (desk, 6)->group->verdict->sentence));
  headline = qf_scene_dup_groups_headline (get_shown (desk)->scene);
  g_assert_cmpstr (headline, ==, "6 of 9 answers are right");

  qf_view_model_click (desk->view_model, 3, (QfCell){ 0, 0 }, QF_PRESS_DRAW);
  desk_settle (desk);
  g_assert_cmpuint (get_shown (desk)->contents->view_options.shown, ==, ana);
  g_assert_true (get_pane (desk, 3)->chosen && !get_pane (desk, 6)->chosen);

  desk_point (desk, (QfCell){ 0, 0 });
  g_assert_true (desk_says (desk, "Row 1, column 1: black · Marked in 7 of 9 answers"));

  /* Steps are of one answer, so they are shown side by side until All Answers is chosen again. */
  qf_document_show_step (desk->document, 0);
  qf_test_wait_until (!qf_view_model_shows_groups (desk->view_model));
  desk_do (desk, "view.mode::all");
  qf_test_wait_until (qf_view_model_shows_groups (desk->view_model));

  desk_open (desk, &qf_slikar, IDEAL);
  g_assert_cmpint (qf_view_model_get_view (desk->view_model), ==, QF_VIEW_SIDE_BY_SIDE);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (desk->canvas)));
}

static void
test_unreadable_answers_show_their_error (Desk *desk, gconstpointer data)
{
  g_autoptr (QfAnswerSource) crash =
      qf_answer_source_new_failure ("ana.py", "Crashed", "It divided by zero.");

  desk_open (desk, &qf_slikar, IDEAL);
  g_assert_true (qf_document_add_answers (desk->document, &crash, 1, NULL));
  desk_settle (desk);
  g_assert_cmpint (qf_view_model_get_n_panes (desk->view_model), ==, 1);
  add_answer (desk, "malformed.out", "oops");
  desk_settle (desk);
  g_assert_cmpint (qf_view_model_get_n_panes (desk->view_model), ==, 1);

  desk_do (desk, "view.mode::all");
  desk_settle (desk);
  g_assert_true (desk_says (desk, "It divided by zero."));
  g_assert_cmpint (count_mapped_canvases (qf_test_find_type (desk->workspace, QF_TYPE_ANSWER_GRID)),
                   ==, 2);
}

static void
test_many_answers_scroll (Desk *desk, gconstpointer data)
{
  GtkWidget *grid;
  GtkAdjustment *scroll;

  desk_open (desk, &qf_slikar, IDEAL);
  for (int i = 0; i < 40; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d\n01\n11\n", i);

      add_answer (desk, "answer", text);
    }
  desk_do (desk, "view.mode::all");
  desk_settle (desk);
  grid = qf_test_find_type (desk->workspace, QF_TYPE_ANSWER_GRID);
  scroll = gtk_scrollbar_get_adjustment (qf_test_find_type (grid, GTK_TYPE_SCROLLBAR));
  g_assert_cmpint (qf_view_model_get_n_panes (desk->view_model), ==, 42);
  g_assert_cmpint (count_mapped_canvases (grid), <, 30);
  g_assert_cmpfloat (qf_view_model_get_viewport (desk->view_model)->cell_size, >=, 50);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 0);

  qf_view_model_choose_pane (desk->view_model, 39);
  desk_settle (desk);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), >, 0);
}

static void
test_marks_toggle (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_slikar, IDEAL);
  add_answer (desk, "ana.out", "2\n00\n11\n");
  desk_do (desk, "view.marks");
  desk_settle (desk);
  qf_assert_grid (get_pane (desk, 1)->diagram->cells, "00/11");
  g_assert_cmpuint (get_pane (desk, 1)->diagram->layers->len, ==, 0);
  g_assert_cmpuint (qf_legend_count_lines (get_shown (desk)->scene->overlay), ==, 0);

  desk_do (desk, "view.mode::all");
  g_assert_cmpuint (get_pane (desk, 2)->diagram->layers->len, ==, 0);
  desk_do (desk, "view.marks");
  desk_settle (desk);
  g_assert_cmpuint (get_pane (desk, 2)->diagram->layers->len, >, 0);
}

static void
test_blinking (Desk *desk, gconstpointer data)
{
  const QfScene *scene;

  desk_open (desk, &qf_slikar, IDEAL);
  scene = get_shown (desk)->scene;
  qf_view_model_set_blinking (desk->view_model, TRUE);
  g_assert_true (get_pane (desk, 1)->diagram == scene->ideal);
  qf_test_wait_until (get_pane (desk, 1)->diagram == scene->result);
  qf_view_model_set_blinking (desk->view_model, FALSE);
  g_assert_true (get_pane (desk, 1)->diagram == scene->overlay);
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_result_is_copied (Desk *desk, gconstpointer data)
{
  g_autofree char *text = NULL;

  desk_open (desk, &qf_slikar, IDEAL);
  add_answer (desk, "ana.out", "2\n00\n11\n");
  desk_settle (desk);
  desk_do (desk, "view.mode::result");
  desk_do (desk, "edit.copy");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (desk->window), NULL, text_read_cb,
                                 &text);
  qf_test_wait_until (text != NULL);
  g_assert_cmpstr (text, ==, "00\n11\n");
}

static void
test_mismatches_are_numbered (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_slikar, IDEAL);
  add_answer (desk, "ana.out", "3\n00\n01\n");
  desk_settle (desk);
  desk_do (desk, "view.next-mismatch");
  desk_do (desk, "view.next-mismatch");
  g_assert_cmpint (get_shown (desk)->visit.number, ==, 2);
  g_assert_cmpint (get_shown (desk)->visit.total, ==,
                   qf_grid_count (get_shown (desk)->scene->stops));
  g_assert_true (qf_camera_is_fitted (qf_view_model_get_camera (desk->view_model)));
}

static void
test_changes_are_marked (Desk *desk, gconstpointer data)
{
  static const guint64 indices[] = { 1, 2, 1, 0, 3 };
  QfViewOptions options = QF_VIEW_OPTIONS_SHOWING (QF_OWN_ANSWER);

  desk_open (desk, &qf_slikar, IDEAL);
  for (gsize i = 0; i < G_N_ELEMENTS (indices); i++)
    {
      g_autoptr (QfGrid) before = qf_grid_ref (get_pane (desk, 1)->diagram->cells);
      g_autoptr (QfGrid) changed = NULL;
      g_autofree char *label =
          g_strdup_printf ("Changed from answer %d", (int) options.best_index + 1);
      const QfDiagram *diagram;
      const QfMarkLayer *layer;

      options.best_index = indices[i];
      qf_document_choose (desk->document, options);
      desk_settle (desk);
      diagram = get_pane (desk, 1)->diagram;
      changed = qf_grid_combine (before, QF_GRID_XOR, diagram->cells);
      layer = &g_array_index (diagram->layers, QfMarkLayer, diagram->layers->len - 1);
      g_assert_cmpint (layer->mark, ==, QF_MARK_CHANGED);
      g_assert_cmpstr (layer->label, ==, label);
      g_assert_true (qf_grid_equal (layer->cells, changed));
    }
}

static void
test_minimap_follows_zoom (Desk *desk, gconstpointer data)
{
  GtkWidget *minimap = qf_test_find_type (desk->workspace, QF_TYPE_MINIMAP);

  g_assert_false (gtk_widget_get_mapped (minimap));
  desk_do (desk, "view.zoom-in");
  desk_settle (desk);
  g_assert_true (gtk_widget_get_mapped (minimap));
}

static void
test_drawn_answer_stays_on_the_right (Desk *desk, gconstpointer data)
{
  graphene_rect_t bounds;

  desk_open (desk, &qf_slikar, IDEAL);
  g_assert_true (qf_controller_draw_answer (desk->controller, TRUE, NULL));
  desk_settle (desk);
  g_assert_cmpstr (get_pane (desk, 0)->diagram->title, ==, "Your painting");
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (desk->canvas), desk->workspace, &bounds));
  g_assert_cmpfloat (bounds.origin.x, >, 400);
}

static void
test_narrow_area_shows_one_pane (Desk *desk, gconstpointer data)
{
  GtkWidget *second = gtk_widget_get_next_sibling (GTK_WIDGET (desk->canvas));

  resize (desk, 360, 330);
  g_assert_false (gtk_widget_get_mapped (second));
  g_assert_cmpfloat (4 * qf_view_model_get_viewport (desk->view_model)->cell_size, >, 180);

  desk_open (desk, &qf_slikar, IDEAL);
  g_assert_true (gtk_widget_get_mapped (second));
  qf_test_wait_until (desk_says (desk, "Pick a tool to go back to drawing"));

  /* The pencil is the current tool already. */
  desk_do (desk, "edit.tool::pencil");
  qf_test_wait_until (desk_says (desk, "Click or drag to draw, right-drag to erase"));
  g_assert_false (gtk_widget_get_mapped (second));

  desk_open (desk, &qf_fliptile, "11/10");
  qf_test_wait_until (desk_says (desk, "Switch to the board to change it"));
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  desk_add_test ("/all-answers/equal-answers-share-a-pane", test_equal_answers_share_a_pane);
  desk_add_test ("/all-answers/many-answers-scroll", test_many_answers_scroll);
  desk_add_test ("/all-answers/unreadable-answers-show-their-error",
                 test_unreadable_answers_show_their_error);
  desk_add_test ("/comparing/marks-toggle", test_marks_toggle);
  desk_add_test ("/comparing/blinking", test_blinking);
  desk_add_test ("/comparing/result-is-copied", test_result_is_copied);
  desk_add_test ("/comparing/mismatches-are-numbered", test_mismatches_are_numbered);
  desk_add_test ("/comparing/changes-are-marked", test_changes_are_marked);
  desk_add_test ("/comparing/minimap-follows-zoom", test_minimap_follows_zoom);
  desk_add_test ("/comparing/drawn-answer-stays-on-the-right",
                 test_drawn_answer_stays_on_the_right);
  desk_add_test ("/comparing/narrow-area-shows-one-pane", test_narrow_area_shows_one_pane);

  return g_test_run ();
}
