#include "qf-review.h"
#include "qf-settings.h"
#include "qf-test-dialog.h"
#include "qf-test-programs.h"
#include "qf-test-widgets.h"
#include "qf-test.h"
#include "qf-tester.h"

typedef struct
{
  GSettings *settings;
  QfDocument *document;
  QfReview *review;
  GtkWindow *window;
  guint ticker;
} Fixture;

/* Not all that the tests wait for wakes the main loop. */
static gboolean
tick_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static void
found_cb (Fixture *f, QfDocument *document)
{
  g_set_object (&f->document, document);
  qf_review_set_document (f->review, document);
}

static void
set_up (Fixture *f, gconstpointer command)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "00100");
  GActionGroup *actions;

  f->settings = qf_settings_new ();
  g_settings_set_string (f->settings, "test-command", command);
  g_settings_set_double (f->settings, "test-timeout", 600);
  f->document = qf_document_new (problem, NULL);
  f->review = qf_review_new (f->document);
  f->window = GTK_WINDOW (gtk_window_new ());
  actions = qf_tester_actions_new (f->window, f->review);
  gtk_widget_insert_action_group (GTK_WIDGET (f->window), "program", actions);
  g_signal_connect_swapped (actions, "found", G_CALLBACK (found_cb), f);
  g_object_unref (actions);
  gtk_window_present (f->window);
  f->ticker = g_timeout_add (10, tick_cb, NULL);
}

/* Whatever still runs must end with the window. */
static void
tear_down (Fixture *f, gconstpointer command)
{
  gboolean ran_unruly = qf_test_unruly_has_started ();

  gtk_window_destroy (f->window);
  qf_test_wait_until (!qf_test_unruly_is_running ());
  if (ran_unruly)
    qf_assert_nothing_running ();

  g_object_add_weak_pointer (G_OBJECT (f->review), (gpointer *) &f->review);
  g_object_unref (f->review);
  qf_test_wait_until (f->review == NULL);
  g_source_remove (f->ticker);
  g_object_unref (f->document);
  g_object_unref (f->settings);
}

static gpointer
find_dialog (GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GObject) window = g_list_model_get_item (windows, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (window, type))
        return window;
    }
  return NULL;
}

static void
activate (Fixture *f, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (f->window), action, NULL));
}

static GtkWidget *
start_test (Fixture *f, const char *command)
{
  GtkWidget *dialog;

  activate (f, "program.test");
  dialog = find_dialog (QF_TYPE_TEST_DIALOG);
  if (command != NULL)
    gtk_editable_set_text (qf_test_find_type (dialog, ADW_TYPE_ENTRY_ROW), command);
  qf_test_click (dialog, "Test");
  return dialog;
}

static guint
count_answers (Fixture *f)
{
  return qf_document_get_contents (f->document)->answers->len + 1;
}

static void
assert_verdict (Fixture *f, const char *name, QfVerdictKind kind)
{
  qf_test_wait_until (count_answers (f) == 2 && qf_review_is_settled (f->review));
  g_assert_cmpstr (qf_review_get_presentation (f->review)->comparison->answer_name, ==, name);
  g_assert_cmpint (qf_review_get_presentation (f->review)->comparison->verdict->kind, ==, kind);
}

static void
test_opens_the_shrunk_input (Fixture *f, gconstpointer command)
{
  g_autofree char *remembered = NULL;

  start_test (f, "fliptile 'mirrored'");
  assert_verdict (f, "fliptile mirrored", QF_VERDICT_NOT_FIRST);
  qf_assert_grid (qf_document_get_problem (f->document)->cells, "11");
  g_assert_null (find_dialog (QF_TYPE_TEST_DIALOG));

  remembered = g_settings_get_string (f->settings, "test-command");
  g_assert_cmpstr (remembered, ==, "fliptile 'mirrored'");
}

static void
test_names_a_crash (Fixture *f, gconstpointer command)
{
  start_test (f, NULL);
  assert_verdict (f, command, QF_VERDICT_MALFORMED);
  g_assert_cmpstr (qf_review_get_presentation (f->review)->scene->headline, ==, "Crashed");
  g_assert_true (
      g_str_has_suffix (qf_review_get_presentation (f->review)->scene->sentence, "\n\nlast words"));
}

static void
test_stop (Fixture *f, gconstpointer command)
{
  GtkWidget *dialog = start_test (f, NULL);

  g_assert_nonnull (qf_test_find_text (dialog, "Run 1 of 1000"));
  qf_test_wait_until (qf_test_unruly_has_started ());
  qf_test_click (dialog, "Stop");
  qf_test_wait_until (qf_test_find_text (dialog, "Stopped after 0 runs, with no failure."));
  qf_assert_nothing_running ();
}

static void
test_close_dialog (Fixture *f, gconstpointer command)
{
  GtkWidget *dialog = start_test (f, NULL);

  qf_test_wait_until (qf_test_unruly_has_started ());
  qf_test_click (dialog, "Close");
  qf_test_wait_until (!qf_test_unruly_is_running ());
  qf_assert_grid (qf_document_get_problem (f->document)->cells, "00100");
}

static void
test_close_window_in_test (Fixture *f, gconstpointer command)
{
  start_test (f, NULL);
  qf_test_wait_until (qf_test_unruly_has_started ());
  g_assert_true (qf_test_unruly_is_running ());
}

static void
test_close_window_in_rerun (Fixture *f, gconstpointer command)
{
  activate (f, "program.run-again");
  qf_test_wait_until (qf_test_unruly_has_started ());
  g_assert_true (qf_test_unruly_is_running ());
}

static void
test_cannot_start (Fixture *f, gconstpointer command)
{
  GtkWidget *dialog = start_test (f, NULL);

  qf_test_wait_until (
      qf_test_find_text (dialog, "Cannot start “./none”: No such file or directory"));
  g_assert_nonnull (qf_test_find_text (dialog, "Test"));
}

static void
test_run_again (Fixture *f, gconstpointer command)
{
  g_autoptr (QfProblem) untied = qf_test_problem (&qf_fliptile, "111");

  activate (f, "program.run-again");
  assert_verdict (f, command, QF_VERDICT_NOT_FIRST);

  /* The old output is not judged against the new grid. */
  qf_document_edit (f->document, untied);
  g_assert_cmpuint (count_answers (f), ==, 1);
  activate (f, "program.run-again");
  assert_verdict (f, command, QF_VERDICT_RIGHT);
}

static void
test_run_again_asks_first (Fixture *f, gconstpointer command)
{
  activate (f, "program.run-again");
  g_assert_false (gtk_widget_is_sensitive (gtk_widget_get_ancestor (
      qf_test_find_text (find_dialog (QF_TYPE_TEST_DIALOG), "Test"), GTK_TYPE_BUTTON)));
}

static void
add (const char *path, const char *remembered_command, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, remembered_command, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  qf_test_programs_init ();
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/tester/opens-the-shrunk-input", "", test_opens_the_shrunk_input);
  add ("/tester/names-a-crash", "unruly crash", test_names_a_crash);
  add ("/tester/stop", "unruly hang", test_stop);
  add ("/tester/close-dialog", "unruly hang", test_close_dialog);
  add ("/tester/close-window-in-test", "unruly hang", test_close_window_in_test);
  add ("/tester/close-window-in-rerun", "unruly hang", test_close_window_in_rerun);
  add ("/tester/cannot-start", "./none", test_cannot_start);
  add ("/tester/run-again", "fliptile mirrored", test_run_again);
  add ("/tester/run-again-asks-first", "", test_run_again_asks_first);
  return g_test_run ();
}
