#include "qf-file-chooser.h"

#include <glib/gi18n-lib.h>

#include "qf-widgets.h"

#define EXTENSION_KEY "qf-extension"

/* The next chooser opens where the last one ended. */
static GFile *last_folder;
static int n_open;

/* Takes @task, which has kept the native dialog alive because GTK does not. */
static void
end_choice (GTask *task, GListModel *files)
{
  GtkNativeDialog *dialog = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (dialog, task);
  g_signal_handlers_disconnect_by_data (g_task_get_source_object (task), task);
  gtk_native_dialog_destroy (dialog);
  n_open--;
  g_task_return_pointer (task, files, files != NULL ? g_object_unref : NULL);
  g_object_unref (task);
}

static void
response_cb (GtkFileChooser *chooser, int response, GTask *task)
{
  end_choice (task, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL);
}

static void
unrealize_cb (GtkWidget *widget, GTask *task)
{
  end_choice (task, NULL);
}

/* The name decides the format, so choosing a type changes its extension. */
static void
save_type_changed_cb (GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  g_autofree char *name = gtk_file_chooser_get_current_name (chooser);
  g_autofree char *new_name = NULL;
  char *dot;

  if (filter == NULL || name == NULL)
    return;

  dot = strrchr (name, '.');
  if (dot != NULL)
    *dot = '\0';
  new_name = g_strconcat (name, g_object_get_data (G_OBJECT (filter), EXTENSION_KEY), NULL);
  gtk_file_chooser_set_current_name (chooser, new_name);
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

  g_task_set_source_tag (task, qf_choose_file_async);
  g_task_set_task_data (task, dialog, g_object_unref);

  gtk_file_chooser_set_select_multiple (chooser, request->several);
  if (request->filter != NULL)
    gtk_file_chooser_add_filter (chooser, request->filter);
  for (const QfFileType *type = request->types; type != NULL && type->name != NULL; type++)
    add_type (chooser, type, request->name);
  if (last_folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, last_folder, NULL);
  if (request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);

  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), task);
  g_signal_connect (widget, "unrealize", G_CALLBACK (unrealize_cb), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  n_open++;
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
  if (request->types != NULL && request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    g_signal_connect (dialog, "notify::filter", G_CALLBACK (save_type_changed_cb), task);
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
