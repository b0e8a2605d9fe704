#include "qf-grade-dialog.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-file-chooser.h"
#include "qf-grade-strip.h"
#include "qf-grader.h"
#include "qf-job.h"
#include "qf-limits-form.h"
#include "qf-names.h"
#include "qf-result-row.h"
#include "qf-signals.h"
#include "qf-toasts.h"
#include "qf-widgets.h"

struct _QfGradeDialog
{
  QfDialog parent_instance;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkStack *buttons;
  GtkStack *pages;
  AdwActionRow *folder_row;
  AdwActionRow *tests_row;
  GtkWidget *standard_button;
  QfLimitsForm *form;
  GtkProgressBar *progress_bar;
  GtkListBox *list;
  GtkLabel *skipped_label;
  GtkSizeGroup *names;

  char *folder;
  char *tests_folder;
  QfGrader *grader; /* the grader whose table is shown */
  gboolean is_saved;

  /* The callback to run once the grades are saved or discarded. */
  void (*proceed) (gpointer data);
  gpointer proceed_data;
  GFile *next_folder;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfGradeDialog, qf_grade_dialog, QF_TYPE_DIALOG)

QfGradeSelection *
qf_grade_selection_copy (const QfGradeSelection *self)
{
  QfGradeSelection copy = { qf_program_setup_copy (self->setup), qf_grade_ref (self->grade),
                            self->test,
                            self->others != NULL ? g_ptr_array_ref (self->others) : NULL };

  return g_memdup2 (&copy, sizeof copy);
}

void
qf_grade_selection_free (gpointer choice)
{
  g_autofree QfGradeSelection *self = choice;

  qf_program_setup_free ((QfProgramSetup *) self->setup);
  qf_grade_unref ((QfGrade *) self->grade);
  g_clear_pointer (&self->others, g_ptr_array_unref);
}

/* Under each row: a bar for each test, and a label for the reason and the notes. */
static GtkWidget *
new_footer (void)
{
  GtkWidget *footer = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "visible", FALSE, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (footer), qf_grade_strip_new ());
  gtk_box_append (GTK_BOX (footer), label);
  return footer;
}

static QfGradeStrip *
get_strip (QfResultRow *row)
{
  return QF_GRADE_STRIP (gtk_widget_get_first_child (qf_result_row_get_footer (row)));
}

static void
show_grade (QfResultRow *row, const char *name, const QfGrade *grade)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (qf_result_row_get_footer (row)));
  g_autofree char *summary = NULL;
  g_autofree char *details = NULL;
  QfResultRowData result = { name };

  if (grade != NULL)
    {
      summary = g_strdup_printf ("%u/%u", grade->score.n_passed, grade->tests->len);
      details = g_strstrip (g_strjoin (
          "\n", grade->reason, grade->score.other_puzzle == NULL ? grade->notes : NULL, NULL));
      result = (QfResultRowData){ name, grade->code, summary, grade->reason,
                                  grade->attempts->len > 0 ? &grade->score.most : NULL };
      if (grade->first_failure >= 0)
        result.sentence = ((QfAttempt *) grade->attempts->pdata[grade->first_failure])->sentence;
      qf_label_set_optional_text (label, *details != '\0' ? details : NULL);
    }
  qf_result_row_show (row, &result);
  qf_grade_strip_set_grade (get_strip (row), grade);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (gtk_widget_get_parent (GTK_WIDGET (row))),
                                    grade != NULL && !g_str_equal (grade->code, "NONE"));
}

static guint
count_grades (QfGradeDialog *self)
{
  guint count = 0;

  for (guint i = 0; self->grader != NULL && i < qf_grader_get_n_programs (self->grader); i++)
    count += qf_grader_get_grade (self->grader, i) != NULL;
  return count;
}

/* Returns a line of text that describes the progress or the result. */
static char *
show_grades (QfGradeDialog *self)
{
  guint n_programs = qf_grader_get_n_programs (self->grader);
  guint n_graded = count_grades (self), n_right = 0;
  g_autofree char *skipped = qf_grader_describe_skipped (self->grader);

  for (guint i = 0; i < n_programs; i++)
    {
      const QfGrade *grade = qf_grader_get_grade (self->grader, i);
      g_autofree char *name = qf_grader_dup_name (self->grader, i);

      if (gtk_list_box_get_row_at_index (self->list, (int) i) == NULL)
        gtk_list_box_append (self->list, qf_result_row_new (self->names, new_footer ()));
      show_grade (QF_RESULT_ROW (gtk_list_box_row_get_child (
                      gtk_list_box_get_row_at_index (self->list, (int) i))),
                  name, grade);
      n_right += grade != NULL && grade->score.n_passed == grade->tests->len;
    }

  qf_label_set_optional_text (self->skipped_label, skipped);
  if (n_programs == 0)
    return NULL;
  if (n_graded < n_programs)
    return g_strdup_printf (_ ("%u of %u graded"), n_graded, n_programs);
  return g_strdup_printf (
      ngettext ("%u of %u passes every test", "%u of %u pass every test", n_right), n_right,
      n_programs);
}

static void
update (QfGradeDialog *self)
{
  gboolean has_table = self->grader != NULL;
  gboolean running = has_table && qf_grader_is_running (self->grader);
  gboolean can_save = !running && count_grades (self) > 0;
  g_autofree char *status = has_table ? show_grades (self) : NULL;

  adw_window_title_set_subtitle (self->title, status != NULL ? status : "");
  gtk_stack_set_visible_child_name (self->pages, has_table ? "table" : "form");
  gtk_stack_set_visible_child_name (self->buttons, running ? "stop" : has_table ? "save" : "start");
  gtk_widget_set_visible (self->back_button, has_table);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), running);
  gtk_progress_bar_set_fraction (self->progress_bar,
                                 running ? qf_grader_get_progress (self->grader) : 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "grade.start",
                                 self->folder != NULL && !has_table);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "grade.stop", running);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "grade.save", can_save);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "grade.save-feedback", can_save);
}

static void
drop_table (gpointer data)
{
  QfGradeDialog *self = data;
  GtkListBoxRow *row;

  g_clear_object (&self->grader);
  self->is_saved = FALSE;
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  update (self);
}

static void
regrade_cb (QfGradeDialog *self)
{
  qf_limits_form_set_puzzle (self->form, qf_grader_find_other_puzzle (self->grader));
  drop_table (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "grade.start", NULL);
}

static void
offer_other_puzzle (QfGradeDialog *self, const QfPuzzle *puzzle)
{
  static const QfAlertResponse responses[] = {
    { "keep", N_ ("_Keep These Grades") },
    { "regrade", N_ ("_Grade Again"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *heading = g_strdup_printf (_ ("Grade as %s?"), puzzle->name);
  AdwMessageDialog *question = qf_ask (
      GTK_WIDGET (self), heading,
      _ ("Most of the programs solve that puzzle’s sample input, and not this one’s."), responses);

  qf_follow (self, question, "response::regrade", regrade_cb);
}

static void
progress_cb (QfGradeDialog *self)
{
  const GError *error = qf_grader_get_error (self->grader);
  const QfPuzzle *other = qf_grader_find_other_puzzle (self->grader);

  if (error != NULL)
    {
      qf_show_error (GTK_WIDGET (self), _ ("Could Not Grade the Folder"), error);
      drop_table (self);
      return;
    }

  update (self);
  if (other != NULL && !qf_grader_is_running (self->grader) &&
      gtk_widget_get_visible (GTK_WIDGET (self)))
    offer_other_puzzle (self, other);
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QfGradeDialog *self = QF_GRADE_DIALOG (widget);
  QfProgramSetup setup = qf_limits_form_read (self->form);

  /* Grading ignores this flag. The flag applies when a program is run again in the program
   * panel. */
  setup.sanitize = TRUE;
  self->grader = qf_grader_new (self->folder, self->tests_folder, &setup);
  qf_follow (self, self->grader, "notify::progress", progress_cb);
  update (self);
}

static void
stop_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  qf_grader_stop (QF_GRADE_DIALOG (widget)->grader);
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  qf_grade_dialog_confirm_loss (QF_GRADE_DIALOG (widget), drop_table, widget);
}

static void
row_activated_cb (QfGradeDialog *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);
  g_autoptr (GError) error = NULL;
  g_autoptr (QfProgramSetup) setup = qf_grader_dup_setup (self->grader, index, &error);
  int test =
      qf_grade_strip_take_click (get_strip (QF_RESULT_ROW (gtk_list_box_row_get_child (row))));
  g_autoptr (GPtrArray) others =
      test >= 0 ? qf_grader_list_other_answers (self->grader, index, test) : NULL;
  QfGradeSelection choice = { setup, qf_grader_get_grade (self->grader, index), test, others };

  if (setup == NULL)
    qf_show_error (GTK_WIDGET (self), _ ("Could Not Open the Program"), error);
  else if (choice.grade != NULL)
    {
      gtk_widget_hide (GTK_WIDGET (self));
      g_signal_emit (self, chosen_signal, 0, &choice);
    }
}

/* Shows the name of @folder, or the text @otherwise if @folder is NULL. */
static void
set_folder (char **slot, AdwActionRow *row, GFile *folder, const char *otherwise)
{
  g_autofree char *name = NULL;

  g_free (*slot);
  *slot = folder != NULL ? g_file_get_path (folder) : NULL;
  name = *slot != NULL ? g_filename_display_basename (*slot) : g_strdup (otherwise);
  adw_action_row_set_subtitle (row, name);
}

static void
set_tests_folder (QfGradeDialog *self, GFile *folder)
{
  set_folder (&self->tests_folder, self->tests_row, folder, _ ("The standard tests"));
  gtk_widget_set_visible (self->standard_button, self->tests_folder != NULL);
}

static void
folder_chosen_cb (GObject *source, GAsyncResult *result, gpointer is_tests)
{
  g_autoptr (GFile) folder = qf_choose_file_finish (result);

  if (folder != NULL)
    (is_tests != NULL ? set_tests_folder : qf_grade_dialog_set_folder) (QF_GRADE_DIALOG (source),
                                                                        folder);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gboolean is_tests = g_str_equal (name, "grade.choose-tests");
  QfFileRequest request = { is_tests ? _ ("Choose a Folder of Inputs")
                                     : _ ("Choose a Folder of Programs"),
                            GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER };

  qf_choose_file_async (widget, &request, folder_chosen_cb, GINT_TO_POINTER (is_tests));
}

static void
standard_tests_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  set_tests_folder (QF_GRADE_DIALOG (widget), NULL);
}

typedef struct
{
  QfGrader *grader;
  GFile *file;
  gboolean is_feedback;
} SaveRequest;

static gpointer
run_save (gpointer input, QfControl *control, GError **error)
{
  const SaveRequest *save = input;

  return (save->is_feedback ? qf_grader_save_feedback
                            : qf_grader_save_table) (save->grader, save->file, control, error)
             ? input
             : NULL;
}

static void
proceed_now (QfGradeDialog *self)
{
  void (*proceed) (gpointer data) = self->proceed;

  self->proceed = NULL;
  if (proceed != NULL)
    proceed (self->proceed_data);
}

static void
save_done (gpointer owner, gpointer result, const GError *error)
{
  QfGradeDialog *self = owner;
  const SaveRequest *save = result;

  if (error != NULL)
    {
      self->proceed = NULL;
      qf_show_error (owner, _ ("Could Not Save the Grades"), error);
      return;
    }

  qf_show_toast (owner, save->is_feedback ? _ ("The feedback is saved") : _ ("The table is saved"));
  if (!save->is_feedback && save->grader == self->grader)
    {
      self->is_saved = !qf_grader_is_running (self->grader);
      proceed_now (self);
    }
}

static void
free_save (gpointer input)
{
  g_autofree SaveRequest *save = input;

  g_object_unref (save->grader);
  g_object_unref (save->file);
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer is_feedback)
{
  static const QfJobFuncs job_funcs = { run_save, save_done, free_save };
  QfGradeDialog *self = QF_GRADE_DIALOG (source);
  g_autoptr (GFile) file = qf_choose_file_finish (result);
  SaveRequest save = { .is_feedback = is_feedback != NULL };

  if (file == NULL || self->grader == NULL)
    {
      self->proceed = NULL;
      return;
    }
  save.grader = g_object_ref (self->grader);
  save.file = g_steal_pointer (&file);
  qf_job_start (&job_funcs, g_memdup2 (&save, sizeof save), NULL, self);
}

/* The feedback folder must be a new one, so it is chosen with a Save dialog. */
static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gboolean is_feedback = g_str_equal (name, "grade.save-feedback");
  g_autofree char *base = g_filename_display_basename (QF_GRADE_DIALOG (widget)->folder);
  g_autofree char *suggested = g_strconcat (base, is_feedback ? "-feedback" : ".csv", NULL);
  QfFileRequest request = { is_feedback ? _ ("Save Feedback") : _ ("Save the Table"),
                            GTK_FILE_CHOOSER_ACTION_SAVE, .name = suggested };

  qf_choose_file_async (widget, &request, file_chosen_cb, GINT_TO_POINTER (is_feedback));
}

static void
loss_response_cb (QfGradeDialog *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save_action (GTK_WIDGET (self), "grade.save", NULL);
  else if (g_str_equal (response, "discard"))
    proceed_now (self);
  else
    self->proceed = NULL;
}

void
qf_grade_dialog_confirm_loss (QfGradeDialog *self, void (*proceed) (gpointer data), gpointer data)
{
  static const QfAlertResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save CSV…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  gboolean is_asking;

  g_return_if_fail (QF_IS_GRADE_DIALOG (self) && proceed != NULL);

  is_asking = self->proceed != NULL;
  self->proceed = proceed;
  self->proceed_data = data;
  if (self->is_saved || count_grades (self) == 0)
    proceed_now (self);
  else if (!is_asking)
    {
      gtk_window_present (GTK_WINDOW (self));
      qf_follow (self,
                 qf_ask (GTK_WIDGET (self), _ ("Save the Grades?"),
                         _ ("The grades will be lost unless they are saved."), responses),
                 "response", loss_response_cb);
    }
}

static gboolean
qf_grade_dialog_close_request (GtkWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "grade.stop", NULL);
  gtk_widget_hide (GTK_WIDGET (window));
  return GDK_EVENT_STOP;
}

static void
qf_grade_dialog_dispose (GObject *object)
{
  QfGradeDialog *self = QF_GRADE_DIALOG (object);

  g_clear_object (&self->grader);
  g_clear_object (&self->next_folder);
  g_clear_pointer (&self->folder, g_free);
  g_clear_pointer (&self->tests_folder, g_free);

  G_OBJECT_CLASS (qf_grade_dialog_parent_class)->dispose (object);
}

static void
qf_grade_dialog_class_init (QfGradeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_grade_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = qf_grade_dialog_close_request;

  chosen_signal = g_signal_new ("chosen", QF_TYPE_GRADE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (QF_TYPE_LIMITS_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-grade-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, title);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, back_button);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, folder_row);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, tests_row);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, standard_button);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, form);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, list);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, skipped_label);
  gtk_widget_class_bind_template_child (widget_class, QfGradeDialog, names);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);

  gtk_widget_class_install_action (widget_class, "grade.choose-folder", NULL, choose_action);
  gtk_widget_class_install_action (widget_class, "grade.choose-tests", NULL, choose_action);
  gtk_widget_class_install_action (widget_class, "grade.standard-tests", NULL,
                                   standard_tests_action);
  gtk_widget_class_install_action (widget_class, "grade.start", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "grade.stop", NULL, stop_action);
  gtk_widget_class_install_action (widget_class, "grade.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "grade.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "grade.save-feedback", NULL, save_action);
}

static void
qf_grade_dialog_init (QfGradeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qf_name_part (self->buttons, GTK_TYPE_MENU_BUTTON, _ ("More Ways to Save"));
  set_tests_folder (self, NULL);
  qf_grade_dialog_set_folder (self, NULL);
}

QfGradeDialog *
qf_grade_dialog_new (GtkWindow *parent, const QfProgramSetup *setup)
{
  QfGradeDialog *self = g_object_new (QF_TYPE_GRADE_DIALOG, "transient-for", parent, NULL);

  qf_limits_form_fill (self->form, setup);
  return self;
}

static void
use_next_folder (gpointer data)
{
  QfGradeDialog *self = data;

  set_folder (&self->folder, self->folder_row, self->next_folder, _ ("Choose a folder"));
  drop_table (self);
}

void
qf_grade_dialog_set_folder (QfGradeDialog *self, GFile *folder)
{
  g_return_if_fail (QF_IS_GRADE_DIALOG (self));

  g_set_object (&self->next_folder, folder);
  qf_grade_dialog_confirm_loss (self, use_next_folder, self);
}
