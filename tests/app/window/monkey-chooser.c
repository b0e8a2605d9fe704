/* Takes the place of the desktop's file chooser, by the linker's --wrap. GTK's own would lead out
 * of the test's folders, and does not survive being closed as fast as the monkey does it. */

#include "qf-file-chooser.h"
#include "qf-test-files.h"

__typeof__ (qf_choose_file_async) choose_file __asm__("__wrap_qf_choose_file_async");

void
choose_file (GtkWidget *widget, const QfFileRequest *request, GAsyncReadyCallback callback,
             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  g_autoptr (GFile) file = qf_test_file (request->name != NULL ? request->name : "grid.in", NULL);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  if (g_test_rand_bit ())
    g_list_store_append (files, file);
  g_task_return_pointer (task, files, g_object_unref);
}
