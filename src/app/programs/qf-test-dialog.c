#include "qf-test-dialog.h"

#include <glib/gi18n-lib.h>

#include "qf-file-chooser.h"
#include "qf-job.h"
#include "qf-settings.h"
#include "qf-stress.h"
#include "qf-test-command.h"
#include "qf-widgets.h"

#define PROGRESS_INTERVAL_MS 100

struct _QfTestDialog
{
  AdwWindow parent_instance;

  GtkWidget *form;
  GtkEditable *command_row;
  AdwComboRow *puzzle_row;
  GtkSpinButton *timeout_button;
  GtkWidget *start_button;
  GtkWidget *stop_button;
  GtkProgressBar *progress_bar;
  GtkLabel *status_label;

  GSettings *settings;
  QfControl *control; /* while a test runs */
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (QfTestDialog, qf_test_dialog, ADW_TYPE_WINDOW)

enum
{
  STARTED,
  FOUND,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

typedef struct
{
  QfTestCommand *command;
  QfStress stress;
} Test;

/* @style is a style class, or NULL. */
static void
show_status (QfTestDialog *self, const char *text, const char *style)
{
  gtk_label_set_text (self->status_label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status_label), (const char *[]){ style, NULL });
}

static void
update_controls (QfTestDialog *self)
{
  g_autofree char *command = g_strstrip (g_strdup (gtk_editable_get_text (self->command_row)));
  gboolean running = self->control != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "test.start", !running && *command != '\0');
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "test.stop", running);
  gtk_widget_set_sensitive (self->form, !running);
  gtk_widget_set_visible (self->start_button, !running);
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_child_visible (GTK_WIDGET (self->progress_bar), running);
}

static gboolean
progress_cb (gpointer data)
{
  QfTestDialog *self = data;
  g_autofree char *words = qf_stress_describe_progress (QF_DEFAULT_RUNS, self->control);
  double fraction = qf_control_get_progress (self->control, NULL);

  if (fraction >= 1)
    gtk_progress_bar_pulse (self->progress_bar);
  else
    gtk_progress_bar_set_fraction (self->progress_bar, MAX (fraction, 0));
  show_status (self, words, "numeric");
  return G_SOURCE_CONTINUE;
}

static gpointer
run_test (gpointer input, QfControl *control, GError **error)
{
  const Test *test = input;

  return qf_stress_run (&test->stress, &test->command->program, control, error);
}

static void
free_test (gpointer input)
{
  g_autofree Test *test = input;

  qf_test_command_unref (test->command);
}

static void
show_no_failure (QfTestDialog *self, const QfFindings *findings)
{
  guint n = findings->n_passed;
  gboolean complete = n == QF_DEFAULT_RUNS;
  g_autoptr (GString) text = g_string_new (NULL);

  if (complete)
    g_string_printf (text,
                     ngettext ("No failure in %u run, up to the contest’s largest size.",
                               "No failure in %u runs, up to the contest’s largest size.", n),
                     n);
  else
    g_string_printf (text,
                     ngettext ("Stopped after %u run, with no failure.",
                               "Stopped after %u runs, with no failure.", n),
                     n);
  if (findings->left_children)
    g_string_append_printf (text, "\n%s", qf_describe_left_children ());
  show_status (self, text->str, complete ? "success" : NULL);
}

static void
test_done (gpointer owner, gpointer result, const GError *error)
{
  QfTestDialog *self = owner;
  g_autoptr (QfFindings) findings = result;

  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->control, qf_control_unref);
  update_controls (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->command_row));

  if (findings == NULL)
    show_status (self, error->message, "error");
  else if (findings->failure == NULL)
    show_no_failure (self, findings);
  else if (gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      g_signal_emit (self, signals[FOUND], 0, findings->failure);
      gtk_window_destroy (GTK_WINDOW (self));
    }
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const QfJobClass job_class = { run_test, test_done, free_test,
                                        (GDestroyNotify) qf_findings_free };
  QfTestDialog *self = QF_TEST_DIALOG (widget);
  const char *text = gtk_editable_get_text (self->command_row);
  const QfPuzzle *puzzle = qf_puzzle_row_get_puzzle (self->puzzle_row);
  g_autoptr (GError) error = NULL;
  Test test = { NULL, { puzzle, QF_DEFAULT_RUNS, g_random_int () } };
  double timeout;

  gtk_spin_button_update (self->timeout_button);
  timeout = gtk_spin_button_get_value (self->timeout_button);
  test.command = qf_test_command_parse (text, timeout, &error);
  if (test.command == NULL)
    {
      show_status (self, error->message, "error");
      return;
    }

  g_settings_set_string (self->settings, "test-command", text);
  g_settings_set_double (self->settings, "test-timeout", timeout);
  g_signal_emit (self, signals[STARTED], 0, test.command);

  self->control = qf_control_new (NULL, NULL);
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, progress_cb, self);
  qf_job_start (&job_class, g_memdup2 (&test, sizeof test), self->control, self);
  progress_cb (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  update_controls (self);
  gtk_widget_grab_focus (self->stop_button);
}

static void
stop (QfTestDialog *self)
{
  if (self->control != NULL)
    qf_control_cancel (self->control);
}

static void
stop_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  stop (QF_TEST_DIALOG (widget));
}

static void
name_program (GtkWidget *widget, GFile *file)
{
  QfTestDialog *self = QF_TEST_DIALOG (widget);
  const char *path = g_file_peek_path (file);
  g_autofree char *text = NULL;

  if (path == NULL || !g_utf8_validate (path, -1, NULL))
    {
      show_status (self, _ ("The program must be a file on this computer, with a name in UTF-8."),
                   "error");
      return;
    }

  text = qf_test_command_with_file (gtk_editable_get_text (self->command_row), path);
  gtk_editable_set_text (self->command_row, text);
  gtk_widget_grab_focus (GTK_WIDGET (self->command_row));
  gtk_editable_set_position (self->command_row, -1);
}

static void
program_chosen_cb (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL)
    name_program (GTK_WIDGET (widget), file);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  qf_choose_file_async (widget, &(QfFileRequest){ _ ("Choose a Program") }, program_chosen_cb,
                        NULL);
}

static void
command_changed_cb (QfTestDialog *self)
{
  show_status (self, "", NULL);
  update_controls (self);
}

static void
command_activated_cb (QfTestDialog *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "test.start", NULL);
}

/* Someone may hold the dialog for a while after it is closed, so disposing comes too late. */
static void
qf_test_dialog_unrealize (GtkWidget *widget)
{
  stop (QF_TEST_DIALOG (widget));

  GTK_WIDGET_CLASS (qf_test_dialog_parent_class)->unrealize (widget);
}

static void
qf_test_dialog_dispose (GObject *object)
{
  QfTestDialog *self = QF_TEST_DIALOG (object);

  stop (self);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->control, qf_control_unref);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qf_test_dialog_parent_class)->dispose (object);
}

static guint
new_pointer_signal (const char *name)
{
  return g_signal_new (name, QF_TYPE_TEST_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qf_test_dialog_class_init (QfTestDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_test_dialog_dispose;
  widget_class->unrealize = qf_test_dialog_unrealize;

  signals[STARTED] = new_pointer_signal ("started");
  signals[FOUND] = new_pointer_signal ("found");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-test-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, form);
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, command_row);
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, puzzle_row);
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, timeout_button);
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, stop_button);
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, QfTestDialog, status_label);
  gtk_widget_class_bind_template_callback (widget_class, command_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, command_activated_cb);

  gtk_widget_class_install_action (widget_class, "test.start", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "test.stop", NULL, stop_action);
  gtk_widget_class_install_action (widget_class, "test.choose", NULL, choose_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
qf_test_dialog_init (QfTestDialog *self)
{
  g_autofree char *command = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->settings = qf_settings_new ();
  command = g_settings_get_string (self->settings, "test-command");
  gtk_editable_set_text (self->command_row, command);
  gtk_spin_button_set_value (self->timeout_button,
                             g_settings_get_double (self->settings, "test-timeout"));
  update_controls (self);
}

QfTestDialog *
qf_test_dialog_new (GtkWindow *parent, const QfPuzzle *puzzle)
{
  QfTestDialog *self = g_object_new (QF_TYPE_TEST_DIALOG, "transient-for", parent, NULL);

  qf_puzzle_row_fill (self->puzzle_row, puzzle);
  gtk_widget_grab_focus (GTK_WIDGET (self->command_row));
  return self;
}
