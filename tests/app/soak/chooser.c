#include "chooser.h"

#include "qf-file-chooser.h"
#include "qf-test-files.h"

static char *chosen_name;

void
set_chosen_file (const char *name)
{
  g_free (chosen_name);
  chosen_name = *name != '\0' ? g_strdup (name) : NULL;
}

__typeof__ (qf_choose_file_async) choose_file __asm__("__wrap_qf_choose_file_async");

void
choose_file (GtkWidget *widget, const QfFileRequest *request, GAsyncReadyCallback callback,
             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  const char *name = g_strcmp0 (chosen_name, "*") == 0 ? request->name : chosen_name;
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  if (name != NULL)
    {
      g_autoptr (GFile) file = qf_test_file (name, NULL);

      g_list_store_append (files, file);
    }
  g_task_return_pointer (task, files, g_object_unref);
}
