/* No way of leaving a document loses its answers, or its rules, unasked. */

#include "qf-sidebar.h"
#include "qf-test-controller.h"
#include "window-support.h"

#define PICTURE "4\n0001\n0001\n0011\n1110\n"

static const QfContents *
get_contents (Fixture *fixture)
{
  return qf_document_get_contents (get_document (fixture));
}

static void
draw_answer (Fixture *fixture, const char *rows)
{
  QfController *controller = qf_window_get_controller (fixture->window);
  QfEditTarget *target = qf_controller_get_target (controller);
  g_autoptr (QfProblem) drawn = qf_test_problem (&qf_slikar, rows);

  qf_controller_draw_answer (controller, TRUE, NULL);
  qf_edit_target_draft (target, drawn);
  qf_edit_target_commit (target);
}

static void
paste (Fixture *fixture, const char *action, const char *text)
{
  g_autoptr (QfContents) before = qf_contents_ref (get_contents (fixture));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)), text);
  activate (fixture, action);
  qf_test_wait_until (get_contents (fixture) != before);
}

static void
drop_on_sidebar (Fixture *fixture, const GValue *value)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (qf_test_find_type (fixture->window, QF_TYPE_SIDEBAR));
  gboolean taken = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

static void
drop_file (Fixture *fixture, GFile *file)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), &(GSList){ file });
  drop_on_sidebar (fixture, &value);
}

static void
test_sidebar_drops (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) input = qf_test_file ("a.in", PICTURE);
  g_auto (GValue) text = G_VALUE_INIT;

  drop_file (fixture, input);
  qf_test_wait_until (qf_document_get_origin (get_document (fixture))->file == input);

  g_value_set_string (g_value_init (&text, G_TYPE_STRING), "not an answer");
  drop_on_sidebar (fixture, &text);
  wait_for_text ("Wrong format");
}

/* All that the window says of the comparison. */
static char *
describe (Fixture *fixture)
{
  QfController *controller = qf_window_get_controller (fixture->window);
  GString *text = g_string_new (NULL);
  const QfDisplayState *shown;

  qf_test_controller_settle (controller);
  shown = qf_controller_get_display_state (controller);
  g_string_printf (text, "%s over %s: %s", shown->comparison->answer_name,
                   shown->comparison->reference_name, shown->scene->headline);
  for (guint i = 0; i < shown->contents->answers->len; i++)
    {
      const QfAnswerSource *answer = shown->contents->answers->pdata[i];

      g_string_append_printf (text, "; %s: %s", answer->name,
                              qf_display_state_get_verdict (shown, answer->id)->sentence);
    }
  return g_string_free (text, FALSE);
}

static void
test_lesson_moves (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) output = qf_test_file ("pupil.out", "2\n0001\n0001\n0011\n1111\n");
  g_autoptr (GFile) lesson = qf_test_file ("lesson.quadflip", NULL);
  g_autoptr (GFile) moved = qf_test_file ("moved.quadflip", NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_object_unref (open_new_file (fixture, "a.in", PICTURE));
  draw_answer (fixture, "1001/0001/0011/1111");
  paste (fixture, "answer.paste", "1 0001 0001 0011 1111");
  drop_file (fixture, output);
  qf_test_wait_until (get_contents (fixture)->answers->len == 3);
  qf_document_compare_with (get_document (fixture),
                            ((QfAnswerSource *) get_contents (fixture)->answers->pdata[0])->id);
  before = describe (fixture);
  g_assert_true (g_str_has_prefix (before, "pupil.out over Your painting"));

  qf_saver_save_as (qf_window_get_saver (fixture->window), lesson);
  qf_test_wait_until (!qf_document_is_modified (get_document (fixture)));
  g_assert_true (g_file_move (lesson, moved, 0, NULL, NULL, NULL, NULL));
  g_assert_true (g_file_delete (output, NULL, NULL));

  g_object_unref (open_new_file (fixture, "moved.quadflip", NULL));
  after = describe (fixture);
  g_assert_cmpstr (after, ==, before);
  g_assert_false (qf_document_is_modified (get_document (fixture)));
}

static void
test_leaving_asks (Fixture *fixture, gconstpointer action)
{
  g_object_unref (open_new_file (fixture, "a.in", PICTURE));
  draw_answer (fixture, "1000/0000/0000/0000");
  activate (fixture, action);
  answer ("Save Changes?", "Cancel");
  g_assert_cmpuint (get_contents (fixture)->answers->len, ==, 1);
}

static void
test_grid_only (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = open_new_file (fixture, "a.in", "2\n00\n00\n");

  edit_cells (fixture, "10/01");
  draw_answer (fixture, "10/00");
  activate (fixture, "win.save");
  answer ("“a.in” can hold only the grid. This answer would be left out:\n\nYour painting",
          "Save Grid Only");
  activate (fixture, "win.close");
  answer ("Save Changes?", "Save");
  qf_test_assert_file (file, "2\n10\n01\n");

  answer ("Save the Answers Too?", "Save Grid Only");
  qf_test_wait_until (fixture->window == NULL);
}

static void
test_grid_only_is_no_consent (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfProblem) other = qf_test_problem (&qf_slikar, "0");

  g_object_unref (open_new_file (fixture, "a.in", "2\n00\n00\n"));
  draw_answer (fixture, "10/00");
  activate (fixture, "win.save");
  qf_opener_open_problem (qf_window_get_opener (fixture->window), other, NULL);
  answer ("Save the Answers Too?", "Save Grid Only");
  answer ("Save Changes?", "Cancel");
  g_assert_cmpuint (get_contents (fixture)->answers->len, ==, 1);
}

static void
test_visit_keeps_the_document (Fixture *fixture, gconstpointer data)
{
  QfOpener *opener = qf_window_get_opener (fixture->window);
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "0");
  g_autoptr (QfDocument) visited = qf_document_new (problem, "test");
  QfDocument *own;

  g_object_unref (open_new_file (fixture, "a.in", PICTURE));
  draw_answer (fixture, "1000/0000/0000/0000");
  own = get_document (fixture);
  qf_opener_visit (opener, visited);
  g_assert_true (get_document (fixture) == visited);

  edit_cells (fixture, "1");
  qf_opener_visit (opener, NULL);
  answer ("“test” has changes that will be lost unless they are saved.", "Cancel");

  activate (fixture, "win.close");
  answer ("“test” has changes that will be lost unless they are saved.", "Discard");
  answer ("“a.in” has changes that will be lost unless they are saved.", "Cancel");
  g_assert_true (get_document (fixture) == own);
  g_assert_cmpuint (qf_document_get_depth (own), ==, 2);
}

static void
test_paste_spares_answers (Fixture *fixture, gconstpointer text)
{
  g_object_unref (open_new_file (fixture, "a.in", PICTURE));
  draw_answer (fixture, "0011/0011/0000/0000");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)), text);
  activate (fixture, "win.import-clipboard");
  answer ("“a.in” has changes that will be lost unless they are saved.", "Discard");

  assert_cells (fixture, "10/01");
  g_assert_cmpuint (get_contents (fixture)->answers->len, ==, 0);
}

static void
test_paste_spares_file (Fixture *fixture, gconstpointer data)
{
  g_object_unref (open_new_file (fixture, "a.in", PICTURE));
  paste (fixture, "edit.paste", "1 2\n1 0\n");
  assert_cells (fixture, "10");
  g_assert_null (qf_document_get_origin (get_document (fixture))->file);
}

static void
open_board (Fixture *fixture, const char *last_tile)
{
  g_autofree char *text = g_strconcat ("quadflip-board 1\nsize 1 2\nreach square\nwrap no\n"
                                       "goal black\ntile-row 0 ",
                                       last_tile, NULL);

  g_object_unref (open_new_file (fixture, "board.txt", text));
}

static void
assert_rules_kept (Fixture *fixture)
{
  const QfRules *rules = &get_contents (fixture)->problem->rules;

  g_assert_cmpint (rules->reach, ==, QF_REACH_SQUARE);
  g_assert_cmpint (rules->goal, ==, QF_GOAL_BLACK);
}

static void
test_paste_keeps_rules (Fixture *fixture, gconstpointer text)
{
  open_board (fixture, "0");
  paste (fixture, "edit.paste", text);
  assert_cells (fixture, "101/010");
  assert_rules_kept (fixture);
}

static void
test_picture_keeps_rules (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "0");
  g_object_unref (open_new_file (fixture, "next.pbm", "P1 3 2 101 010"));
  assert_rules_kept (fixture);

  activate (fixture, "edit.undo");
  g_assert_true (qf_problem_is_plain (get_contents (fixture)->problem));
}

static void
test_lost_rules_are_told (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "-");
  paste (fixture, "edit.paste", "2 3\n1 0 1\n0 1 0\n");
  wait_for_text ("The rules were not kept. The holes, wires or goal of a 1 × 2 board do not fit "
                 "one of 2 × 3");
}

static void
test_other_rules_are_told (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "0");
  g_object_unref (open_new_file (fixture, "judge.in", "1 1\n1\n"));
  wait_for_text ("This grid has the contest’s rules, not those of the last board");
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/answers/sidebar-drops", test_sidebar_drops);
  window_tests_add ("/answers/lesson-moves", test_lesson_moves);
  window_tests_add_data ("/answers/close-asks", "win.close", test_leaving_asks);
  window_tests_add_data ("/answers/quit-asks", "app.quit", test_leaving_asks);
  window_tests_add_data ("/answers/open-asks", "win.open-example::cat.in", test_leaving_asks);
  window_tests_add ("/answers/grid-only", test_grid_only);
  window_tests_add ("/answers/grid-only-is-no-consent", test_grid_only_is_no_consent);
  window_tests_add ("/answers/visit-keeps-the-document", test_visit_keeps_the_document);
  window_tests_add_data ("/answers/spared-by-other-size", "2\n10\n01\n", test_paste_spares_answers);
  window_tests_add_data ("/answers/spared-by-other-puzzle", "2 2\n1 0\n0 1\n",
                         test_paste_spares_answers);
  window_tests_add ("/answers/paste-spares-file", test_paste_spares_file);
  window_tests_add_data ("/rules/kept-by-rows", "101\n010\n", test_paste_keeps_rules);
  window_tests_add_data ("/rules/kept-by-input", "2 3\n1 0 1\n0 1 0\n", test_paste_keeps_rules);
  window_tests_add ("/rules/kept-by-picture", test_picture_keeps_rules);
  window_tests_add ("/rules/loss-is-told", test_lost_rules_are_told);
  window_tests_add ("/rules/others-are-told", test_other_rules_are_told);
  return g_test_run ();
}
