#include "qf-open-actions.h"

#include <glib/gi18n-lib.h>

#include "qf-clipboard.h"
#include "qf-examples.h"
#include "qf-file-chooser.h"
#include "qf-new-dialog.h"
#include "qf-signals.h"

static GtkWidget *
get_window (QfOpener *opener)
{
  return GTK_WIDGET (qf_opener_get_parts (opener)->window);
}

static void
blank_chosen_cb (QfOpener *opener, const QfProblem *problem)
{
  qf_opener_open_problem (opener, problem, NULL);
}

static void
new_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  const QfOpenerParts *parts = qf_opener_get_parts (opener);
  const QfProblem *current = qf_document_get_problem (qf_session_get_document (parts->session));
  QfNewDialog *dialog = qf_new_dialog_new (parts->window, current->puzzle);

  qf_new_dialog_recall (dialog);
  qf_follow (opener, dialog, "chosen", blank_chosen_cb);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Takes ownership of @request, which may be NULL. */
static gboolean
submit (QfOpener *opener, QfOpenRequest *request, gboolean wants_answers)
{
  if (request == NULL)
    return FALSE;

  request->wants_answers = wants_answers;
  qf_opener_open (opener, request);
  return TRUE;
}

/* Returns NULL if nothing was chosen. */
static QfOpenRequest *
finish_choosing (GAsyncResult *result)
{
  g_autoptr (GListModel) files = qf_choose_files_finish (result);
  QfOpenRequest *request = files != NULL ? qf_open_request_new (QF_SOURCE_FILES) : NULL;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (request->files, g_list_model_get_item (files, i));
  return request;
}

static void
files_chosen_cb (GObject *window, GAsyncResult *result, gpointer opener)
{
  submit (opener, finish_choosing (result), FALSE);
}

static void
answers_chosen_cb (GObject *window, GAsyncResult *result, gpointer opener)
{
  submit (opener, finish_choosing (result), TRUE);
}

static void
open_answer_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  qf_choose_file_async (get_window (opener),
                        &(QfFileRequest){ _ ("Open an Answer"), .several = TRUE },
                        answers_chosen_cb, opener);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  /* Contest files have all kinds of names, so the filter lists every text file. */
  static const QfFileType types[] = {
    { N_ ("Grids, Outputs, Pictures and Sources"),
      { "text/plain", "image/*", "*.in", "*.in.*", "*.out", "*.out.*", "*.ans", "*.quadflip" } },
    { N_ ("All Files"), { "*" } },
    { NULL },
  };

  qf_choose_file_async (get_window (opener),
                        &(QfFileRequest){ _ ("Open"), .several = TRUE, .types = types },
                        files_chosen_cb, opener);
}

static void
open_folder_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  qf_choose_file_async (
      get_window (opener),
      &(QfFileRequest){ _ ("Open a Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
      files_chosen_cb, opener);
}

static void
open_recent_action (GSimpleAction *action, GVariant *uri, gpointer opener)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  qf_opener_open_file (opener, file);
}

static void
open_example_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  const char *name = g_variant_get_string (parameter, NULL);
  g_autoptr (QfProblem) problem = qf_example_load (name);

  if (problem != NULL)
    qf_opener_open_problem (opener, problem, name);
}

static void
clipboard_read_cb (GObject *window, GAsyncResult *result, gpointer opener)
{
  submit (opener, qf_clipboard_read_finish (result), FALSE);
}

static void
answer_read_cb (GObject *window, GAsyncResult *result, gpointer opener)
{
  submit (opener, qf_clipboard_read_finish (result), TRUE);
}

static void
paste_answer_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  qf_clipboard_read_async (get_window (opener), answer_read_cb, opener);
}

static void
paste (QfOpener *opener)
{
  qf_clipboard_read_async (get_window (opener), clipboard_read_cb, opener);
}

static void
import_clipboard_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  paste (opener);
}

/* @value holds a string or a GdkFileList. Returns NULL if it is empty. */
static QfOpenRequest *
make_drop_request (const GValue *value)
{
  QfOpenRequest *request;

  if (!G_VALUE_HOLDS_STRING (value))
    return qf_open_request_new_for_file_list (g_value_get_boxed (value));
  if (g_value_get_string (value) == NULL)
    return NULL;

  request = qf_open_request_new (QF_SOURCE_CLIPBOARD);
  request->stream = g_memory_input_stream_new_from_data (g_value_dup_string (value), -1, g_free);
  request->stream_name = g_strdup (_ ("Pasted answer"));
  return request;
}

static gboolean
window_drop_cb (QfOpener *opener, const GValue *value)
{
  return submit (opener, make_drop_request (value), FALSE);
}

static gboolean
sidebar_drop_cb (QfOpener *opener, const GValue *value)
{
  return submit (opener, make_drop_request (value), TRUE);
}

static void
file_chosen_in_table_cb (QfOpener *opener, GFile *file)
{
  QfOpenRequest *request = qf_open_request_new (QF_SOURCE_TABLE);
  QfGridFolder *folder = qf_session_get_folder (qf_opener_get_parts (opener)->session);

  request->puzzle = qf_grid_folder_get_puzzle (folder);
  g_ptr_array_add (request->files, g_object_ref (file));
  qf_opener_open (opener, request);
}

void
qf_add_open_actions (QfOpener *opener)
{
  static const GActionEntry entries[] = {
    { "new", new_action },
    { "open", open_action },
    { "open-folder", open_folder_action },
    { "open-recent", open_recent_action, "s" },
    { "open-example", open_example_action, "s" },
    { "import-clipboard", import_clipboard_action },
  };
  const QfOpenerParts *parts = qf_opener_get_parts (opener);
  /* Some compositors offer a dragged file only with the move action. The file is only read, not
   * moved. */
  GtkDropTarget *target =
      gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  g_action_map_add_action_entries (G_ACTION_MAP (parts->window), entries, G_N_ELEMENTS (entries),
                                   opener);
  qf_follow (opener, target, "drop", window_drop_cb);
  gtk_widget_add_controller (GTK_WIDGET (parts->window), GTK_EVENT_CONTROLLER (target));
  qf_follow (opener, parts->workspace, "paste", paste);
  qf_follow (opener, parts->program_panel, "file-chosen", file_chosen_in_table_cb);
}

void
qf_add_answer_actions (QfOpener *opener, QfSidebar *sidebar)
{
  static const GActionEntry entries[] = {
    { "open", open_answer_action },
    { "paste", paste_answer_action },
  };
  /* A move would delete dropped text from the editor that it came from. */
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (qf_sidebar_get_actions (sidebar)), entries,
                                   G_N_ELEMENTS (entries), opener);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  qf_follow (opener, target, "drop", sidebar_drop_cb);
  gtk_widget_add_controller (GTK_WIDGET (sidebar), GTK_EVENT_CONTROLLER (target));
}
