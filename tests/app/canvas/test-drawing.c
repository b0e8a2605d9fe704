/* Drawing, playing and the clipboard, through the real workspace. */

#include "qf-resize-dialog.h"
#include "qf-toolbar.h"
#include "workspace-support.h"

/* Arrows as < > ^ v, Space as a full stop and Escape as x. Shift is held between brackets.
 * Digits are themselves. */
static void
type (Desk *desk, const char *keys)
{
  static const char symbols[] = "<>^v.x";
  static const guint keyvals[] = { GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up,
                                   GDK_KEY_Down, GDK_KEY_space, GDK_KEY_Escape };
  GdkModifierType modifiers = 0;

  for (const char *key = keys; *key != '\0'; key++)
    if (*key == '(')
      {
        if (qf_editor_is_pressed (qf_view_model_get_editor (desk->view_model)))
          desk_press (desk, GDK_KEY_Shift_L, 0);
        modifiers = GDK_SHIFT_MASK;
      }
    else if (*key == ')')
      {
        modifiers = 0;
        desk_release (desk, GDK_KEY_Shift_L);
      }
    else
      {
        guint keyval =
            g_ascii_isdigit (*key) ? (guint) *key : keyvals[strchr (symbols, *key) - symbols];

        desk_press (desk, keyval, modifiers);
        desk_release (desk, keyval);
      }
}

static void
test_keyboard (Desk *desk, gconstpointer data)
{
  static const struct
  {
    const char *tool, *keys, *cells;
    guint steps;
  } cases[] = {
    { "edit.tool::pencil", ".>v.<<<^^^.", "0000/0100/0000/0000", 3 },
    { "edit.tool::pencil", "(>>v)v", "1110/0010/0000/0000", 1 },
    { "edit.tool::line", ".>>>vvv.<", "1000/0100/0010/0001", 1 },
    { "edit.tool::line", ".>>x>", "0000/0000/0000/0000", 0 },
    { "edit.tool::line", ".>>>.(.)<.", "1100/0000/0000/0000", 2 },
    { "edit.tool::rectangle", ">(>>vv)", "0111/0101/0111/0000", 1 },
    { "edit.tool::ellipse", ".>>>vvv.", "0110/1001/1001/0110", 1 },
    { "edit.tool::filled-rectangle", ".>(>.)", "1110/1110/1110/0000", 1 },
    { "edit.tool::fill", ".", "1111/1111/1111/1111", 1 },
    { "edit.tool::line", "101101<0", "1011/0000/0000/0000", 5 },
    { "edit.tool::pencil", "vvv>>1110", "0000/0000/0000/0010", 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      desk_open (desk, &qf_slikar, "0000/0000/0000/0000");
      desk_do (desk, cases[i].tool);
      type (desk, cases[i].keys);
      qf_assert_grid (desk_get_problem (desk)->cells, cases[i].cells);
      g_assert_cmpuint (qf_document_get_depth (desk->document), ==, cases[i].steps);
    }
}

static void
test_keyboard_selection (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_slikar, "1100/1000/0000/0001");
  qf_test_click (desk->workspace, "Select (S)");
  type (desk, "(>v)");
  g_assert_true (desk_says (desk, "2 × 2 selected"));
  type (desk, ">>vv^x");
  qf_assert_grid (desk_get_problem (desk)->cells, "0000/0011/0010/0001");
  g_assert_true (desk_says (desk, "4 × 4"));

  desk_do (desk, "edit.undo");
  qf_assert_grid (desk_get_problem (desk)->cells, "0000/0000/0011/0010");
  desk_do (desk, "edit.redo");
  qf_assert_grid (desk_get_problem (desk)->cells, "0000/0011/0010/0001");
}

static void
test_brush_and_best_position (Desk *desk, gconstpointer data)
{
  desk_do (desk, "edit.symmetry::both");
  type (desk, "(>v)");
  desk_do (desk, "edit.swap-ink");
  type (desk, "^(<v)");
  qf_assert_grid (desk_get_problem (desk)->cells, "0000/0110/0110/0000");

  desk_do (desk, "edit.best-position");
  qf_test_wait_until (qf_grid_get (desk_get_problem (desk)->cells, (QfCell){ 0, 0 }));
  qf_assert_grid (desk_get_problem (desk)->cells, "1100/1100/0000/0000");
}

static void
test_held_space_acts_once (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_slikar, "00/00");
  for (int i = 0; i < 4; i++)
    desk_press (desk, GDK_KEY_space, 0);
  qf_assert_grid (desk_get_problem (desk)->cells, "10/00");

  desk_release (desk, GDK_KEY_space);
  desk_press (desk, GDK_KEY_space, 0);
  qf_assert_grid (desk_get_problem (desk)->cells, "00/00");
}

static void
test_held_arrow_is_one_step (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_slikar, "1000/0100/0000/0000");
  desk_do (desk, "edit.select-all");
  for (int i = 0; i < 6; i++)
    desk_press (desk, GDK_KEY_Right, 0);
  desk_press (desk, GDK_KEY_Left, 0);
  desk_release (desk, GDK_KEY_Left);
  qf_assert_grid (desk_get_problem (desk)->cells, "0010/0001/0000/0000");

  desk_do (desk, "edit.undo");
  qf_assert_grid (desk_get_problem (desk)->cells, "1000/0100/0000/0000");
}

static void
test_play (Desk *desk, gconstpointer data)
{
  g_assert_false (desk_says (desk, "Play"));
  desk_open (desk, &qf_fliptile, "010/111/011");
  desk_do (desk, "edit.tool::line");
  desk_do (desk, "edit.tool::pencil");
  g_assert_true (desk_says (desk, "Pencil (P)"));
  qf_test_click (desk->workspace, "Play");
  g_assert_false (desk_says (desk, "Pencil (P)"));
  g_assert_cmpint (qf_view_model_get_n_panes (desk->view_model), ==, 1);

  type (desk, ">v.");
  desk_settle (desk);
  desk_do (desk, "edit.invert");
  qf_assert_grid (qf_view_model_get_pane (desk->view_model, 0)->diagram->cells, "000/000/001");
  qf_assert_grid (desk_get_problem (desk)->cells, "010/111/011");
  desk_do (desk, "edit.undo");
  qf_assert_grid (qf_view_model_get_pane (desk->view_model, 0)->diagram->cells, "010/111/011");

  desk_do (desk, "edit.play");
  type (desk, ".");
  qf_assert_grid (desk_get_problem (desk)->cells, "010/101/011");
}

static void
test_small_board_offers_tools (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_fliptile, "000/000");
  g_assert_false (desk_says (desk, "Pencil (P)"));
  gtk_widget_activate_action (qf_test_find_type (desk->workspace, QF_TYPE_TOOLBAR),
                              "toolbar.show-tools", NULL);
  g_assert_true (desk_says (desk, "Pencil (P)"));

  desk_open (desk, &qf_fliptile, "000/000");
  g_assert_false (desk_says (desk, "Pencil (P)"));
}

/* Holes are not mirrored, so the key would turn symmetry on with nothing to show for it. */
static void
test_no_symmetry_for_holes (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_fliptile, "000/000");
  desk_do (desk, "edit.tool::hole");
  desk_do (desk, "edit.next-symmetry");
  desk_do (desk, "edit.tool::pencil");
  type (desk, ".");
  qf_assert_grid (desk_get_problem (desk)->cells, "100/000");
}

static void
test_holes (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_fliptile, "000/000");
  desk_do (desk, "edit.tool::hole");
  type (desk, ">(v)");
  qf_assert_grid (desk_get_problem (desk)->holes, "010/010");
  g_assert_true (desk_says (desk, "Row 2, column 2: a hole"));

  type (desk, "<^11");
  qf_assert_grid (desk_get_problem (desk)->cells, "101/000");
  type (desk, "^00>");

  desk_do (desk, "edit.tool::fill");
  type (desk, ".<.");
  qf_assert_grid (desk_get_problem (desk)->cells, "100/100");

  desk_do (desk, "edit.tool::hole");
  type (desk, ">(^)");
  g_assert_null (desk_get_problem (desk)->holes);

  /* The tool goes with the puzzle that takes it. */
  desk_open (desk, &qf_slikar, "00/00");
  type (desk, ".");
  qf_assert_grid (desk_get_problem (desk)->cells, "10/00");
}

static void
open_cubes (Desk *desk, QfReach reach)
{
  g_autoptr (QfGrid) blank = qf_test_grid ("000/000");
  g_autoptr (QfGrid) holes = qf_test_grid ("000/111");

  desk_open_grid (desk, &qf_fliptile, blank,
                  &(QfRules){ .reach = reach, .holes = holes, .states.count = 3 });
}

static void
assert_first_row (const QfGrid *grid, const char *digits)
{
  for (int i = 0; digits[i] != '\0'; i++)
    g_assert_cmpint (qf_grid_get_value (grid, (QfCell){ 0, i }), ==, digits[i] - '0');
}

static void
test_states (Desk *desk, gconstpointer data)
{
  open_cubes (desk, QF_REACH_PLUS);
  type (desk, ".>..>...");
  assert_first_row (desk_get_problem (desk)->cells, "120");
  type (desk, "<<20");
  assert_first_row (desk_get_problem (desk)->cells, "200");
  desk_do (desk, "edit.invert");
  assert_first_row (desk_get_problem (desk)->cells, "022");
  desk_do (desk, "edit.undo");
  assert_first_row (desk_get_problem (desk)->cells, "200");
  type (desk, "<<");
  g_assert_true (desk_says (desk, "Row 1, column 1: state 2"));
}

static void
assert_reach (Desk *desk, QfCell cell, const char *digits)
{
  g_autoptr (QfGrid) reached = qf_fliptile.move (desk_get_problem (desk), cell);

  assert_first_row (reached, digits);
}

static void
test_wires (Desk *desk, gconstpointer data)
{
  open_cubes (desk, QF_REACH_NONE);
  desk_do (desk, "edit.tool::wire");
  type (desk, "v>.^..>.");
  assert_reach (desk, (QfCell){ 1, 1 }, "021");
  type (desk, "<");
  g_assert_true (desk_says (desk, "Row 1, column 2: state 0 · Changed by the chosen flip × 2"));

  desk_press (desk, GDK_KEY_Return, 0);
  desk_release (desk, GDK_KEY_Return);
  type (desk, "<.");
  assert_reach (desk, (QfCell){ 0, 1 }, "100");
  desk_do (desk, "edit.undo");
  assert_reach (desk, (QfCell){ 0, 1 }, "000");

  type (desk, "v>");
  g_assert_true (desk_says (desk, "Row 2, column 2: a lever"));
  desk_press (desk, GDK_KEY_Return, GDK_SHIFT_MASK);
  g_assert_null (desk_get_problem (desk)->wired);

  qf_test_click (desk->workspace, "Done");
  type (desk, "^.");
  assert_first_row (desk_get_problem (desk)->cells, "010");
}

static void
test_goal (Desk *desk, gconstpointer data)
{
  g_autoptr (QfGrid) blank = qf_test_grid ("00/00");
  g_autoptr (QfProblem) with_goal = qf_problem_new (
      &qf_fliptile, blank, &(QfRules){ .goal = QF_GOAL_DRAWN, .drawn_goal = blank }, NULL);

  desk_open (desk, &qf_fliptile, "00/00");
  g_assert_false (desk_says (desk, "Goal"));
  qf_document_edit (desk->document, with_goal);
  qf_test_click (desk->workspace, "Goal");
  type (desk, ">.");
  qf_assert_grid (desk_get_problem (desk)->drawn_goal, "01/00");
  qf_assert_grid (desk_get_problem (desk)->cells, "00/00");

  desk_do (desk, "edit.play");
  qf_assert_grid (qf_view_model_get_pane (desk->view_model, 1)->diagram->cells, "01/00");
  desk_do (desk, "edit.play");

  qf_test_click (desk->workspace, "Goal");
  desk_do (desk, "edit.undo");
  desk_do (desk, "edit.undo");
  type (desk, ".");
  qf_assert_grid (desk_get_problem (desk)->cells, "01/00");
}

static void
test_answer (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_fliptile, "110/100");
  qf_controller_draw_answer (desk->controller, FALSE, NULL);
  type (desk, ">.");
  desk_settle (desk);
  qf_assert_grid (qf_controller_get_display_state (desk->controller)->comparison->answer->cells,
                  "110/000");
  qf_assert_grid (desk_get_problem (desk)->cells, "110/100");

  qf_test_click (desk->workspace, "Done");
  g_assert_cmpint (qf_controller_get_mode (desk->controller), ==, QF_MODE_DRAW);
  g_assert_false (desk_says (desk, "Done"));
}

static void
test_resize (Desk *desk, gconstpointer data)
{
  QfEditor *editor = qf_view_model_get_editor (desk->view_model);
  GtkWidget *dialog;

  desk_open (desk, &qf_slikar, "10/01");
  dialog = GTK_WIDGET (qf_resize_dialog_new (GTK_WINDOW (desk->window), editor));
  gtk_window_present (GTK_WINDOW (dialog));
  adw_combo_row_set_selected (qf_test_find_type (dialog, ADW_TYPE_COMBO_ROW), 2);
  adw_action_row_activate (ADW_ACTION_ROW (
      gtk_widget_get_ancestor (qf_test_find_text (dialog, "Scale"), ADW_TYPE_ACTION_ROW)));
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), "resize");
  gtk_window_destroy (GTK_WINDOW (dialog));
  qf_assert_grid (desk_get_problem (desk)->cells, "1100/1100/0011/0011");
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
assert_clipboard (Desk *desk, const char *expected)
{
  g_autofree char *text = NULL;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (desk->window), NULL, text_read_cb,
                                 &text);
  qf_test_wait_until (text != NULL);
  g_assert_cmpstr (text, ==, expected);
}

/* In digits, the column that is cut here would be a whole picture of side 1. */
static void
test_cut_and_paste (Desk *desk, gconstpointer data)
{
  desk_open (desk, &qf_slikar, "10/00");
  desk_do (desk, "edit.copy");
  assert_clipboard (desk, "2\n10\n00\n");

  desk_do (desk, "edit.tool::select");
  type (desk, "(v)");
  desk_do (desk, "edit.cut");
  assert_clipboard (desk, "#\n.\n");
  qf_assert_grid (desk_get_problem (desk)->cells, "00/00");

  desk_point (desk, (QfCell){ 0, 1 });
  desk_do (desk, "edit.paste");
  qf_test_wait_until (desk_says (desk, "2 × 1 selected"));
  qf_assert_grid (desk_get_problem (desk)->cells, "01/00");
}

static void
test_paste_floats (Desk *desk, gconstpointer data)
{
  g_autoptr (QfGrid) block = qf_test_grid ("011/010");
  g_autoptr (QfGrid) row = qf_test_grid ("101");
  g_autoptr (QfGrid) too_wide = qf_test_grid ("10101");

  g_assert_true (qf_workspace_paste_cells (QF_WORKSPACE (desk->workspace), block));
  qf_test_wait_until (desk_says (desk, "2 × 3 selected"));
  qf_assert_grid (desk_get_problem (desk)->cells, "0110/0100/0000/0000");

  desk_point (desk, (QfCell){ 3, 3 });
  g_assert_true (qf_workspace_paste_cells (QF_WORKSPACE (desk->workspace), row));
  qf_test_wait_until (desk_says (desk, "1 × 3 selected"));
  qf_assert_grid (desk_get_problem (desk)->cells, "0110/0100/0000/0101");

  g_assert_false (qf_workspace_paste_cells (QF_WORKSPACE (desk->workspace), too_wide));
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  desk_add_test ("/workspace/paste-floats", test_paste_floats);
  desk_add_test ("/workspace/cut-and-paste", test_cut_and_paste);
  desk_add_test ("/workspace/keyboard", test_keyboard);
  desk_add_test ("/workspace/keyboard-selection", test_keyboard_selection);
  desk_add_test ("/workspace/brush-and-best-position", test_brush_and_best_position);
  desk_add_test ("/workspace/held-space-acts-once", test_held_space_acts_once);
  desk_add_test ("/workspace/held-arrow-is-one-step", test_held_arrow_is_one_step);
  desk_add_test ("/workspace/play", test_play);
  desk_add_test ("/workspace/small-board-offers-tools", test_small_board_offers_tools);
  desk_add_test ("/workspace/no-symmetry-for-holes", test_no_symmetry_for_holes);
  desk_add_test ("/workspace/holes", test_holes);
  desk_add_test ("/workspace/states", test_states);
  desk_add_test ("/workspace/wires", test_wires);
  desk_add_test ("/workspace/goal", test_goal);
  desk_add_test ("/workspace/answer", test_answer);
  desk_add_test ("/workspace/resize", test_resize);

  return g_test_run ();
}
