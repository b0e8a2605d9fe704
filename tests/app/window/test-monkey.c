#include "census.h"
#include "monkey-hands.h"
#include "qf-canvas.h"
#include "qf-review.h"
#include "window-support.h"

/* Random steps through the real window, which never wait for a job. Any warning is fatal, and under
 * the sanitizers so is a leak. Choose another run with --seed, and see its steps with --verbose. */

#define N_STEPS 2000

static const char *const actions[] = {
  "answer.copy",
  "answer.draw",
  "answer.hint",
  "answer.keep-searching",
  "answer.open",
  "answer.paste",
  "answer.restart",
  "answer.save",
  "answer.stop",
  "edit.brush-size(1)",
  "edit.brush-size(5)",
  "edit.clear",
  "edit.copy",
  "edit.cut",
  "edit.delete",
  "edit.invert",
  "edit.paste",
  "edit.plane::cells",
  "edit.plane::goal",
  "edit.play",
  "edit.random-fill",
  "edit.redo",
  "edit.resize",
  "edit.scramble",
  "edit.select-all",
  "edit.tool::fill",
  "edit.tool::hole",
  "edit.tool::line",
  "edit.tool::pencil",
  "edit.tool::rectangle",
  "edit.tool::select",
  "edit.turn::clockwise",
  "edit.turn::mirror-left-right",
  "edit.undo",
  "edit.undo",
  "export.copy",
  "export.save",
  "program.run-again",
  "program.test",
  "view.go-to-cell",
  "view.mode::ideal",
  "view.mode::overlay",
  "view.mode::result",
  "view.mode::side-by-side",
  "view.mode::swipe",
  "view.next-mismatch",
  "view.previous-mismatch",
  "view.zoom-fit",
  "view.zoom-in",
  "view.zoom-out",
  "win.new",
  "win.open-example::impossible.in",
  "win.open-example::ring.txt",
  "win.open-example::smile.txt",
  "win.puzzle::fliptile",
  "win.puzzle::slikar",
  "win.save-as",
  "win.show-guide",
  "win.show-sidebar",
};

static const char *const texts[] = {
  "2\n10\n01\n", "1 2\n1 1\n",      "101\n010\n", "3\n111\n000\n101\n", "0 1\n", "IMPOSSIBLE\n",
  "0\n10\n01\n", "2 2\n1 -\n0 1\n", "<b>&\n",     "P1 2 2 1 0 0 1",     "",
};

static int n_solutions_checked;
static int n_closed_during_job;
static int n_stopped_during_job;

static void
raise_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
let_time_pass (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag_cb, &over);
  qf_test_wait_until (over);
}

static gboolean
is_solving (QfWindow *window)
{
  QfSolverState state = qf_review_get_presentation (qf_window_get_review (window))->solver.state;

  return state == QF_SOLVER_BUSY || state == QF_SOLVER_SLOW;
}

static void
activate_an_action (QfWindow *window)
{
  const char *action = monkey_pick (actions);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_test_message ("%s", action);
  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target));
}

static void
use_a_control (QfWindow *window)
{
  monkey_use_a_control (GTK_WINDOW (window));
}

static void
use_the_canvas (QfWindow *window)
{
  monkey_use_the_pointer (qf_test_find_type (window, QF_TYPE_CANVAS));
}

static void
copy_some_text (QfWindow *window)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), monkey_pick (texts));
}

static void
open_a_file (QfWindow *window)
{
  g_autoptr (GFile) file = g_test_rand_int_range (0, 6) == 0
                               ? qf_test_photo ("grey.png")
                               : qf_test_file ("grid.in", monkey_pick (texts));

  qf_opener_open_file (qf_window_get_opener (window), file);
}

static void
add_an_answer_file (QfWindow *window)
{
  g_autoptr (GFile) file = qf_test_file ("<my_answer>&.out", monkey_pick (texts));
  QfDocument *document = qf_session_get_document (qf_window_get_session (window));
  g_autoptr (QfAnswerSource) answer =
      qf_answer_source_load (file, qf_document_get_problem (document), NULL, NULL);

  qf_document_add_answers (document, &answer, 1, NULL);
}

static void
save (QfWindow *window)
{
  g_autoptr (GFile) file = qf_test_file (g_test_rand_bit () ? "grid.in" : "grid.png", NULL);

  qf_saver_save_as (qf_window_get_saver (window), file);
}

static void
set_board (QfWindow *window, int side, const QfRules *rules)
{
  g_autoptr (QfGrid) white = qf_grid_new ((QfSize){ side, side });
  g_autoptr (QfProblem) blank = qf_problem_new (&qf_fliptile, white, rules, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (QfGrid) cells = qf_fliptile.scramble (blank, 0.5, rand);
  g_autoptr (QfProblem) board = qf_problem_with_cells (blank, cells);

  qf_document_edit (qf_session_get_document (qf_window_get_session (window)), board);
}

static void
change_the_board (QfWindow *window)
{
  static const int sides[] = { 1, 5, 21, QF_RULES_MAX_SIDE };
  QfRules rules = { .reach = g_test_rand_int_range (0, QF_REACH_NONE),
                    .wrap = g_test_rand_bit (),
                    .goal = g_test_rand_int_range (0, QF_GOAL_DRAWN) };

  set_board (window, monkey_pick (sides), &rules);
}

/* This side has too many solutions to search, so the steps that follow land during a job. */
static void
start_a_search (QfWindow *window)
{
  set_board (window, 159, NULL);
}

static void
stop_a_search (QfWindow *window)
{
  start_a_search (window);
  let_time_pass (g_test_rand_int_range (0, 200));
  n_stopped_during_job += is_solving (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "answer.stop", NULL);
}

/* As if Discard were chosen at once. */
static void
abandon_a_search (QfWindow *window)
{
  start_a_search (window);
  let_time_pass (g_test_rand_int_range (0, 200));
  n_closed_during_job += is_solving (window);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
close_window (QfWindow *window)
{
  gtk_window_close (GTK_WINDOW (window));
}

static const struct
{
  const char *name;
  void (*act) (QfWindow *window);
  int percent;
} habits[] = {
  { "action", activate_an_action, 43 },
  { "control", use_a_control, 23 },
  { "canvas", use_the_canvas, 18 },
  { "copy", copy_some_text, 3 },
  { "board", change_the_board, 3 },
  { "answer", add_an_answer_file, 2 },
  { "open", open_a_file, 2 },
  { "close", close_window, 2 },
  { "save", save, 1 },
  { "search", start_a_search, 1 },
  { "stop", stop_a_search, 1 },
  { "abandon", abandon_a_search, 1 },
};

static void
act_in_window (QfWindow *window)
{
  int roll = g_test_rand_int_range (0, 100);
  GtkRequisition least;
  int i = 0;

  gtk_widget_get_preferred_size (GTK_WIDGET (window), &least, NULL);
  g_assert_cmpint (least.width, <=, 1024);
  g_assert_cmpint (least.height, <=, 600);

  while ((roll -= habits[i].percent) >= 0)
    i++;
  g_test_message ("%s", habits[i].name);
  habits[i].act (window);
}

static void
act_in_dialog (GtkWindow *dialog)
{
  g_test_message ("%s", G_OBJECT_TYPE_NAME (dialog));
  if (g_test_rand_int_range (0, 5) == 0)
    gtk_window_close (dialog);
  else
    monkey_use_a_control (dialog);
}

/* The newest that is on screen. */
static GtkWindow *
dup_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)))
        return g_steal_pointer (&window);
    }
  return NULL;
}

static void
check_scene (QfReview *review)
{
  const QfComparison *shown = qf_review_get_presentation (review)->comparison;
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfVerdict) verdict = NULL;

  if (shown == NULL || qf_review_get_presentation (review)->freshness != QF_SCENE_CURRENT ||
      shown->solution->status == QF_STATUS_UNPROVEN)
    return;

  answer = qf_answer_new_for_solution (shown->solution);
  verdict = qf_judge (qf_document_get_problem (qf_review_get_document (review)), shown->solution,
                      answer, NULL, NULL);
  g_assert_cmpint (verdict->kind, ==, QF_VERDICT_RIGHT);
  n_solutions_checked++;
}

static void
open_window (void)
{
  QfWindow *window = qf_window_new (GTK_APPLICATION (g_application_get_default ()), NULL);
  QfReview *review = qf_window_get_review (window);

  g_signal_connect (review, "changed", G_CALLBACK (check_scene), NULL);
  gtk_window_set_default_size (GTK_WINDOW (window), g_test_rand_bit () ? 1024 : 640, 600);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", g_test_rand_bit (), NULL);
  gtk_window_present (GTK_WINDOW (window));
  /* Nobody can use it sooner, and libadwaita 1.2 would divide by the sidebar's width. */
  qf_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) > 0);
}

static void
take_a_step (void)
{
  static const guint pauses[] = { 0, 0, 1, 1, 1, 3, 3, 20 };
  g_autoptr (GtkWindow) top = dup_top_window ();

  /* GTK leaks a dialog that is closed under a held button, whatever is in it. libadwaita 1.2 leaks
   * the running animation of an entry row that is closed under the pointer. */
  if (top != NULL && !QF_IS_WINDOW (top))
    {
      monkey_withdraw ();
      g_object_unref (top);
      top = dup_top_window ();
    }

  if (top == NULL)
    open_window ();
  else if (QF_IS_WINDOW (top))
    act_in_window (QF_WINDOW (top));
  else
    act_in_dialog (top);

  g_clear_object (&top);
  let_time_pass (g_test_rand_int_range (0, 100) == 0 ? 400 : monkey_pick (pauses));
}

static void
test_monkey (void)
{
  GtkWindow *top;

  for (int step = 0; step < (g_test_thorough () ? 10 * N_STEPS : N_STEPS); step++)
    take_a_step ();

  monkey_withdraw ();
  while ((top = dup_top_window ()) != NULL)
    {
      gtk_window_destroy (top);
      g_object_unref (top);
    }
  census_assert_empty ();
  g_assert_cmpint (n_solutions_checked, >, 0);
  g_assert_cmpint (n_stopped_during_job, >, 0);
  g_assert_cmpint (n_closed_during_job, >, 0);

  /* Cancelled jobs hold their inputs until they have ended. */
  let_time_pass (1000);
}

/* GTK miscounts when a dialog opens while a button is down, whatever the widget. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  g_log_set_writer_func (write_log, NULL, NULL);
  g_test_add_func ("/whole/monkey", test_monkey);

  return g_test_run ();
}
