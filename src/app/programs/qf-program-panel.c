#include "qf-program-panel.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-command-line.h"
#include "qf-confirm-loss.h"
#include "qf-file-chooser.h"
#include "qf-grade-launcher.h"
#include "qf-limits-form.h"
#include "qf-names.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-test-results.h"
#include "qf-widgets.h"

#define MAX_COMMAND_HEIGHT 280

struct _QfProgramPanel
{
  AdwBin parent_instance;

  GtkWidget *command_bar;
  GtkEditable *command_entry;
  GtkLabel *options_label;
  QfLimitsForm *form;
  GtkCheckButton *sanitize_button;
  GtkWidget *grades_button;
  GtkStack *run_stack;
  GtkWidget *run_button;
  GtkProgressBar *progress_bar;
  GtkStack *pages;
  GtkLabel *hint_label;
  QfTestResults *results;

  GSettings *settings;
  GSimpleActionGroup *actions;
  QfSession *session;
  QfSaver *saver;
  QfTester *tester;
  QfGradeLauncher *grade_launcher;

  gboolean narrow;
  gboolean has_grades;
  char *stored_command; /* a command from a file that the user has not yet agreed to run, or NULL */
  QfRunFlags pending_run; /* the run that waits for the user's agreement */

  /* The state that the controls were last filled from. */
  QfDocument *document; /* a weak pointer */
  QfGridFolder *folder; /* a weak pointer */
  QfProgramSetup *setup;
};

static guint needs_document_signal;
static guint file_chosen_signal;

G_DEFINE_FINAL_TYPE (QfProgramPanel, qf_program_panel, ADW_TYPE_BIN)

/* A narrow panel hides the Grades button, whose dialog can also be opened from the main menu. */
static void
show_extras (QfProgramPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->options_label), !self->narrow);
  gtk_widget_set_visible (self->grades_button, self->has_grades && !self->narrow);
}

static void
enable (QfProgramPanel *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

static QfProgramSetup
read_controls (QfProgramPanel *self)
{
  QfProgramSetup setup = qf_limits_form_read (self->form);

  setup.command = gtk_editable_get_text (self->command_entry);
  setup.sanitize = gtk_check_button_get_active (self->sanitize_button);
  if (self->setup != NULL && g_str_equal (setup.command, self->setup->command))
    {
      setup.graded = self->setup->graded;
      setup.pupil_folder = self->setup->pupil_folder;
    }
  return setup;
}

static gboolean
has_command (QfProgramPanel *self)
{
  const char *text = gtk_editable_get_text (self->command_entry);

  return text[strspn (text, " \t")] != '\0';
}

/* The last command is only a suggestion, so it does not run while the panel is hidden. */
static gboolean
can_run (QfProgramPanel *self)
{
  return has_command (self) && (self->setup != NULL || gtk_widget_get_visible (self->command_bar));
}

static void
update_actions (QfProgramPanel *self)
{
  const QfTestReport *report;
  const QfPuzzle *at_hand;
  gboolean ready;

  if (self->tester == NULL)
    return;

  report = qf_tester_get_report (self->tester);
  at_hand = qf_document_get_problem (qf_session_get_document (self->session))->puzzle;
  ready = can_run (self);
  enable (self, "run-tests", ready);
  enable (self, "search", ready);
  enable (self, "run-grid", ready && (report->setup == NULL || report->setup->puzzle == at_hand));
  enable (self, "next-test", report->rows->len > 1 && gtk_widget_get_visible (GTK_WIDGET (self)));
  enable (self, "previous-test",
          report->rows->len > 1 && gtk_widget_get_visible (GTK_WIDGET (self)));
  enable (self, "stop", report->phase != QF_TEST_IDLE);
  gtk_label_set_label (self->hint_label,
                       has_command (self)
                           ? _ ("Press Run Tests to see where it fails. After a change, press F5.")
                           : _ ("Drop a source file here, choose one, or type a command."));
}

/* Shows or hides the program's controls. The table of an open folder stays visible either way. */
static void
set_open (QfProgramPanel *self, gboolean open)
{
  gtk_widget_set_visible (self->command_bar, open);
  gtk_widget_set_visible (GTK_WIDGET (self), open || self->folder != NULL);
  update_actions (self);
}

static void
show_limits (QfProgramPanel *self, const QfProgramSetup *setup)
{
  g_autoptr (GString) text = g_string_new (_ (setup->puzzle->title));

  g_string_append (text, " · ");
  g_string_append_printf (text, _ ("%g s"), setup->timeout);
  if (setup->megabytes > 0)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("%u MB"), setup->megabytes);
    }
  if (setup->unconfined)
    g_string_append_printf (text, " · %s", _ ("Unconfined"));
  gtk_label_set_label (self->options_label, text->str);
}

static void
fill_controls (QfProgramPanel *self, const QfProgramSetup *setup)
{
  if (!g_str_equal (setup->command, gtk_editable_get_text (self->command_entry)))
    {
      gtk_editable_set_text (self->command_entry, setup->command);
      gtk_editable_set_position (self->command_entry, -1);
    }
  qf_limits_form_fill (self->form, setup);
  gtk_check_button_set_active (self->sanitize_button, setup->sanitize);
  show_limits (self, setup);
}

/* Suggests the last command, without storing it in the document. */
static void
offer_defaults (QfProgramPanel *self)
{
  g_autofree char *command = g_settings_get_string (self->settings, "test-command");

  fill_controls (self, &(QfProgramSetup){ qf_document_get_problem (self->document)->puzzle, command,
                                          g_settings_get_double (self->settings, "test-timeout"),
                                          QF_DEFAULT_MEGABYTES, "", TRUE });
}

static void
follow_setup (QfProgramPanel *self, const QfProgramSetup *setup)
{
  gboolean is_new = g_set_weak_pointer (&self->document, qf_session_get_own (self->session));
  gboolean folder_changed =
      g_set_weak_pointer (&self->folder, qf_session_get_folder (self->session));
  /* Moving to the next file of a folder leaves the controls unchanged. */
  gboolean is_next_file = self->folder != NULL && !folder_changed;

  if ((!is_new || is_next_file) && qf_program_setup_equal (setup, self->setup))
    return;

  qf_program_setup_free (self->setup);
  self->setup = qf_program_setup_copy (setup);
  /* If the command differs from the entry's text, it was not typed: it came from a file that was
   * opened or reloaded. */
  if (setup != NULL &&
      (is_new || !g_str_equal (setup->command, gtk_editable_get_text (self->command_entry))))
    {
      g_free (self->stored_command);
      self->stored_command = g_strdup (setup->command);
    }
  if (setup != NULL)
    fill_controls (self, setup);
  else if (is_new)
    offer_defaults (self);
  if (setup != NULL || is_new)
    set_open (self, setup != NULL && !setup->panel_closed);
}

/* Swaps Run Tests and Stop, and keeps the focus on whichever is shown. */
static void
show_run_button (QfProgramPanel *self, gboolean running)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->run_stack)) != NULL;
  const char *name = running ? "stop" : "run";

  if (g_strcmp0 (name, gtk_stack_get_visible_child_name (self->run_stack)) == 0)
    return;
  enable (self, "stop", TRUE);
  gtk_stack_set_visible_child_name (self->run_stack, name);
  if (had_focus)
    gtk_widget_grab_focus (gtk_stack_get_visible_child (self->run_stack));
}

static void
update (QfProgramPanel *self)
{
  const QfTestReport *report = qf_tester_get_report (self->tester);
  gboolean running = report->phase != QF_TEST_IDLE;
  gboolean has_results = running || report->rows->len > 0 || report->refusal != NULL;

  follow_setup (self, report->setup);
  show_run_button (self, running);
  update_actions (self);
  gtk_stack_set_visible_child_name (self->pages, has_results ? "results" : "hint");
  qf_test_results_show (self->results, report);

  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), running);
  if (report->progress >= 0)
    gtk_progress_bar_set_fraction (self->progress_bar, report->progress);
  else if (running)
    gtk_progress_bar_pulse (self->progress_bar);
}

/* Copies the controls' values into the document. */
static void
commit (QfProgramPanel *self)
{
  g_autoptr (QfProgramSetup) setup = NULL;
  QfProgramSetup typed;

  if (self->session == NULL)
    return;
  typed = read_controls (self);
  setup = qf_program_setup_copy (&typed);
  setup->panel_closed = !gtk_widget_get_visible (self->command_bar);
  show_limits (self, setup);
  qf_document_set_program (qf_session_get_own (self->session), has_command (self) ? setup : NULL);
}

/* If the document has a program, updates its command, so that saving stores the new command. */
static void
command_changed_cb (QfProgramPanel *self)
{
  if (self->setup != NULL && has_command (self) &&
      !g_str_equal (self->setup->command, gtk_editable_get_text (self->command_entry)))
    commit (self);
  update_actions (self);
}

static void
start_run (QfProgramPanel *self)
{
  g_clear_pointer (&self->stored_command, g_free);
  g_settings_set_string (self->settings, "test-command", self->setup->command);
  g_settings_set_double (self->settings, "test-timeout", MAX (self->setup->timeout, 1));
  qf_tester_run (self->tester, self->pending_run);
}

/* Another document may have been opened while the question was shown. */
static void
run_agreed_cb (QfProgramPanel *self, const char *response, GObject *question)
{
  if (self->setup != NULL &&
      g_str_equal (self->setup->command, g_object_get_data (question, "command")))
    start_run (self);
}

static void
ask_before_run (QfProgramPanel *self)
{
  static const QfAlertResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "run", N_ ("_Run"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *command = qf_command_line_make_visible (self->setup->command);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", command, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 40, NULL);
  AdwMessageDialog *question = qf_ask (
      GTK_WIDGET (self), _ ("Run This Command?"),
      _ ("It was stored in the file, and may read your files. Run it only if you trust it."),
      responses);

  gtk_widget_add_css_class (label, "monospace");
  adw_message_dialog_set_extra_child (
      question,
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "overlay-scrolling", FALSE, "propagate-natural-height", TRUE,
                    "max-content-height", MAX_COMMAND_HEIGHT, NULL));
  g_object_set_data_full (G_OBJECT (question), "command", g_strdup (self->setup->command), g_free);
  qf_follow (self, question, "response::run", run_agreed_cb);
}

static void
run (QfProgramPanel *self, QfRunFlags flags)
{
  set_open (self, TRUE);
  commit (self);
  self->pending_run = flags;
  if (self->stored_command != NULL &&
      qf_command_lines_overlap (self->stored_command, self->setup->command))
    ask_before_run (self);
  else
    start_run (self);
}

static void
run_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *name = g_action_get_name (G_ACTION (action));

  run (data, g_str_equal (name, "run-grid") ? QF_RUN_GRID
             : g_str_equal (name, "search") ? QF_RUN_SEARCH
                                            : QF_RUN_STANDARD);
}

static void
reveal (QfProgramPanel *self)
{
  if (self->setup == NULL && !gtk_widget_get_visible (self->command_bar))
    offer_defaults (self);
  set_open (self, TRUE);
  if (self->setup != NULL)
    commit (self);
}

static void
test_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfProgramPanel *self = data;

  g_signal_emit (self, needs_document_signal, 0, NULL);
  reveal (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->command_entry));
}

static void
run_again_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfProgramPanel *self = data;
  const QfProblem *grid = qf_document_get_problem (qf_session_get_document (self->session));
  /* A contest program cannot read a board with custom rules, so such a board is run only on
   * request. */
  QfRunFlags flags = qf_problem_is_plain (grid) ? QF_RUN_GRID : 0;

  if (!can_run (self))
    test_action (action, parameter, self);
  else if (qf_tester_get_report (self->tester)->rows->len > 0)
    run (self, flags);
  else
    run (self, flags | QF_RUN_STANDARD);
}

static void
command_activated_cb (QfProgramPanel *self)
{
  if (has_command (self))
    run (self, QF_RUN_STANDARD);
}

static void
stop_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  qf_tester_stop (QF_PROGRAM_PANEL (data)->tester);
}

static void
close_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfProgramPanel *self = data;

  qf_tester_stop (self->tester);
  set_open (self, FALSE);
  if (self->setup != NULL)
    commit (self);
}

/* A row to show after the user answers a question. The row is identified by its problem, since the
 * table may change meanwhile. */
typedef struct
{
  QfProgramPanel *panel;
  QfProblem *problem;
} RowRequest;

static void
loss_confirmed_cb (GObject *saver, GAsyncResult *result, gpointer data)
{
  g_autofree RowRequest *request = data;
  g_autoptr (QfProgramPanel) self = request->panel;
  g_autoptr (QfProblem) problem = request->problem;
  QfTestRow *row;

  if (!qf_confirm_loss_finish (result) || self->tester == NULL)
    return;

  row = qf_test_table_find (qf_tester_get_report (self->tester)->rows, problem);
  qf_session_visit (self->session, NULL);
  qf_tester_select (self->tester, row);
}

static void
row_chosen_cb (QfProgramPanel *self, QfTestRow *row)
{
  qf_tester_select (self->tester, row);
  if (row->file == NULL && qf_tester_would_lose_changes (self->tester, row))
    qf_confirm_loss_async (
        self->saver, QF_LOSE_VISITED, NULL, loss_confirmed_cb,
        g_memdup2 (&(RowRequest){ g_object_ref (self), qf_problem_ref (row->test->problem) },
                   sizeof (RowRequest)));
}

static void
file_row_chosen_cb (QfProgramPanel *self, GFile *file)
{
  g_signal_emit (self, file_chosen_signal, 0, file);
}

static void
step_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  qf_test_results_step (QF_PROGRAM_PANEL (data)->results,
                        g_str_equal (g_action_get_name (G_ACTION (action)), "next-test") ? 1 : -1);
}

static void
use_command (QfProgramPanel *self, const char *command)
{
  g_signal_emit (self, needs_document_signal, 0, NULL);
  reveal (self);
  gtk_editable_set_text (self->command_entry, command);
  gtk_editable_set_position (self->command_entry, -1);
  commit (self);
  g_clear_pointer (&self->stored_command, g_free);
  gtk_widget_grab_focus (self->run_button);
}

void
qf_program_panel_open_program (QfProgramPanel *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *command = qf_command_line_for_path (g_file_peek_path (file), &error);

  if (command == NULL)
    {
      qf_show_error (GTK_WIDGET (self), _ ("Could Not Open the Program"), error);
      return;
    }
  qf_choose_files_beside (file);
  use_command (self, command);
  if (self->folder != NULL)
    run (self, 0);
}

static void
file_chosen_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL)
    qf_program_panel_open_program (data, file);
}

static void
choose_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  qf_choose_file_async (GTK_WIDGET (qf_widget_get_window (data)),
                        &(QfFileRequest){ _ ("Choose a Program") }, file_chosen_cb, data);
}

static void
adopt_grade (QfProgramPanel *self, const QfGradeSelection *choice)
{
  const QfTestReport *report = qf_tester_get_report (self->tester);

  self->has_grades = TRUE;
  show_extras (self);
  g_signal_emit (self, needs_document_signal, 0, choice->setup->puzzle);
  qf_tester_adopt_grade (self->tester, choice->setup, choice->grade, choice->test, choice->others);
  g_clear_pointer (&self->stored_command, g_free);
  if (report->selected != NULL)
    row_chosen_cb (self, report->selected);
  if (choice->others != NULL && choice->others->len > 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "view.mode", "s", "all");
  set_open (self, TRUE);
}

void
qf_program_panel_grade_folder (QfProgramPanel *self, GFile *folder)
{
  QfProgramSetup setup = read_controls (self);

  qf_grade_launcher_present (self->grade_launcher, &setup, folder);
}

static void
grade_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qf_program_panel_grade_folder (self, NULL);
}

/* A closed window may be disposed much later, so stop its programs now. */
static void
window_closed_cb (QfProgramPanel *self)
{
  if (self->tester != NULL)
    qf_tester_stop (self->tester);
}

static void
qf_program_panel_dispose (GObject *object)
{
  QfProgramPanel *self = QF_PROGRAM_PANEL (object);

  g_clear_object (&self->grade_launcher);
  g_clear_weak_pointer (&self->document);
  g_clear_weak_pointer (&self->folder);
  g_clear_pointer (&self->setup, qf_program_setup_free);
  g_clear_pointer (&self->stored_command, g_free);
  g_clear_object (&self->tester);
  g_clear_object (&self->saver);
  g_clear_object (&self->session);
  g_clear_object (&self->actions);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qf_program_panel_parent_class)->dispose (object);
}

static void
qf_program_panel_class_init (QfProgramPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_program_panel_dispose;

  needs_document_signal = g_signal_new ("needs-document", QF_TYPE_PROGRAM_PANEL, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  file_chosen_signal = g_signal_new ("file-chosen", QF_TYPE_PROGRAM_PANEL, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);

  g_type_ensure (QF_TYPE_LIMITS_FORM);
  g_type_ensure (QF_TYPE_TEST_RESULTS);
  gtk_widget_class_set_css_name (widget_class, "programpanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-program-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, command_entry);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, command_bar);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, options_label);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, form);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, sanitize_button);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, grades_button);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, run_stack);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, run_button);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, hint_label);
  gtk_widget_class_bind_template_child (widget_class, QfProgramPanel, results);
  gtk_widget_class_bind_template_callback (widget_class, command_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, commit);
  gtk_widget_class_bind_template_callback (widget_class, row_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, command_changed_cb);
}

static void
qf_program_panel_init (QfProgramPanel *self)
{
  static const GActionEntry entries[] = {
    { "test", test_action },          { "run-again", run_again_action },
    { "run-grid", run_action },       { "run-tests", run_action },
    { "search", run_action },         { "next-test", step_action },
    { "previous-test", step_action }, { "stop", stop_action },
    { "close", close_action },        { "choose", choose_action },
    { "grade", grade_action },
  };

  self->settings = qf_settings_new ();
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_init_template (GTK_WIDGET (self));
  qf_name_part (self->run_button, GTK_TYPE_MENU_BUTTON,
                adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (self->run_button)));
}

static gboolean
is_busy (gpointer self)
{
  return qf_is_choosing_file () || qf_widget_is_under_dialog (self);
}

void
qf_program_panel_attach (QfProgramPanel *self, QfSession *session, QfSaver *saver)
{
  self->session = g_object_ref (session);
  self->saver = g_object_ref (saver);
  self->tester = qf_tester_new (session);
  self->grade_launcher =
      qf_grade_launcher_new (qf_widget_get_window (GTK_WIDGET (self)), self->tester);
  qf_follow (self, self->grade_launcher, "chosen", adopt_grade);
  qf_tester_set_busy_func (self->tester, is_busy, self);
  qf_follow (self, self->tester, "notify::report", update);
  qf_follow (self, self->tester, "file-chosen", file_row_chosen_cb);
  qf_follow (self, qf_session_get_controller (session), "notify::display-state", update_actions);
  qf_follow (self, qf_widget_get_window (GTK_WIDGET (self)), "unrealize", window_closed_cb);
  update (self);
}

GActionGroup *
qf_program_panel_get_actions (QfProgramPanel *self)
{
  return G_ACTION_GROUP (self->actions);
}

QfTester *
qf_program_panel_get_tester (QfProgramPanel *self)
{
  return self->tester;
}

void
qf_program_panel_focus_table (QfProgramPanel *self)
{
  qf_test_results_focus_selected (self->results);
}

void
qf_program_panel_set_narrow (QfProgramPanel *self, gboolean narrow)
{
  self->narrow = narrow;
  qf_test_results_set_narrow (self->results, narrow);
  show_extras (self);
}

void
qf_program_panel_confirm_loss (QfProgramPanel *self, void (*proceed) (gpointer data), gpointer data)
{
  g_return_if_fail (QF_IS_PROGRAM_PANEL (self) && proceed != NULL);

  qf_grade_launcher_confirm_loss (self->grade_launcher, proceed, data);
}
