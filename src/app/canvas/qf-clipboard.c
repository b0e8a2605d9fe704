#include "qf-clipboard.h"

#include <glib/gi18n.h>

#include "qf-grid-content.h"
#include "qf-toasts.h"
#include "qf-widgets.h"

/* Takes ownership of @content. */
static void
copy (GtkWidget *widget, GdkContentProvider *content)
{
  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  g_object_unref (content);
}

void
qf_clipboard_copy_problem (GtkWidget *widget, const QfProblem *problem)
{
  copy (widget, qf_grid_content_new_for_problem (problem));
}

void
qf_clipboard_copy_cells (GtkWidget *widget, const QfGrid *cells)
{
  copy (widget, qf_grid_content_new_for_cells (cells));
}

const QfGrid *
qf_clipboard_peek_cells (GtkWidget *widget)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (widget));

  return QF_IS_GRID_CONTENT (content) ? qf_grid_content_get_cells (QF_GRID_CONTENT (content))
                                      : NULL;
}

QfOpenRequest *
qf_open_request_new_for_file_list (GdkFileList *files)
{
  g_autoptr (GSList) list = files != NULL ? gdk_file_list_get_files (files) : NULL;
  QfOpenRequest *request = list != NULL ? qf_open_request_new (QF_SOURCE_FILES) : NULL;

  for (GSList *link = list; link != NULL; link = link->next)
    g_ptr_array_add (request->files, g_object_ref (link->data));
  return request;
}

/* Takes ownership of @task and @request. @request may be NULL. */
static void
return_request (GTask *task, QfOpenRequest *request)
{
  g_task_return_pointer (task, request,
                         request != NULL ? (GDestroyNotify) qf_open_request_free : NULL);
  g_object_unref (task);
}

static void
files_read_cb (GObject *clipboard, GAsyncResult *result, gpointer task)
{
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  return_request (
      task, qf_open_request_new_for_file_list (value != NULL ? g_value_get_boxed (value) : NULL));
}

static void
stream_opened_cb (GObject *clipboard, GAsyncResult *result, gpointer task)
{
  GInputStream *stream = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  QfOpenRequest *request = NULL;

  if (stream != NULL)
    {
      request = qf_open_request_new (QF_SOURCE_CLIPBOARD);
      request->stream = stream;
      request->stream_name = g_strdup (_ ("Clipboard"));
    }
  return_request (task, request);
}

void
qf_clipboard_read_async (GtkWidget *widget, GAsyncReadyCallback callback, gpointer user_data)
{
  const char *types[] = {
    QF_TEXT_TYPE, "text/plain", "image/png", "image/jpeg", "image/bmp", NULL
  };
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  GTask *task = g_task_new (widget, NULL, callback, user_data);

  /* A browser may offer the address of a copied image too. */
  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) &&
      !gdk_content_formats_contain_mime_type (formats, "image/png"))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    files_read_cb, task);
  else
    gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, NULL, stream_opened_cb, task);
}

QfOpenRequest *
qf_clipboard_read_finish (GAsyncResult *result)
{
  GtkWidget *widget = g_task_get_source_object (G_TASK (result));
  g_autoptr (QfOpenRequest) request = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!gtk_widget_get_realized (widget))
    return NULL;
  if (request == NULL)
    qf_show_toast (widget, _ ("The clipboard holds no text, image or files"));
  return g_steal_pointer (&request);
}
