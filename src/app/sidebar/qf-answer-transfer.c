#include "qf-answer-transfer.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-error.h"
#include "qf-file-chooser.h"
#include "qf-save.h"
#include "qf-toasts.h"
#include "qf-widgets.h"

typedef struct
{
  QfDocument *document;
  QfProblem *problem;
  GPtrArray *files;
  GPtrArray *answers;
} LoadJob;

static void
finish_adding (GtkWidget *section, const GError *error)
{
  if (error == NULL)
    qf_controller_set_mode (qf_section_get_controller (QF_SECTION (section)), QF_MODE_DRAW);
  else
    qf_show_error (section, _ ("Could Not Add the Answer"), error);
}

static gpointer
load_run (gpointer input, QfControl *control, GError **error)
{
  LoadJob *load = input;
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();

  for (guint i = 0; i < load->files->len; i++)
    {
      QfAnswerSource *answer =
          qf_answer_source_load (load->files->pdata[i], load->problem, control, error);

      if (answer == NULL)
        return NULL;
      g_ptr_array_add (answers, answer);
    }
  load->answers = g_steal_pointer (&answers);
  return load;
}

static void
load_done (gpointer section, gpointer result, const GError *error)
{
  const LoadJob *load = result;
  g_autoptr (GError) refusal = NULL;

  if (load != NULL)
    qf_document_add_answers (load->document, (QfAnswerSource **) load->answers->pdata,
                             load->answers->len, &refusal);
  finish_adding (section, load != NULL ? refusal : error);
}

static void
load_free (gpointer data)
{
  g_autofree LoadJob *load = data;

  g_object_unref (load->document);
  qf_problem_unref (load->problem);
  g_ptr_array_unref (load->files);
  g_clear_pointer (&load->answers, g_ptr_array_unref);
}

void
qf_answer_add_files (QfSection *section, GListModel *files)
{
  static const QfJobFuncs job_funcs = { load_run, load_done, load_free };
  LoadJob *load = g_new0 (LoadJob, 1);

  load->document = g_object_ref (qf_section_get_document (section));
  load->problem = qf_problem_ref (qf_document_get_problem (load->document));
  load->files = g_ptr_array_new_with_free_func (g_object_unref);
  /* One too many is enough for the document to refuse them. */
  for (guint i = 0; i < MIN (g_list_model_get_n_items (files), QF_MAX_ANSWERS + 1); i++)
    g_ptr_array_add (load->files, g_list_model_get_item (files, i));
  qf_show_progress (GTK_WIDGET (section), _ ("Reading the answer…"),
                    qf_job_start (&job_funcs, load, NULL, section));
}

static void
add_text (QfSection *section, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;

  qf_document_add_pasted_answer (qf_section_get_document (section), bytes, &error);
  finish_adding (GTK_WIDGET (section), error);
}

static void
files_chosen_cb (GObject *section, GAsyncResult *result, gpointer data)
{
  g_autoptr (GListModel) files = qf_choose_files_finish (result);

  if (files != NULL)
    qf_answer_add_files (QF_SECTION (section), files);
}

void
qf_answer_open (QfSection *section)
{
  qf_choose_file_async (GTK_WIDGET (section),
                        &(QfFileRequest){ _ ("Open an Answer"), .several = TRUE }, files_chosen_cb,
                        NULL);
}

void
qf_answer_add_value (QfSection *section, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    add_text (section, g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
  else
    {
      g_autoptr (GSList) dropped = gdk_file_list_get_files (g_value_get_boxed (value));
      g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

      for (GSList *link = dropped; link != NULL; link = link->next)
        g_list_store_append (files, link->data);
      qf_answer_add_files (section, G_LIST_MODEL (files));
    }
}

static void
refuse_paste (QfSection *section)
{
  qf_show_toast (GTK_WIDGET (section), _ ("The clipboard holds no text to take as an answer"));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (QfSection) section = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (section)) == NULL)
    return;

  if (value != NULL)
    qf_answer_add_value (section, value);
  else
    refuse_paste (section);
}

void
qf_answer_paste (QfSection *section)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (section));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                               : G_TYPE_STRING;

  /* GTK leaks the task of a read that finds nothing of its type. */
  if (gdk_content_formats_contain_gtype (formats, type))
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, pasted_cb,
                                    g_object_ref (section));
  else
    refuse_paste (section);
}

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
  return shown->comparison != NULL && shown->freshness == QF_SCENE_CURRENT &&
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
  g_autoptr (QfOrigin) target = qf_origin_new (NULL, job->file);

  if (!qf_origin_choose_format (target, FALSE, NULL) || target->format == QF_FORMAT_DOCUMENT)
    {
      g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE,
                           _ ("An answer cannot be written in this format. End the name in .out, "
                              ".ans or .txt for text, or in .png or .pbm for a picture."));
      return NULL;
    }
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
