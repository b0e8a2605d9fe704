#include "qf-grade-launcher.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-command-line.h"
#include "qf-signals.h"

struct _QfGradeLauncher
{
  GObject parent_instance;

  GtkWindow *window;
  QfTester *tester;
  QfGradeDialog *dialog; /* a weak pointer */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfGradeLauncher, qf_grade_launcher, G_TYPE_OBJECT)

static void
replace_agreed_cb (QfGradeLauncher *self, const char *response, GObject *question)
{
  g_signal_emit (self, chosen_signal, 0, g_object_get_data (question, "choice"));
}

static void
grade_chosen_cb (QfGradeLauncher *self, const QfGradeSelection *choice)
{
  static const QfAlertResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  const QfProgramSetup *current = qf_tester_get_report (self->tester)->setup;
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;
  AdwMessageDialog *question;

  if (current == NULL || current->graded || g_str_equal (current->command, choice->setup->command))
    {
      g_signal_emit (self, chosen_signal, 0, choice);
      return;
    }

  name = qf_command_line_dup_name (current->command);
  body = g_strdup_printf (
      _ ("The graded program will take the place of “%s” and its test results."), name);
  question =
      qf_ask (GTK_WIDGET (self->window), _ ("Replace This Document’s Program?"), body, responses);
  g_object_set_data_full (G_OBJECT (question), "choice", qf_grade_selection_copy (choice),
                          qf_grade_selection_free);
  qf_follow (self, question, "response::replace", replace_agreed_cb);
  qf_follow (self->dialog, question, "response::cancel", gtk_window_present);
}

/* A closed window may be disposed much later, so stop the grading now. */
static void
window_closed_cb (QfGradeLauncher *self)
{
  if (self->dialog != NULL)
    gtk_window_close (GTK_WINDOW (self->dialog));
}

static void
qf_grade_launcher_finalize (GObject *object)
{
  QfGradeLauncher *self = QF_GRADE_LAUNCHER (object);

  g_clear_weak_pointer (&self->dialog);
  g_object_unref (self->tester);

  G_OBJECT_CLASS (qf_grade_launcher_parent_class)->finalize (object);
}

static void
qf_grade_launcher_class_init (QfGradeLauncherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_grade_launcher_finalize;

  chosen_signal = g_signal_new ("chosen", QF_TYPE_GRADE_LAUNCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qf_grade_launcher_init (QfGradeLauncher *self)
{
}

QfGradeLauncher *
qf_grade_launcher_new (GtkWindow *window, QfTester *tester)
{
  QfGradeLauncher *self = g_object_new (QF_TYPE_GRADE_LAUNCHER, NULL);

  self->window = window;
  self->tester = g_object_ref (tester);
  qf_follow (self, window, "unrealize", window_closed_cb);
  return self;
}

void
qf_grade_launcher_present (QfGradeLauncher *self, const QfProgramSetup *setup, GFile *folder)
{
  if (self->dialog == NULL)
    {
      QfProgramSetup confined = *setup;

      /* The panel's “Run unconfined” is for one program, so it does not apply to a folder of
       * submissions. */
      confined.unconfined = FALSE;
      g_set_weak_pointer (&self->dialog, qf_grade_dialog_new (self->window, &confined));
      qf_follow (self, self->dialog, "chosen", grade_chosen_cb);
    }
  if (folder != NULL)
    qf_grade_dialog_set_folder (self->dialog, folder);
  gtk_window_present (GTK_WINDOW (self->dialog));
}

void
qf_grade_launcher_confirm_loss (QfGradeLauncher *self, void (*proceed) (gpointer data),
                                gpointer data)
{
  if (self->dialog != NULL)
    qf_grade_dialog_confirm_loss (self->dialog, proceed, data);
  else
    proceed (data);
}
