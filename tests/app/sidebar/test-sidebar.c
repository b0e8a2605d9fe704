#include "qf-sidebar.h"
#include "qf-test-controller.h"
#include "qf-test-widgets.h"

typedef struct
{
  QfController *controller;
  GtkWidget *window;
  GtkWidget *sidebar;
} Fixture;

static void
set_up (Fixture *f, gconstpointer puzzle)
{
  f->controller =
      qf_test_controller_new (puzzle, puzzle == &qf_slikar ? SLIKAR_SAMPLE : FLIPTILE_SAMPLE);
  f->sidebar = g_object_new (QF_TYPE_SIDEBAR, NULL);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->sidebar, NULL);
  qf_section_set_controller (QF_SECTION (f->sidebar), f->controller);
  gtk_widget_insert_action_group (f->window, "answer",
                                  qf_sidebar_get_actions (QF_SIDEBAR (f->sidebar)));
}

static void
tear_down (Fixture *f, gconstpointer puzzle)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  g_assert_finalize_object (f->controller);
}

static gboolean
says (Fixture *f, const char *text)
{
  qf_test_controller_settle (f->controller);
  return qf_test_find_text (f->sidebar, text) != NULL;
}

static void
paste (Fixture *f, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  g_assert_true (
      qf_document_add_pasted_answer (qf_controller_get_document (f->controller), bytes, NULL));
  qf_test_controller_settle (f->controller);
}

static void
test_headline_and_legend (Fixture *f, gconstpointer puzzle)
{
  GtkWidget *count;

  g_assert_true (says (f, "1 pixel differs"));
  g_assert_true (says (f, "The only best answer"));

  count = gtk_widget_get_next_sibling (qf_test_find_text (f->sidebar, "Should be white"));
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (count)), ==, "1");
}

static void
test_old_words_are_marked (Fixture *f, gconstpointer puzzle)
{
  g_autoptr (QfProblem) other = qf_test_problem (puzzle, "10/01");
  GtkWidget *words = qf_test_find_text (f->sidebar, "1 pixel differs");

  qf_document_edit (qf_controller_get_document (f->controller), other);
  g_assert_true (gtk_widget_has_css_class (words, "stale"));
  g_assert_false (
      g_action_group_get_action_enabled (qf_sidebar_get_actions (QF_SIDEBAR (f->sidebar)), "copy"));

  qf_controller_stop (f->controller);
  g_assert_nonnull (qf_test_find_text (f->sidebar, "Stopped"));
  g_assert_null (qf_test_find_text (f->sidebar, "Should be white"));

  qf_test_click (f->sidebar, "Solve");
  qf_test_controller_settle (f->controller);
  g_assert_false (gtk_widget_has_css_class (words, "stale"));
}

static void
test_make_solvable_waits_for_advice (Fixture *f, gconstpointer puzzle)
{
  g_autoptr (QfProblem) blank = qf_test_problem (puzzle, "00");
  g_autoptr (QfProblem) impossible = qf_test_problem (puzzle, "10");
  gboolean entering;

  qf_document_edit (qf_controller_get_document (f->controller), blank);
  g_assert_false (says (f, "Make Solvable"));

  /* On a busy machine the pause may be over already. */
  qf_document_edit (qf_controller_get_document (f->controller), impossible);
  entering = says (f, "No answer yet");
  g_assert_cmpint (qf_test_find_text (f->sidebar, "Make Solvable") == NULL, ==, entering);
  qf_test_wait_until (qf_test_find_text (f->sidebar, "Make Solvable") != NULL);
}

static void
test_paste_compare_remove (Fixture *f, gconstpointer puzzle)
{
  GtkWidget *list;

  paste (f, "0 1 1 0\n0 0 0 0\n0 0 0 0\n0 1 1 0\n");
  g_assert_true (says (f, "Pasted answer"));
  g_assert_cmpint (qf_controller_get_display_state (f->controller)->comparison->verdict->kind, ==,
                   QF_VERDICT_NOT_FIRST);

  list = qf_test_find_text (f->sidebar, "Compare");
  gtk_widget_activate_action (list, "list.compare-with", "i", 0);
  qf_test_controller_settle (f->controller);
  qf_assert_grid (qf_controller_get_display_state (f->controller)->comparison->reference->cells,
                  "0000/1001/1001/0000");

  qf_test_click (f->sidebar, "Remove Answer");
  g_assert_true (says (f, "4 flips"));
  g_assert_false (says (f, "Compare"));
}

static void
test_best_answers_go_round (Fixture *f, gconstpointer puzzle)
{
  g_assert_true (says (f, "Best answer 1 of 2"));
  qf_test_click (f->sidebar, "Next Best Answer");
  g_assert_true (says (f, "Best answer 2 of 2"));
  qf_test_click (f->sidebar, "Next Best Answer");
  g_assert_true (says (f, "Best answer 1 of 2"));
  qf_test_click (f->sidebar, "Previous Best Answer");
  g_assert_true (says (f, "Best answer 2 of 2"));
}

static void
keep_text_cb (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
assert_copies (Fixture *f, const char *action, const char *expected)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (f->window);
  g_autofree char *text = NULL;

  gdk_clipboard_set_content (clipboard, NULL);
  gtk_widget_activate_action (f->sidebar, action, NULL);
  qf_test_wait_until (gdk_clipboard_get_content (clipboard) != NULL);
  gdk_clipboard_read_text_async (clipboard, NULL, keep_text_cb, &text);
  qf_test_wait_until (text != NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_copy (Fixture *f, gconstpointer puzzle)
{
  assert_copies (f, "answer.copy", "1\n0001\n0001\n0011\n1111\n");
}

static void
test_copy_list (Fixture *f, gconstpointer puzzle)
{
  assert_copies (f, "answer.copy-list",
                 "Row 2, column 1\nRow 2, column 4\nRow 3, column 1\nRow 3, column 4\n");
}

static int
get_step (Fixture *f)
{
  qf_test_controller_settle (f->controller);
  return qf_controller_get_display_state (f->controller)->comparison->step;
}

static void
test_steps_play_by_themselves (Fixture *f, gconstpointer puzzle)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  qf_test_click (f->sidebar, "Play the Steps");
  qf_test_wait_until (get_step (f) == 1);
  qf_test_click (f->sidebar, "Pause");
  g_assert_true (says (f, "Play the Steps"));
}

static void
test_steps_without_animations (Fixture *f, gconstpointer puzzle)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  for (int step = 0; step <= 4; step++)
    {
      qf_test_click (f->sidebar, "Next Step");
      g_assert_cmpint (get_step (f), ==, step);
    }
  qf_test_click (f->sidebar, "Next Step");
  g_assert_cmpint (get_step (f), ==, QF_STEP_NONE);

  qf_test_click (f->sidebar, "Previous Step");
  g_assert_cmpint (get_step (f), ==, 4);
  g_assert_false (says (f, "Play the Steps"));

  gtk_range_set_value (qf_test_find_type (f->sidebar, GTK_TYPE_SCALE), 2);
  g_assert_cmpint (get_step (f), ==, 2);
  qf_assert_grid (qf_controller_get_display_state (f->controller)->scene->overlay->cells,
                  "0000/1001/1111/1001");
}

static void
test_game (Fixture *f, gconstpointer puzzle)
{
  g_assert_false (says (f, "Hint"));
  qf_controller_set_mode (f->controller, QF_MODE_PLAY);
  g_assert_false (says (f, "Add Answer"));

  qf_test_click (f->sidebar, "Hint");
  g_assert_true (says (f, "Flip this next"));
  qf_test_click (f->sidebar, "Show All");
  g_assert_true (says (f, "4 flips to go"));
}

static void
test_steps_price_view_options (Fixture *f, gconstpointer puzzle)
{
  const char *invitation =
      "Point at a square to see what each choice there costs. Click to keep it.";
  const char *conclusion = "The framed choice is a best one.";

  qf_test_controller_settle (f->controller);
  qf_document_show_step (qf_controller_get_document (f->controller), 1);
  g_assert_true (says (f, invitation));

  qf_controller_point_at (f->controller, &(QfCell){ 0, 0 });
  qf_test_wait_until (!qf_rect_is_empty (
      qf_display_state_get_explained_square (qf_controller_get_display_state (f->controller))));
  g_assert_true (says (f, conclusion));
  g_assert_false (says (f, invitation));

  qf_controller_point_at (f->controller, NULL);
  g_assert_false (says (f, conclusion));
}

static void
test_click_pins_view_options (Fixture *f, gconstpointer puzzle)
{
  const char *heading = "The 2 × 2 square at row 1, column 3";
  int least_height;

  qf_test_controller_settle (f->controller);
  qf_controller_pick_cell (f->controller, (QfCell){ 0, 3 });
  g_assert_true (says (f, heading));

  qf_document_show_step (qf_controller_get_document (f->controller), 2);
  qf_controller_point_at (f->controller, &(QfCell){ 3, 0 });
  qf_controller_point_at (f->controller, NULL);
  g_assert_true (says (f, heading));
  gtk_widget_measure (f->sidebar, GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL, NULL);
  g_assert_cmpint (least_height, <=, 200);

  qf_test_click (f->sidebar, "Close the Choices");
  g_assert_false (says (f, heading));

  qf_controller_pick_cell (f->controller, (QfCell){ 0, 3 });
  qf_controller_pick_cell (f->controller, (QfCell){ 0, 3 });
  g_assert_false (says (f, heading));
}

static int
count_labels (GtkWidget *widget, const char *text)
{
  int count = GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += gtk_widget_get_visible (child) ? count_labels (child, text) : 0;
  return count;
}

static void
test_wrong_choice_beside_best (Fixture *f, gconstpointer puzzle)
{
  paste (f, "7\n1101\n1101\n0000\n1100\n");
  g_assert_true (says (f, "Its choice: 7 pixels"));
  g_assert_true (says (f, "White bottom right, black top left"));
  g_assert_true (says (f, "The best: 1 pixel"));
  g_assert_true (says (f, "White top left, black bottom right"));
  g_assert_true (says (f, "Its choice costs 6 extra pixels."));
}

static void
test_enlarges_view_options (Fixture *f, gconstpointer puzzle)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) dialog = NULL;

  paste (f, "7\n1101\n1101\n0000\n1100\n");
  qf_test_controller_settle (f->controller);
  qf_test_click (f->sidebar, "Enlarge the Table of Choices");

  dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_assert_cmpstr (gtk_window_get_title (dialog), ==, "The 4 × 4 square at row 1, column 1");
  g_assert_nonnull (qf_test_find_text (dialog, "The framed choice costs 6 extra pixels."));
  gtk_window_destroy (dialog);
}

static void
test_rows_show_verdicts (Fixture *f, gconstpointer puzzle)
{
  g_assert_true (says (f, "4 flips"));
  g_assert_false (says (f, "4"));
  g_assert_false (says (f, "Quadflip’s answer"));

  paste (f, "0 1 1 0\n0 0 0 0\n0 0 0 0\n0 1 1 0\n");
  g_assert_true (says (f, "Quadflip’s answer"));
  g_assert_cmpint (count_labels (f->sidebar, "Shortest, but not first in order"), ==, 2);
  g_assert_true (says (f, "4 flips"));
}

static void
test_draws_blank_or_copy (Fixture *f, gconstpointer puzzle)
{
  QfEditTarget *target = qf_controller_get_target (f->controller);

  qf_test_controller_settle (f->controller);
  gtk_widget_activate_action (f->sidebar, "answer.draw", NULL);
  qf_assert_grid (qf_edit_target_get_problem (target)->cells, "0001/0001/0011/1111");

  qf_test_controller_settle (f->controller);
  gtk_widget_activate_action (f->sidebar, "answer.draw-blank", NULL);
  g_assert_true (qf_grid_is_blank (qf_edit_target_get_problem (target)->cells));
}

static void
test_method (Fixture *f, gconstpointer puzzle)
{
  g_autoptr (QfProblem) other = qf_test_problem (puzzle, "111/010/000");

  qf_test_click (f->sidebar, "Show the Method");
  g_assert_true (says (f, "Step 0 of 4"));
  qf_test_click (f->sidebar, "Previous Step");
  g_assert_true (
      says (f, "The last row comes out right, so this first row solves the board in 4 flips."));

  qf_controller_pick_cell (f->controller, (QfCell){ 0, 1 });
  qf_controller_pick_cell (f->controller, (QfCell){ 0, 2 });
  qf_controller_pick_cell (f->controller, (QfCell){ 1, 0 });
  g_assert_true (says (f, "Step 4 of 4"));
  qf_assert_grid (qf_controller_get_display_state (f->controller)->comparison->first_row, "0110");

  qf_document_edit (qf_controller_get_document (f->controller), other);
  qf_test_controller_settle (f->controller);
  g_assert_false (qf_controller_get_display_state (f->controller)->shows_method);
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *frame = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t box;

  return gtk_widget_compute_bounds (widget, frame, &box) && box.size.height > 0 &&
         box.origin.y >= 0 && box.origin.y + box.size.height <= gtk_widget_get_height (frame);
}

static void
test_shown_answer_is_in_view (Fixture *f, gconstpointer puzzle)
{
  gtk_window_set_default_size (GTK_WINDOW (f->window), 300, 400);
  gtk_window_present (GTK_WINDOW (f->window));
  for (int i = 0; i < 8; i++)
    gtk_widget_activate_action (f->sidebar, "answer.draw-blank", NULL);
  g_assert_true (says (f, "Your painting 8"));
  qf_test_wait_until (is_in_view (qf_test_find_text (f->sidebar, "Your painting 8")));

  qf_document_show_answer (qf_controller_get_document (f->controller), QF_OWN_ANSWER);
  qf_test_wait_until (is_in_view (qf_test_find_text (f->sidebar, "Closest painting")));
}

static graphene_rect_t
find_bounds (Fixture *f, GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, f->sidebar, &bounds));
  return bounds;
}

static void
show_at_height (Fixture *f, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (f->window), 300, height);
  gtk_window_present (GTK_WINDOW (f->window));
  qf_test_controller_settle (f->controller);
  qf_test_wait_for_frames (f->sidebar);
}

static void
test_seven_answers_are_in_view (Fixture *f, gconstpointer puzzle)
{
  for (int i = 0; i < 6; i++)
    paste (f, "7\n1101\n1101\n0000\n1100\n");
  show_at_height (f, 553); /* as in a window that is 600 high */
  qf_test_wait_for_frames (f->sidebar);
  g_assert_true (is_in_view (qf_test_find_text (f->sidebar, "Closest painting")));
  g_assert_true (is_in_view (qf_test_find_text (f->sidebar, "Pasted answer 6")));
  g_assert_cmpfloat (find_bounds (f, qf_test_find_text (f->sidebar, "Add Answer")).origin.y, <,
                     553);
}

static void
test_answers_give_way_and_stay_still (Fixture *f, gconstpointer puzzle)
{
  GtkWidget *row;
  float place;

  paste (f, "0 1 1 0\n0 0 0 0\n0 0 0 0\n0 1 1 0\n");
  show_at_height (f, 250);

  row = qf_test_find_text (f->sidebar, "Quadflip’s answer");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                qf_test_find_type (f->sidebar, GTK_TYPE_SCROLLED_WINDOW)),
                            G_MAXINT);
  qf_test_wait_for_frames (f->sidebar);
  place = find_bounds (f, row).origin.y;

  for (int i = 0; i < 2; i++)
    {
      GtkListBox *rows = qf_test_find_type (f->sidebar, GTK_TYPE_LIST_BOX);

      g_signal_emit_by_name (rows, "row-activated", gtk_list_box_get_row_at_index (rows, i));
      qf_test_controller_settle (f->controller);
      qf_test_wait_for_frames (f->sidebar);
      qf_test_wait_until (find_bounds (f, row).origin.y == place);
    }
}

static void
test_rename (Fixture *f, gconstpointer puzzle)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (AdwMessageDialog) dialog = NULL;

  paste (f, "1\n0001\n0001\n0011\n1111\n");
  qf_test_click (f->sidebar, "Rename Answer…");
  dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  gtk_editable_set_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)),
                         "<b>first</b>");
  qf_test_click (dialog, "Rename");
  g_assert_true (says (f, "<b>first</b>"));

  qf_document_undo (qf_controller_get_document (f->controller));
  g_assert_true (says (f, "Pasted answer"));
}

static void
test_page_keys (Fixture *f, gconstpointer puzzle)
{
  gtk_window_set_title (GTK_WINDOW (f->window), "sidebar");
  show_at_height (f, 400);
  qf_test_focus_window (f->window);
  qf_test_click (f->sidebar, "Next Step");
  qf_test_drive ("key Next Next");
  qf_test_wait_until (get_step (f) == 2);
  qf_test_drive ("key Prior");
  qf_test_wait_until (get_step (f) == 1);
}

static void
add (const char *path, const QfPuzzle *puzzle, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, puzzle, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/sidebar/headline-and-legend", &qf_slikar, test_headline_and_legend);
  add ("/sidebar/old-words-are-marked", &qf_slikar, test_old_words_are_marked);
  add ("/sidebar/copy-list", &qf_fliptile, test_copy_list);
  add ("/sidebar/copy", &qf_slikar, test_copy);
  add ("/sidebar/paste-compare-remove", &qf_fliptile, test_paste_compare_remove);
  add ("/sidebar/make-solvable-waits-for-advice", &qf_fliptile,
       test_make_solvable_waits_for_advice);
  add ("/sidebar/best-answers-go-round", &qf_fliptile, test_best_answers_go_round);
  add ("/sidebar/steps-play-by-themselves", &qf_fliptile, test_steps_play_by_themselves);
  add ("/sidebar/steps-without-animations", &qf_fliptile, test_steps_without_animations);
  add ("/sidebar/steps-price-choices", &qf_slikar, test_steps_price_view_options);
  add ("/sidebar/click-pins-choices", &qf_slikar, test_click_pins_view_options);
  add ("/sidebar/wrong-choice-beside-best", &qf_slikar, test_wrong_choice_beside_best);
  add ("/sidebar/enlarges-choices", &qf_slikar, test_enlarges_view_options);
  add ("/sidebar/rows-show-verdicts", &qf_fliptile, test_rows_show_verdicts);
  add ("/sidebar/draws-blank-or-copy", &qf_slikar, test_draws_blank_or_copy);
  add ("/sidebar/shown-answer-is-in-view", &qf_slikar, test_shown_answer_is_in_view);
  add ("/sidebar/seven-answers-are-in-view", &qf_slikar, test_seven_answers_are_in_view);
  add ("/sidebar/answers-give-way-and-stay-still", &qf_fliptile,
       test_answers_give_way_and_stay_still);
  add ("/sidebar/rename", &qf_slikar, test_rename);
  add ("/sidebar/page-keys", &qf_fliptile, test_page_keys);
  add ("/sidebar/method", &qf_fliptile, test_method);
  add ("/sidebar/game", &qf_fliptile, test_game);

  return g_test_run ();
}
