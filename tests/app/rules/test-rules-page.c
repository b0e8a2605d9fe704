#include "qf-reach-pad.h"
#include "qf-reach.h"
#include "qf-rules-page.h"
#include "qf-test-controller.h"
#include "qf-test-widgets.h"

#define RESET "Reset to Plain Rules"

typedef struct
{
  QfDocument *document;
  QfController *controller;
  QfRulesPage *panel;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *self, gconstpointer board)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, board);

  self->document = qf_document_new (problem, NULL);
  self->panel = g_object_new (QF_TYPE_RULES_PAGE, NULL);
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", self->panel, NULL);
  self->controller = qf_controller_new (self->document);
  qf_section_set_controller (QF_SECTION (self->panel), self->controller);
  gtk_expander_set_expanded (qf_test_find_type (self->panel, GTK_TYPE_EXPANDER), TRUE);
}

/* The document may change after its panel has gone. */
static void
tear_down (Fixture *self, gconstpointer board)
{
  gtk_window_destroy (self->window);
  qf_document_undo (self->document);
  g_object_unref (self->controller);
  g_object_unref (self->document);
}

static const QfRules *
get_rules (Fixture *self)
{
  return &qf_document_get_problem (self->document)->rules;
}

static void
load (Fixture *self, QfSize size, const QfRules *rules)
{
  g_autoptr (QfGrid) cells = qf_grid_new (size);
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, rules, NULL);

  g_set_object (&self->document, qf_test_controller_open (self->controller, problem));
}

static GtkToggleButton *
find_toggle (Fixture *self, const char *text)
{
  return GTK_TOGGLE_BUTTON (
      gtk_widget_get_ancestor (qf_test_find_text (self->panel, text), GTK_TYPE_TOGGLE_BUTTON));
}

static GtkToggleButton *
find_on_pad (Fixture *self, int down, int across)
{
  GtkGrid *pad = qf_test_find_type (self->panel, QF_TYPE_REACH_PAD);

  return GTK_TOGGLE_BUTTON (gtk_grid_get_child_at (pad, 3 + across, 3 + down));
}

static void
draw (Fixture *self, int down, int across, const char *expected)
{
  g_autofree char *reach = NULL;

  g_signal_emit_by_name (find_on_pad (self, down, across), "clicked");
  reach = qf_reach_to_string (get_rules (self));
  g_assert_cmpstr (reach, ==, expected);
}

static void
test_each_change_is_one_step (Fixture *self, gconstpointer board)
{
  GtkSwitch *wrap = qf_test_find_type (self->panel, GTK_TYPE_SWITCH);

  qf_test_click (self->panel, "Knight");
  qf_test_click (self->panel, "Knight");
  qf_test_click (self->panel, "All Black");
  gtk_switch_set_active (wrap, TRUE);
  g_assert_true (
      qf_rules_equal (get_rules (self),
                      &(QfRules){ .reach = QF_REACH_KNIGHT, .wrap = TRUE, .goal = QF_GOAL_BLACK }));
  g_assert_true (gtk_toggle_button_get_active (find_on_pad (self, 1, -2)));
  g_assert_cmpuint (qf_document_get_depth (self->document), ==, 3);

  for (int i = 0; i < 3; i++)
    qf_document_undo (self->document);
  g_assert_true (qf_rules_is_plain (get_rules (self)));
  g_assert_true (qf_document_can_redo (self->document));
  g_assert_false (gtk_switch_get_active (wrap));
  g_assert_true (gtk_toggle_button_get_active (find_toggle (self, "Plus")));
  g_assert_true (gtk_toggle_button_get_active (find_toggle (self, "All White")));
  g_assert_false (gtk_toggle_button_get_active (find_on_pad (self, 1, -2)));
}

static void
test_drawn_reach (Fixture *self, gconstpointer board)
{
  draw (self, 0, 2, "00100/01111/00100");
  g_assert_false (gtk_toggle_button_get_active (find_toggle (self, "Plus")));
  draw (self, -1, 0, "00000/01111/00100");
  draw (self, 0, 2, "000/111/010");
  draw (self, -1, 0, "plus");
  g_assert_cmpuint (qf_document_get_depth (self->document), ==, 4);
}

static void
test_reach_beyond_the_pad (Fixture *self, gconstpointer board)
{
  g_autoptr (QfGrid) far = qf_test_grid ("100010000");

  load (self, (QfSize){ 9, 9 }, &(QfRules){ .reach = QF_REACH_DRAWN, .drawn_reach = far });
  g_assert_nonnull (qf_test_find_text (self->panel, "This flip also turns tiles beyond the grid."));
  draw (self, 0, 1, "100011000");
}

static void
test_goal_and_reset (Fixture *self, gconstpointer board)
{
  qf_test_click (self->panel, "All Black");
  qf_test_click (self->panel, "Picture");
  qf_assert_grid (get_rules (self)->drawn_goal, "111/101/111");

  qf_test_click (self->panel, RESET);
  g_assert_true (qf_rules_is_plain (get_rules (self)));
  qf_assert_grid (qf_document_get_problem (self->document)->cells, "100/000/001");
  g_assert_false (gtk_widget_is_sensitive (qf_test_find_text (self->panel, RESET)));
}

static void
test_states (Fixture *self, gconstpointer board)
{
  GtkSpinButton *states = qf_test_find_type (self->panel, GTK_TYPE_SPIN_BUTTON);

  gtk_spin_button_set_value (states, 4);
  qf_test_click (self->panel, "All 3");
  qf_test_click (self->panel, "Picture");
  g_assert_cmpint (qf_grid_sum (get_rules (self)->drawn_goal), ==, 12);

  gtk_spin_button_set_value (states, 3);
  g_assert_cmpint (qf_grid_sum (get_rules (self)->drawn_goal), ==, 8);
  qf_document_undo (self->document);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (states), ==, 4);
  g_assert_cmpint (qf_grid_sum (get_rules (self)->drawn_goal), ==, 12);
  g_assert_true (qf_document_can_redo (self->document));

  load (self, (QfSize){ 33, 1 }, NULL);
  g_assert_false (gtk_widget_is_sensitive (GTK_WIDGET (states)));
}

static void
test_states_barred_while_typing (Fixture *self, gconstpointer board)
{
  GtkWidget *text = qf_test_find_type (self->panel, GTK_TYPE_TEXT);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  const QfSize too_large[] = { { 33, 1 }, { 65, 1 } };

  gtk_widget_add_controller (text, focus);
  for (gsize i = 0; i < G_N_ELEMENTS (too_large); i++)
    {
      load (self, (QfSize){ 2, 2 }, NULL);
      gtk_widget_grab_focus (text);
      gtk_editable_set_text (GTK_EDITABLE (text), "5");
      g_assert_true (gtk_event_controller_focus_is_focus (GTK_EVENT_CONTROLLER_FOCUS (focus)));

      load (self, too_large[i], NULL);
      g_assert_false (gtk_event_controller_focus_is_focus (GTK_EVENT_CONTROLLER_FOCUS (focus)));
      g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (text)), ==, "2");
    }
}

static void
test_large_board_says_why (Fixture *self, gconstpointer board)
{
  const char *reason = "A board with holes or other rules can be at most 64 × 64, not 3 × 65";

  load (self, (QfSize){ 3, 65 }, NULL);
  g_assert_nonnull (qf_test_find_text (self->panel, reason));
  g_assert_false (gtk_widget_is_sensitive (qf_test_find_text (self->panel, "Knight")));

  load (self, (QfSize){ 64, 64 }, NULL);
  g_assert_null (qf_test_find_text (self->panel, reason));
  g_assert_true (gtk_widget_is_sensitive (qf_test_find_text (self->panel, "Knight")));
}

static void
test_pad_by_keyboard (Fixture *self, gconstpointer board)
{
  GtkWidget *window = GTK_WIDGET (self->window);

  gtk_window_present (self->window);
  qf_test_wait_until (gtk_widget_get_width (GTK_WIDGET (self->panel)) > 0);
  gtk_widget_grab_focus (qf_test_find_type (self->panel, GTK_TYPE_EXPANDER));

  gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (find_on_pad (self, 0, 0))));
  gtk_widget_child_focus (window, GTK_DIR_RIGHT);
  gtk_widget_child_focus (window, GTK_DIR_UP);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (find_on_pad (self, -1, 1))));
  gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_widget_is_ancestor (qf_test_find_text (self->panel, RESET),
                                         gtk_window_get_focus (self->window)));
}

static void
add (const char *path, const char *board, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, board, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/rules-page/each-change-is-one-step", "10/01", test_each_change_is_one_step);
  add ("/rules-page/drawn-reach", "10/01", test_drawn_reach);
  add ("/rules-page/reach-beyond-the-pad", "0", test_reach_beyond_the_pad);
  add ("/rules-page/goal-and-reset", "100/0-0/001", test_goal_and_reset);
  add ("/rules-page/states", "10/01", test_states);
  add ("/rules-page/states-barred-while-typing", "0", test_states_barred_while_typing);
  add ("/rules-page/large-board-says-why", "0", test_large_board_says_why);
  add ("/rules-page/pad-by-keyboard", "0-", test_pad_by_keyboard);
  return g_test_run ();
}
