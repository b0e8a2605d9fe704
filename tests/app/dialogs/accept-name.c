/* Takes the place of the desktop's file chooser, by the linker's --wrap. It accepts the name that
 * is suggested, in the folder of qf_test_file(). */

#include "qf-file-chooser.h"
#include "qf-test-files.h"

__typeof__ (qf_choose_file_async) accept_name __asm__("__wrap_qf_choose_file_async");

void
accept_name (GtkWidget *widget, const QfFileRequest *request, GAsyncReadyCallback callback,
             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  g_autoptr (GFile) file = qf_test_file (request->name, NULL);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);
  g_task_return_pointer (task, files, g_object_unref);
}
