#include "qf-file-chooser.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-widgets.h"

#define EXTENSION_KEY "qf-extension"

/* The folder of the last chosen file, where the next chooser opens. */
static GFile *last_folder;
static int n_open;

/* The data of the task. */
typedef struct
{
  GtkNativeDialog *dialog; /* GTK holds no reference to the dialog */
  char *suggested_name;
  GtkFileFilter *suggested_type; /* owned by the dialog; NULL unless it saves in several types */
  GFile *renamed;                /* the chosen file, with the extension of the chosen type */
} ChooserState;

static void
choice_free (gpointer data)
{
  g_autofree ChooserState *choice = data;

  g_object_unref (choice->dialog);
  g_free (choice->suggested_name);
  g_clear_object (&choice->renamed);
}

/* Takes ownership of @task and @files. @files is NULL if nothing was chosen. */
static void
return_files (GTask *task, GListModel *files)
{
  g_task_return_pointer (task, files, files != NULL ? g_object_unref : NULL);
  g_object_unref (task);
}

static void
return_renamed (GTask *task)
{
  const ChooserState *choice = g_task_get_task_data (task);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, choice->renamed);
  return_files (task, G_LIST_MODEL (files));
}

static void
replace_answered_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  if (g_strcmp0 (qf_ask_finish (result), "replace") == 0)
    return_renamed (task);
  else
    return_files (task, NULL);
}

/* The chooser confirmed overwriting the file whose name was typed, but not the renamed file. */
static void
renamed_queried_cb (GObject *file, GAsyncResult *result, gpointer task)
{
  static const QfAlertResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, &error);
  GtkWidget *widget = g_task_get_source_object (task);
  g_autofree char *heading = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      return_renamed (task);
      return;
    }
  if (info == NULL)
    {
      qf_show_error (widget, _ ("Could Not Save"), error);
      return_files (task, NULL);
      return;
    }

  heading = g_strdup_printf (_ ("Replace “%s”?"), g_file_info_get_display_name (info));
  qf_ask_async (widget, heading, _ ("A file with this name already exists."), responses, NULL,
                replace_answered_cb, task);
}

/* The file name decides the format, but a native chooser does not change the name when the user
 * picks another type. Returns the file with that type's extension, or NULL if there is nothing to
 * change. An extension that the user typed is kept. */
static GFile *
rename_for_type (GtkFileChooser *chooser, const ChooserState *choice)
{
  GtkFileFilter *type = gtk_file_chooser_get_filter (chooser);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *name = NULL;
  g_autofree char *new_name = NULL;
  char *dot;

  if (folder == NULL || type == NULL || type == choice->suggested_type)
    return NULL;

  name = g_file_get_basename (file);
  dot = strrchr (name, '.');
  if (dot != NULL && !g_str_has_suffix (choice->suggested_name, dot))
    return NULL;
  if (dot != NULL)
    *dot = '\0';
  new_name = g_strconcat (name, g_object_get_data (G_OBJECT (type), EXTENSION_KEY), NULL);
  return g_file_get_child (folder, new_name);
}

static void
close_dialog (GTask *task)
{
  const ChooserState *choice = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (choice->dialog, task);
  g_signal_handlers_disconnect_by_data (g_task_get_source_object (task), task);
  gtk_native_dialog_destroy (choice->dialog);
  n_open--;
}

static void
response_cb (GtkFileChooser *chooser, int response, GTask *task)
{
  ChooserState *choice = g_task_get_task_data (task);
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  if (files != NULL && choice->suggested_type != NULL)
    choice->renamed = rename_for_type (chooser, choice);
  close_dialog (task);

  if (choice->renamed != NULL)
    g_file_query_info_async (choice->renamed, G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME,
                             G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, G_PRIORITY_DEFAULT, NULL,
                             renamed_queried_cb, task);
  else
    return_files (task, g_steal_pointer (&files));
}

static void
unrealize_cb (GtkWidget *widget, GTask *task)
{
  close_dialog (task);
  return_files (task, NULL);
}

static void
add_type (GtkFileChooser *chooser, const QfFileType *type, const char *suggested_name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  gboolean matches_name = FALSE;

  gtk_file_filter_set_name (filter, _ (type->name));
  g_object_set_data (G_OBJECT (filter), EXTENSION_KEY, (gpointer) (type->patterns[0] + 1));
  for (const char *const *pattern = type->patterns; *pattern != NULL; pattern++)
    {
      if (strchr (*pattern, '/') != NULL)
        gtk_file_filter_add_mime_type (filter, *pattern);
      else
        gtk_file_filter_add_pattern (filter, *pattern);
      matches_name |= suggested_name != NULL && g_pattern_match_simple (*pattern, suggested_name);
    }

  gtk_file_chooser_add_filter (chooser, filter);
  if (matches_name || gtk_file_chooser_get_filter (chooser) == NULL)
    gtk_file_chooser_set_filter (chooser, filter);
}

void
qf_choose_file_async (GtkWidget *widget, const QfFileRequest *request, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  GTask *task = g_task_new (widget, NULL, callback, user_data);
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      request->title, qf_widget_get_window (widget), request->action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  ChooserState *choice = g_new0 (ChooserState, 1);

  g_task_set_source_tag (task, qf_choose_file_async);
  g_task_set_task_data (task, choice, choice_free);
  choice->dialog = GTK_NATIVE_DIALOG (dialog);
  choice->suggested_name = g_strdup (request->name);

  gtk_file_chooser_set_select_multiple (chooser, request->several);
  if (request->filter != NULL)
    gtk_file_chooser_add_filter (chooser, request->filter);
  for (const QfFileType *type = request->types; type != NULL && type->name != NULL; type++)
    add_type (chooser, type, request->name);
  if (request->types != NULL && request->name != NULL)
    choice->suggested_type = gtk_file_chooser_get_filter (chooser);
  if (last_folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, last_folder, NULL);
  if (request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);

  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), task);
  g_signal_connect (widget, "unrealize", G_CALLBACK (unrealize_cb), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  n_open++;
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

GListModel *
qf_choose_files_finish (GAsyncResult *result)
{
  g_autoptr (GListModel) files = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GFile) first = files != NULL ? g_list_model_get_item (files, 0) : NULL;
  GtkWindow *window = qf_widget_get_window (g_task_get_source_object (G_TASK (result)));

  if (first == NULL || window == NULL || !gtk_widget_get_realized (GTK_WIDGET (window)))
    return NULL;

  qf_choose_files_beside (first);
  return g_steal_pointer (&files);
}

GFile *
qf_choose_file_finish (GAsyncResult *result)
{
  g_autoptr (GListModel) files = qf_choose_files_finish (result);

  return files != NULL ? g_list_model_get_item (files, 0) : NULL;
}

gboolean
qf_is_choosing_file (void)
{
  return n_open > 0;
}

void
qf_choose_files_beside (GFile *file)
{
  g_clear_object (&last_folder);
  last_folder = g_file_get_parent (file);
}
