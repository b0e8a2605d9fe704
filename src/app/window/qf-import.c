#include "qf-import.h"

#include "qf-import-dialog.h"
#include "qf-scan-dialog.h"
#include "qf-symbols-dialog.h"

/* The data of the task. */
typedef struct
{
  GtkWindow *parent;
  QfOpenResult *result;
  QfProblem *current;

  GtkWindow *dialog; /* the open dialog; NULL once the task has returned */
  QfProblem *chosen;
} Import;

static void
finish (GTask *task, QfImportResponse outcome)
{
  Import *import = g_task_get_task_data (task);

  import->dialog = NULL;
  g_task_return_int (task, outcome);
}

static void
chosen_cb (GtkWindow *dialog, const QfProblem *problem, GTask *task)
{
  Import *import = g_task_get_task_data (task);

  import->chosen = qf_problem_ref (problem);
  finish (task, QF_IS_SCAN_DIALOG (dialog) ? QF_IMPORT_SCANNED : QF_IMPORT_CONVERTED);
}

static void
closed_cb (GtkWindow *dialog, GTask *task)
{
  const Import *import = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (dialog, task);
  if (dialog == import->dialog)
    finish (task, QF_IMPORT_CANCELLED);
  g_object_unref (task);
}

static void
show_dialog (GTask *task, gpointer dialog, GCallback declined)
{
  Import *import = g_task_get_task_data (task);

  import->dialog = dialog;
  g_signal_connect (dialog, "chosen", G_CALLBACK (chosen_cb), task);
  g_signal_connect (dialog, "unrealize", G_CALLBACK (closed_cb), g_object_ref (task));
  if (declined != NULL)
    g_signal_connect_swapped (dialog, "declined", declined, task);
  gtk_window_present (dialog);
}

/* The dialogs take ownership of their QfReadResult, so they need a copy of the shared one. */
static QfReadResult *
copy_reading (const QfReadResult *reading)
{
  QfReadResult *copy = g_memdup2 (reading, sizeof *reading);

  copy->cells = qf_grid_ref (reading->cells);
  copy->photo = reading->photo != NULL ? qf_photo_ref (reading->photo) : NULL;
  qf_rules_normalise (&reading->rules, &copy->rules);
  return copy;
}

static void show_scan_dialog (GTask *task);

static void
show_import_dialog (GTask *task)
{
  const Import *import = g_task_get_task_data (task);
  const QfOpenResult *result = import->result;

  if (result->contents != NULL)
    finish (task, QF_IMPORT_UNCHANGED);
  else if (!qf_notation_is_counting (&result->reading->guessed))
    show_dialog (task, qf_symbols_dialog_new (import->parent, copy_reading (result->reading)),
                 NULL);
  else
    show_dialog (task,
                 qf_import_dialog_new (import->parent, result->origin->name,
                                       copy_reading (result->reading), import->current->puzzle),
                 result->screenshot != NULL ? G_CALLBACK (show_scan_dialog) : NULL);
}

static void
show_scan_dialog (GTask *task)
{
  const Import *import = g_task_get_task_data (task);
  g_autoptr (QfScanEditor) editor =
      qf_scan_editor_new (import->result->screenshot, import->current);

  show_dialog (task, qf_scan_dialog_new (import->parent, editor), G_CALLBACK (show_import_dialog));
}

static void
import_free (gpointer data)
{
  g_autofree Import *import = data;

  qf_open_result_unref (import->result);
  qf_problem_unref (import->current);
  g_clear_pointer (&import->chosen, qf_problem_unref);
}

void
qf_import_async (GtkWindow *parent, const QfOpenResult *result, const QfProblem *current,
                 GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Import import = { parent, qf_open_result_ref (result), qf_problem_ref (current) };

  g_task_set_task_data (task, g_memdup2 (&import, sizeof import), import_free);
  if (result->kind == QF_OPEN_SCREENSHOT)
    show_scan_dialog (task);
  else
    show_import_dialog (task);
}

QfImportResponse
qf_import_finish (GAsyncResult *result, QfProblem **problem)
{
  Import *import = g_task_get_task_data (G_TASK (result));
  gssize outcome = g_task_propagate_int (G_TASK (result), NULL);

  *problem = g_steal_pointer (&import->chosen);
  return outcome < 0 ? QF_IMPORT_CANCELLED : (QfImportResponse) outcome;
}
