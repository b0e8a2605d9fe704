#include "qf-answer-transfer.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-file-chooser.h"
#include "qf-save.h"
#include "qf-toasts.h"
#include "qf-widgets.h"

typedef struct
{
  QfProblem *problem;
  QfAnswer *answer;
  GFile *file;
  gboolean unproven;

  GBytes *text;
} ExportJob;

static void
export_job_free (gpointer data)
{
  ExportJob *job = data;

  qf_problem_unref (job->problem);
  qf_answer_unref (job->answer);
  g_clear_object (&job->file);
  g_clear_pointer (&job->text, g_bytes_unref);
  g_free (job);
}

gboolean
qf_answer_can_be_written (const QfDisplayState *shown)
{
  return shown->comparison != NULL && shown->scene_status == QF_SCENE_CURRENT &&
         shown->comparison->answer->kind != QF_ANSWER_MALFORMED;
}

static void
start_export (QfSection *section, const QfJobFuncs *job_funcs, GFile *file, const char *activity)
{
  const QfComparison *shown = qf_section_get_display_state (section)->comparison;
  ExportJob *job;

  /* An answer file can be rewritten while the file chooser is open. */
  if (!qf_answer_can_be_written (qf_section_get_display_state (section)))
    {
      qf_show_toast (GTK_WIDGET (section), _ ("The answer has changed, so it was not saved"));
      return;
    }

  job = g_new0 (ExportJob, 1);
  job->problem = qf_problem_ref (shown->problem);
  job->answer = qf_answer_ref (shown->answer);
  job->unproven = shown->answer_name == NULL && shown->solution->status == QF_STATUS_UNPROVEN;
  g_set_object (&job->file, file);
  qf_show_progress (GTK_WIDGET (section), activity, qf_job_start (job_funcs, job, NULL, section));
}

static gpointer
save_run (gpointer input, QfControl *control, GError **error)
{
  ExportJob *job = input;

  return qf_save_answer (job->file, job->problem, job->answer, control, error) ? job : NULL;
}

static void
save_done (gpointer section, gpointer result, const GError *error)
{
  const ExportJob *job = result;

  if (job == NULL)
    qf_show_error (section, _ ("Could Not Save the Answer"), error);
  else
    qf_show_toast (section,
                   job->unproven ? _ ("Answer saved; it is not proven best") : _ ("Answer saved"));
}

static void
save_to (GtkWidget *section, GFile *file)
{
  static const QfJobFuncs job_funcs = { save_run, save_done, export_job_free };

  start_export (QF_SECTION (section), &job_funcs, file, _ ("Saving the answer…"));
}

static void
target_chosen_cb (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL)
    save_to (GTK_WIDGET (widget), file);
}

void
qf_answer_save (QfSection *section)
{
  static const QfFileType types[] = {
    { N_ ("Output as Text (.out, .ans, .txt)"), { "*.out", "*.ans", "*.txt", "*.out.*" } },
    { N_ ("PNG Picture (.png)"), { "*.png" } },
    { N_ ("PBM Picture (.pbm)"), { "*.pbm" } },
    { NULL },
  };
  /* Translators: a file name. Keep the “.out”. */
  const char *name = _ ("answer.out");

  qf_choose_file_async (GTK_WIDGET (section),
                        &(QfFileRequest){ _ ("Save Answer"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                          .name = name, .types = types },
                        target_chosen_cb, NULL);
}

static gpointer
copy_run (gpointer input, QfControl *control, GError **error)
{
  ExportJob *job = input;

  job->text = qf_answer_to_bytes (job->problem, job->answer);
  return qf_control_set_error_if_cancelled (control, error) ? NULL : job;
}

static gpointer
list_run (gpointer input, QfControl *control, GError **error)
{
  ExportJob *job = input;
  const QfGrid *moves = job->answer->cells;
  GString *list = g_string_new (NULL);

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (moves, &cell);)
    {
      g_string_append_printf (list, _ ("Row %d, column %d"), cell.row + 1, cell.column + 1);
      if (qf_grid_get_value (moves, cell) > 1)
        g_string_append_printf (list, " × %d", qf_grid_get_value (moves, cell));
      g_string_append_c (list, '\n');
    }
  job->text = g_string_free_to_bytes (list);
  return qf_control_set_error_if_cancelled (control, error) ? NULL : job;
}

static void
copy_done (gpointer section, gpointer result, const GError *error)
{
  const ExportJob *job = result;

  if (job == NULL)
    return;

  qf_widget_copy_text (section, job->text);
  qf_show_toast (section,
                 job->unproven ? _ ("Answer copied; it is not proven best") : _ ("Answer copied"));
}

void
qf_answer_copy (QfSection *section)
{
  static const QfJobFuncs job_funcs = { copy_run, copy_done, export_job_free };

  start_export (section, &job_funcs, NULL, _ ("Copying the answer…"));
}

gboolean
qf_answer_can_be_listed (const QfDisplayState *shown)
{
  return qf_answer_can_be_written (shown) && shown->comparison->answer->cells != NULL &&
         shown->comparison->problem->puzzle->play != NULL;
}

void
qf_answer_copy_list (QfSection *section)
{
  static const QfJobFuncs job_funcs = { list_run, copy_done, export_job_free };

  start_export (section, &job_funcs, NULL, _ ("Copying the answer…"));
}
