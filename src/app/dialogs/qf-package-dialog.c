#include "qf-package-dialog.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-file-chooser.h"
#include "qf-job.h"
#include "qf-package.h"
#include "qf-save.h"
#include "qf-toasts.h"
#include "qf-widgets.h"

struct _QfPackageDialog
{
  QfDialog parent_instance;

  GtkWidget *export_button;
  GtkCheckButton *testlib;
  AdwComboRow *puzzle_row;
  AdwActionRow *grid_row;
  GtkSwitch *add_grid;
  AdwComboRow *container_row;

  QfProblem *problem;
};

G_DEFINE_FINAL_TYPE (QfPackageDialog, qf_package_dialog, QF_TYPE_DIALOG)

typedef struct
{
  const QfPuzzle *puzzle;
  QfPackageFormat format;
  QfProblem *extra; /* one more test, or NULL */
  gboolean as_zip;
  GFile *file;
  guint n_tests; /* set by the worker */
} Job;

static void
job_free (gpointer data)
{
  g_autofree Job *job = data;

  g_clear_pointer (&job->extra, qf_problem_unref);
  g_object_unref (job->file);
}

static gboolean
has_problem (gconstpointer test, gconstpointer problem)
{
  return qf_problem_equal (((const QfTestCase *) test)->problem, problem);
}

static gpointer
export_run (gpointer input, QfControl *control, GError **error)
{
  Job *job = input;
  g_autoptr (GPtrArray) tests = qf_test_set_new_standard (job->puzzle);
  QfPackage package = { job->puzzle, job->format, .tests = tests };
  const char *path = qf_get_path_for_saving (job->file, error);

  if (job->extra != NULL &&
      !g_ptr_array_find_with_equal_func (tests, job->extra, has_problem, NULL))
    g_ptr_array_add (tests, qf_test_case_new ("grid", job->extra));
  job->n_tests = tests->len;

  return path != NULL && qf_package_save (&package, path, job->as_zip, control, error) ? job : NULL;
}

static void
show_success (QfPackageDialog *self, const Job *job)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (job->file));
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exported “%s” with %u test", "Exported “%s” with %u tests", job->n_tests), name,
      job->n_tests);

  qf_show_toast (GTK_WIDGET (self), text);
}

/* After a failure the dialog stays open, so that the user can try another destination with the same
 * options. */
static void
export_done (gpointer owner, gpointer job, const GError *error)
{
  QfPackageDialog *self = owner;

  gtk_widget_set_sensitive (self->export_button, TRUE);
  if (job == NULL)
    {
      qf_show_error (owner, _ ("Could Not Export the Package"), error);
      return;
    }

  show_success (self, job);
  gtk_window_destroy (owner);
}

static gboolean
wants_zip (QfPackageDialog *self)
{
  return adw_combo_row_get_selected (self->container_row) == 0;
}

static void
file_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  static const QfJobFuncs job_funcs = { export_run, export_done, job_free };
  QfPackageDialog *self = QF_PACKAGE_DIALOG (dialog);
  GFile *file = qf_choose_file_finish (result);
  Job *job;

  if (file == NULL)
    return;

  job = g_new (Job, 1);
  *job = (Job){
    .puzzle = qf_puzzle_row_get_puzzle (self->puzzle_row),
    .format = gtk_check_button_get_active (self->testlib) ? QF_PACKAGE_TESTLIB : QF_PACKAGE_KATTIS,
    .extra = gtk_switch_get_active (self->add_grid) ? qf_problem_ref (self->problem) : NULL,
    .as_zip = wants_zip (self),
    .file = file,
  };
  gtk_widget_set_sensitive (self->export_button, FALSE);
  qf_job_start (&job_funcs, job, NULL, self);
}

/* The folder must be a new one, so it is chosen with a Save dialog. */
static void
export_cb (QfPackageDialog *self)
{
  g_autofree char *name = g_strconcat (qf_puzzle_row_get_puzzle (self->puzzle_row)->id,
                                       wants_zip (self) ? ".zip" : "", NULL);

  qf_choose_file_async (
      GTK_WIDGET (self),
      &(QfFileRequest){ _ ("Export Problem Package"), GTK_FILE_CHOOSER_ACTION_SAVE, .name = name },
      file_chosen_cb, NULL);
}

/* Returns why @problem cannot be a test of @puzzle, or NULL if it can. */
static char *
describe_obstacle (const QfProblem *problem, const QfPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;

  if (problem->puzzle != puzzle)
    /* Translators: “it” is the open grid, and %s the name of a puzzle. */
    return g_strdup_printf (_ ("It is a grid for %s"), _ (problem->puzzle->title));
  return qf_package_check_test (problem, &error) ? NULL : g_strdup (error->message);
}

static void
update_grid_row (QfPackageDialog *self)
{
  g_autofree char *obstacle =
      describe_obstacle (self->problem, qf_puzzle_row_get_puzzle (self->puzzle_row));

  adw_action_row_set_subtitle (self->grid_row,
                               obstacle != NULL ? obstacle : _ ("It follows the standard tests"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_grid), obstacle == NULL);
  if (obstacle != NULL)
    gtk_switch_set_active (self->add_grid, FALSE);
}

static void
qf_package_dialog_finalize (GObject *object)
{
  g_clear_pointer (&QF_PACKAGE_DIALOG (object)->problem, qf_problem_unref);

  G_OBJECT_CLASS (qf_package_dialog_parent_class)->finalize (object);
}

static void
qf_package_dialog_class_init (QfPackageDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_package_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-package-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfPackageDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, QfPackageDialog, testlib);
  gtk_widget_class_bind_template_child (widget_class, QfPackageDialog, puzzle_row);
  gtk_widget_class_bind_template_child (widget_class, QfPackageDialog, grid_row);
  gtk_widget_class_bind_template_child (widget_class, QfPackageDialog, add_grid);
  gtk_widget_class_bind_template_child (widget_class, QfPackageDialog, container_row);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_grid_row);
}

static void
qf_package_dialog_init (QfPackageDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

QfPackageDialog *
qf_package_dialog_new (GtkWindow *parent, const QfProblem *problem)
{
  QfPackageDialog *self = g_object_new (QF_TYPE_PACKAGE_DIALOG, "transient-for", parent, NULL);

  self->problem = qf_problem_ref (problem);
  qf_puzzle_row_fill (self->puzzle_row, problem->puzzle);
  update_grid_row (self);
  return self;
}
