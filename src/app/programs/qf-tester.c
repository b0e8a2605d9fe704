#include "qf-tester.h"

#include <glib/gi18n-lib.h>

#include "qf-attempt.h"
#include "qf-excerpt.h"
#include "qf-feedback.h"
#include "qf-job.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-test-command.h"
#include "qf-test-dialog.h"

#define MAX_ERROR_LINES 8

#define QF_TYPE_TESTER (qf_tester_get_type ())
G_DECLARE_FINAL_TYPE (QfTester, qf_tester, QF, TESTER, GSimpleActionGroup)

struct _QfTester
{
  GSimpleActionGroup parent_instance;

  GtkWindow *window; /* weak */
  GtkWindow *dialog; /* weak */
  QfReview *review;
  QfTestCommand *command; /* the one that this window ran last, or NULL */
  QfControl *rerun;       /* while Run Again is at work */
};

static guint found_signal;

G_DEFINE_FINAL_TYPE (QfTester, qf_tester, G_TYPE_SIMPLE_ACTION_GROUP)

typedef struct
{
  QfTestCommand *command;
  QfProblem *problem;
} Rerun;

static const QfProblem *
get_problem (QfTester *self)
{
  return qf_document_get_problem (qf_review_get_document (self->review));
}

static QfAnswerSource *
make_output (QfTester *self, const QfAttempt *attempt)
{
  g_autofree char *errors = NULL;
  g_autofree char *sentence = NULL;

  if (attempt->fault == QF_FAULT_NONE || attempt->fault == QF_FAULT_WRONG_ANSWER)
    return qf_answer_source_new_output (self->command->name, attempt->run->output);

  errors = qf_excerpt (attempt->run->errors, MAX_ERROR_LINES, 200);
  sentence = g_strjoin ("\n\n", attempt->sentence, *errors != '\0' ? errors : NULL, NULL);
  return qf_answer_source_new_failure (self->command->name, attempt->summary, sentence);
}

static const char *
choose_news (const QfAttempt *attempt, const char *news)
{
  return attempt->run->left_children ? qf_describe_left_children () : news;
}

static void
stop_rerun (QfTester *self)
{
  if (self->rerun != NULL)
    qf_control_cancel (self->rerun);
}

static void
started_cb (QfTester *self, const QfTestCommand *command)
{
  stop_rerun (self);
  g_clear_pointer (&self->command, qf_test_command_unref);
  self->command = qf_test_command_ref (command);
}

static void
found_cb (QfTester *self, const QfAttempt *attempt)
{
  g_autoptr (QfDocument) document = qf_document_new (attempt->problem, _ ("Failing Input"));
  g_autoptr (QfAnswerSource) output = make_output (self, attempt);

  if (self->window == NULL)
    return;

  qf_document_show_output (document, output);
  g_signal_emit (self, found_signal, 0, document);
  qf_show_toast (
      GTK_WIDGET (self->window),
      choose_news (attempt, _ ("The program fails on this grid. Press F5 to run it again.")));
}

static void
test_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfTester *self = data;

  if (self->dialog == NULL)
    {
      QfTestDialog *dialog = qf_test_dialog_new (self->window, get_problem (self)->puzzle);

      g_set_weak_pointer (&self->dialog, GTK_WINDOW (dialog));
      qf_follow (self, dialog, "started", started_cb);
      qf_follow (self, dialog, "found", found_cb);
    }
  gtk_window_present (self->dialog);
}

static gpointer
run_again (gpointer input, QfControl *control, GError **error)
{
  const Rerun *rerun = input;

  return qf_attempt_run (&rerun->command->program, rerun->problem, NULL,
                         qf_control_get_cancellable (control), error);
}

static void
free_rerun (gpointer input)
{
  g_autofree Rerun *rerun = input;

  qf_test_command_unref (rerun->command);
  qf_problem_unref (rerun->problem);
}

static void
rerun_done (gpointer owner, gpointer result, const GError *error)
{
  QfTester *self = owner;
  GtkWidget *window = GTK_WIDGET (self->window);
  g_autoptr (QfAttempt) attempt = result;
  g_autoptr (QfControl) control = g_steal_pointer (&self->rerun);
  g_autofree char *news = NULL;

  if (window == NULL)
    return;
  qf_end_activity (window, control);
  if (qf_control_should_stop (control))
    return;

  if (attempt == NULL)
    qf_show_error (window, _ ("Could Not Run the Program"), error);
  else if (!qf_problem_equal (attempt->problem, get_problem (self)))
    qf_show_toast (window, _ ("The grid changed while the program ran. Press F5 to run it again."));
  else
    {
      g_autoptr (QfAnswerSource) output = make_output (self, attempt);

      /* Translators: a program’s name, the seconds that it took, and the verdict. */
      news = g_strdup_printf (_ ("“%s” ran in %.2f s: %s"), self->command->name,
                              attempt->run->elapsed, attempt->summary);
      qf_document_show_output (qf_review_get_document (self->review), output);
      qf_show_toast (window, choose_news (attempt, news));
    }
}

static QfTestCommand *
recall_command (void)
{
  g_autoptr (GSettings) settings = qf_settings_new ();
  g_autofree char *text = g_settings_get_string (settings, "test-command");

  return qf_test_command_parse (text, g_settings_get_double (settings, "test-timeout"), NULL);
}

static void
run_again_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const QfJobClass job_class = { run_again, rerun_done, free_rerun,
                                        (GDestroyNotify) qf_attempt_unref };
  QfTester *self = data;
  g_autofree char *text = NULL;
  Rerun *rerun;

  if (self->rerun != NULL)
    return;
  if (self->command == NULL)
    self->command = recall_command ();
  if (self->command == NULL)
    {
      test_action (action, parameter, self);
      return;
    }

  rerun = g_new (Rerun, 1);
  *rerun = (Rerun){ qf_test_command_ref (self->command), qf_problem_ref (get_problem (self)) };
  text = g_strdup_printf (_ ("Running “%s”…"), self->command->name);
  self->rerun = qf_begin_activity (GTK_WIDGET (self->window), text);
  qf_job_start (&job_class, rerun, self->rerun, self);
}

static void
qf_tester_dispose (GObject *object)
{
  QfTester *self = QF_TESTER (object);

  g_clear_weak_pointer (&self->window);
  g_clear_weak_pointer (&self->dialog);
  g_clear_object (&self->review);
  g_clear_pointer (&self->command, qf_test_command_unref);
  g_clear_pointer (&self->rerun, qf_control_unref);

  G_OBJECT_CLASS (qf_tester_parent_class)->dispose (object);
}

static void
qf_tester_class_init (QfTesterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_tester_dispose;
  found_signal = g_signal_new ("found", QF_TYPE_TESTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, QF_TYPE_DOCUMENT);
}

static void
qf_tester_init (QfTester *self)
{
  static const GActionEntry actions[] = {
    { "test", test_action },
    { "run-again", run_again_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

GActionGroup *
qf_tester_actions_new (GtkWindow *window, QfReview *review)
{
  QfTester *self = g_object_new (QF_TYPE_TESTER, NULL);

  g_set_weak_pointer (&self->window, window);
  self->review = g_object_ref (review);
  qf_follow (self, window, "unrealize", stop_rerun);
  return G_ACTION_GROUP (self);
}
