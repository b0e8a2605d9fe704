#include "qf-grade-dialog.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-file-chooser.h"
#include "qf-grade-strip.h"
#include "qf-grader.h"
#include "qf-guess.h"
#include "qf-job.h"
#include "qf-limits-form.h"
#include "qf-result-row.h"
#include "qf-save.h"
#include "qf-signals.h"
#include "qf-toasts.h"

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
  GtkSizeGroup *names;

  char *folder;
  char *tests_folder;
  QfGrader *grader; /* while its table is shown */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfGradeDialog, qf_grade_dialog, QF_TYPE_DIALOG)

static void
show_grade (QfResultRow *row, const char *name, const QfGrade *grade)
{
  g_autofree char *summary = NULL;
  QfResult result = { name };

  if (grade != NULL)
    {
      summary = g_strdup_printf ("%u/%u", grade->n_passed, grade->tests->len);
      result = (QfResult){ name, grade->code, summary,
                           .usage = grade->attempts->len > 0 ? &grade->most : NULL };
      if (grade->first_failure >= 0)
        result.sentence = ((QfAttempt *) grade->attempts->pdata[grade->first_failure])->sentence;
      else if (grade->refusal != NULL)
        result.sentence = grade->refusal->failure;
    }
  qf_result_row_show (row, &result);
  qf_grade_strip_set_grade (QF_GRADE_STRIP (qf_result_row_get_footer (row)), grade);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), grade != NULL);
}

/* Returns how it stands, in words. */
static char *
show_grades (QfGradeDialog *self)
{
  guint n_programs = qf_grader_get_n_programs (self->grader), n_graded = 0, n_right = 0;

  for (guint i = 0; i < n_programs; i++)
    {
      const QfGrade *grade = qf_grader_get_grade (self->grader, i);
      g_autofree char *name = qf_grader_dup_name (self->grader, i);

      if (gtk_list_box_get_row_at_index (self->list, (int) i) == NULL)
        gtk_list_box_append (self->list, qf_result_row_new (self->names, qf_grade_strip_new ()));
      show_grade (QF_RESULT_ROW (gtk_list_box_get_row_at_index (self->list, (int) i)), name, grade);
      n_graded += grade != NULL;
      n_right += grade != NULL && grade->n_passed == grade->tests->len;
    }

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "grade.save", n_graded > 0);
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
  if (!has_table)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "grade.save", FALSE);
}

static void
drop_table (QfGradeDialog *self)
{
  GtkListBoxRow *row;

  g_clear_object (&self->grader);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  update (self);
}

static void
progress_cb (QfGradeDialog *self)
{
  const GError *error = qf_grader_get_error (self->grader);

  if (error == NULL)
    update (self);
  else
    {
      qf_show_error (GTK_WIDGET (self), _ ("Could Not Grade the Folder"), error);
      drop_table (self);
    }
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QfGradeDialog *self = QF_GRADE_DIALOG (widget);
  QfProgramSetup setup = qf_limits_form_read (self->form);

  /* For whoever then looks into one of the programs. */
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
  drop_table (QF_GRADE_DIALOG (widget));
}

static void
row_activated_cb (QfGradeDialog *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);
  g_autoptr (GError) error = NULL;
  g_autoptr (QfProgramSetup) setup = qf_grader_dup_setup (self->grader, index, &error);
  QfGradeChoice choice = { setup, qf_grader_get_grade (self->grader, index),
                           qf_grade_strip_take_click (
                               QF_GRADE_STRIP (qf_result_row_get_footer (QF_RESULT_ROW (row)))) };

  if (setup == NULL)
    qf_show_error (GTK_WIDGET (self), _ ("Could Not Open the Program"), error);
  else if (choice.grade != NULL)
    {
      gtk_widget_hide (GTK_WIDGET (self));
      g_signal_emit (self, chosen_signal, 0, &choice);
    }
}

/* A NULL @folder shows @otherwise. */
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
  GFile *file;
  char *text;
} Saving;

static gpointer
save_table (gpointer input, QfControl *control, GError **error)
{
  const Saving *saving = input;

  return qf_save (saving->file, qf_write_string, saving->text, control, error) ? input : NULL;
}

static void
table_saved (gpointer owner, gpointer result, const GError *error)
{
  if (error != NULL)
    qf_show_error (owner, _ ("Could Not Save the Table"), error);
  else
    qf_show_toast (owner, _ ("The table is saved"));
}

static void
free_saving (gpointer input)
{
  g_autofree Saving *saving = input;

  g_object_unref (saving->file);
  g_free (saving->text);
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  static const QfJobFuncs job_funcs = { save_table, table_saved, free_saving };
  g_autofree char *text = data;
  Saving saving = { qf_choose_file_finish (result) };

  if (saving.file == NULL)
    return;
  saving.text = g_steal_pointer (&text);
  qf_job_start (&job_funcs, g_memdup2 (&saving, sizeof saving), NULL, source);
}

static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QfGradeDialog *self = QF_GRADE_DIALOG (widget);
  g_autofree char *base = g_filename_display_basename (self->folder);
  g_autofree char *suggested = g_strconcat (base, ".csv", NULL);

  qf_choose_file_async (
      widget,
      &(QfFileRequest){ _ ("Save the Table"), GTK_FILE_CHOOSER_ACTION_SAVE, .name = suggested },
      file_chosen_cb, qf_grader_to_csv (self->grader));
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
}

static void
qf_grade_dialog_init (QfGradeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
puzzle_guessed (gpointer owner, const char *path, const QfPuzzle *puzzle)
{
  QfGradeDialog *self = owner;

  if (puzzle != NULL && g_strcmp0 (path, self->folder) == 0)
    qf_limits_form_set_puzzle (self->form, puzzle);
}

void
qf_grade_dialog_set_folder (QfGradeDialog *self, GFile *folder)
{
  set_folder (&self->folder, self->folder_row, folder, _ ("Choose a folder"));
  drop_table (self);
  if (self->folder != NULL)
    qf_guess_puzzle_later (self->folder, puzzle_guessed, self);
}
