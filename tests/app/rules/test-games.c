/* Puzzles from games, entered in the whole window. */

#include "qf-canvas.h"
#include "qf-document-file.h"
#include "qf-presets.h"
#include "qf-read.h"
#include "qf-save.h"
#include "qf-settings.h"
#include "qf-side-pages.h"
#include "window-support.h"

static const QfProblem *
get_problem (Fixture *fixture)
{
  return qf_document_get_problem (get_document (fixture));
}

static void
create (Fixture *fixture, const char *preset)
{
  GtkWidget *dialog;

  activate (fixture, "win.new");
  dialog = wait_for_text ("Create");
  if (preset != NULL)
    qf_test_click (dialog, preset);
  qf_test_click (dialog, "Create");
}

static void
forget_last_choice (void)
{
  g_autoptr (GSettings) settings = qf_settings_new ();

  g_settings_reset (settings, "last-new-grid");
}

static void
test_presets (Fixture *fixture, gconstpointer data)
{
  create (fixture, "Ring");
  qf_assert_grid (get_problem (fixture)->holes, "000/010/000");

  create (fixture, "Levers and Gates");
  qf_assert_grid (get_problem (fixture)->holes, "00000/11111");
  qf_assert_grid (get_problem (fixture)->wired, "00000/11111");

  create (fixture, "Row of Cubes");
  g_assert_cmpint (get_problem (fixture)->states.count, ==, 3);
  wait_for_text ("Make all tiles the same");

  g_object_unref (open_new_file (fixture, "a.in", "2\n10\n01\n"));
  g_assert_null (qf_test_find_text (fixture->window, "Rules"));
  create (fixture, NULL);
  assert_cells (fixture, "0000");
  forget_last_choice ();
}

static void
test_remembered_nonsense (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = qf_settings_new ();

  for (int i = 0; i < QF_N_PRESETS; i++)
    {
      g_autoptr (QfProblem) problem = NULL;
      QfPresetChoice choice;

      g_settings_set (settings, "last-new-grid", "(siii)", qf_presets[i].id, -3, 99, 12);
      choice = qf_preset_choice_recall (settings);
      problem = qf_preset_choice_make (&choice);
      g_assert_nonnull (problem);
    }
  forget_last_choice ();
}

static void
paste (Fixture *fixture, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)), text);
  activate (fixture, "win.import-clipboard");
}

static void
test_symbols (Fixture *fixture, gconstpointer data)
{
  GtkWidget *dialog;

  paste (fixture, "XOX\nOOO\n");
  dialog = wait_for_text ("“X”");
  adw_combo_row_set_selected (qf_test_find_type (dialog, ADW_TYPE_COMBO_ROW), 1);
  qf_test_click (dialog, "Open");
  qf_test_wait_until (get_problem (fixture)->size.rows == 2);
  assert_cells (fixture, "010/111");
  g_assert_true (get_problem (fixture)->puzzle == &qf_fliptile);
}

static void
test_dashes_as_holes (Fixture *fixture, gconstpointer data)
{
  GtkWidget *dialog;

  paste (fixture, "-#-\n###\n");
  dialog = wait_for_text ("“#”");
  adw_combo_row_set_selected (qf_test_find_type (dialog, ADW_TYPE_COMBO_ROW), 2);
  qf_test_click (dialog, "Open");
  qf_test_wait_until (get_problem (fixture)->size.rows == 2);
  assert_cells (fixture, "010/111");
  qf_assert_grid (get_problem (fixture)->holes, "101/000");
}

static void
test_digits_keep_the_rules (Fixture *fixture, gconstpointer data)
{
  create (fixture, "Row of Cubes");
  paste (fixture, "1 2 0 1 1");
  qf_test_wait_until (get_problem (fixture)->size.columns == 5);
  g_assert_cmpint (get_problem (fixture)->rules.goal, ==, QF_GOAL_SAME);
  g_assert_cmpint (qf_grid_sum (get_problem (fixture)->cells), ==, 5);
  forget_last_choice ();
}

static void
test_document (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) board =
      open_new_file (fixture, "board.txt",
                     "quadflip-board 2\nsize 2 2\nstates 4\nreach none\nwrap no\ngoal white\n"
                     "tile-row 1 2\ntile-row - -\nwire 2,1 1,1\nwire 2,2 1,2*3\n");
  g_autoptr (GFile) folder = g_file_get_parent (board);
  g_autoptr (GFile) file = g_file_get_child (folder, "all.quadflip");
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (QfAnswer) drawn = NULL;
  const QfContents *contents;

  wait_for_text ("5 flips");
  activate (fixture, "answer.draw");
  contents = qf_document_get_contents (get_document (fixture));
  g_assert_true (qf_save (file, qf_document_file_write, contents, NULL, NULL));

  reading = qf_read_file (file, NULL, NULL);
  g_assert_true (qf_problem_equal (reading->contents->problem, contents->problem));
  drawn = qf_answer_source_read (reading->contents->answers->pdata[0], contents->problem);
  g_assert_cmpint (qf_grid_get_value (drawn->cells, (QfCell){ 1, 0 }), ==, 3);
  g_assert_cmpint (qf_grid_get_value (drawn->cells, (QfCell){ 1, 1 }), ==, 2);
}

static gboolean
shows_rules (Fixture *fixture)
{
  GtkWidget *pages = qf_test_find_type (fixture->window, QF_TYPE_SIDE_PAGES);
  GtkStackSwitcher *switcher = qf_test_find_type (pages, GTK_TYPE_STACK_SWITCHER);

  return g_str_equal (gtk_stack_get_visible_child_name (gtk_stack_switcher_get_stack (switcher)),
                      "rules");
}

static void
test_levers_lead_to_wires (Fixture *fixture, gconstpointer data)
{
  QfViewModel *view_model =
      qf_canvas_get_view_model (qf_test_find_type (fixture->window, QF_TYPE_CANVAS));
  QfCell lever = { 1, 2 };

  create (fixture, "Levers and Gates");
  wait_for_text ("1. What you flip");
  g_assert_true (shows_rules (fixture));

  activate (fixture, "edit.tool::pencil");
  wait_for_text ("Click a lever, then mark what it changes");
  g_assert_false (qf_view_model_starts_wiring_at (view_model, 0, (QfCell){ 0, 2 }));
  qf_view_model_click (view_model, 0, lever, QF_PRESS_DRAW);
  qf_view_model_click (view_model, 1, (QfCell){ 0, 4 }, QF_PRESS_DRAW);
  qf_assert_grid (qf_wires_get (get_problem (fixture)->rules.wires, lever), "00001/00000");

  activate (fixture, "edit.tool::pencil");
  wait_for_text ("Click tiles until the board looks like your game’s");
  g_assert_false (shows_rules (fixture));
  forget_last_choice ();
}

static void
test_no_wires_are_blamed (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "board.txt",
                                 "quadflip-board 2\nsize 1 2\nstates 2\nreach none\nwrap no\n"
                                 "goal white\ntile-row 1 0\n"));
  activate (fixture, "edit.tool::pencil");
  wait_for_text ("No flip changes a tile yet. Add wires first.");
  g_assert_null (qf_test_find_text (fixture->window, "Tiles that may be wrong"));
}

static void
test_colours_are_no_rule (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("10/01");
  QfRules rules = { .states = { 2, TRUE, { 0x101010, 0x4a7ab0 } } };
  g_autoptr (QfProblem) coloured = qf_problem_new (&qf_fliptile, cells, &rules, NULL);

  create (fixture, "Ring");
  wait_for_text ("Lights Out · Other rules");
  qf_document_edit (get_document (fixture), coloured);
  wait_for_text ("Lights Out (Fliptile)");
  forget_last_choice ();
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);

  window_tests_add ("/games/presets", test_presets);
  window_tests_add ("/games/remembered-nonsense", test_remembered_nonsense);
  window_tests_add ("/games/symbols", test_symbols);
  window_tests_add ("/games/dashes-as-holes", test_dashes_as_holes);
  window_tests_add ("/games/digits-keep-the-rules", test_digits_keep_the_rules);
  window_tests_add ("/games/document", test_document);
  window_tests_add ("/games/levers-lead-to-wires", test_levers_lead_to_wires);
  window_tests_add ("/games/no-wires-are-blamed", test_no_wires_are_blamed);
  window_tests_add ("/games/colours-are-no-rule", test_colours_are_no_rule);
  return g_test_run ();
}
