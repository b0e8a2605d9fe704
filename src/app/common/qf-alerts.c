#include "qf-alerts.h"

#include <glib/gi18n-lib.h>

#include "qf-widgets.h"

#define MAX_LISTED 5

/* A response may close the parent, and GTK 4.8 would leave the dialog with a dangling pointer. */
static void
leave_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
qf_ask (GtkWidget *widget, const char *heading, const char *body, const QfAlertResponse *responses)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (qf_widget_get_window (widget), heading, body));

  for (const QfAlertResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, _ (response->label));
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response == responses || response->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, response->id);
    }
  adw_message_dialog_set_close_response (dialog, responses->id);
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent_cb), NULL);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

/* Completes @task only once. Non-NULL task data marks the task as completed. */
static void
return_response (GTask *task, const char *response)
{
  if (g_task_get_task_data (task) != NULL)
    return;

  g_task_set_task_data (task, task, NULL);
  g_task_return_pointer (task, (gpointer) g_intern_string (response), NULL);
}

static void
dialog_gone_cb (gpointer task, GClosure *closure)
{
  return_response (task, NULL);
  g_object_unref (task);
}

void
qf_ask_async (GtkWidget *widget, const char *heading, const char *body,
              const QfAlertResponse *responses, GCancellable *cancellable,
              GAsyncReadyCallback callback, gpointer user_data)
{
  AdwMessageDialog *dialog = qf_ask (widget, heading, body, responses);

  g_signal_connect_data (dialog, "response", G_CALLBACK (return_response),
                         g_task_new (NULL, cancellable, callback, user_data), dialog_gone_cb,
                         G_CONNECT_SWAPPED);
  if (cancellable != NULL)
    g_signal_connect_object (cancellable, "cancelled", G_CALLBACK (gtk_window_destroy), dialog,
                             G_CONNECT_SWAPPED);
}

const char *
qf_ask_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
qf_list_in_question (GString *body, guint index, const char *item)
{
  if (index <= MAX_LISTED)
    g_string_append_printf (body, index == 0 ? "\n\n%s" : "\n%s", index < MAX_LISTED ? item : "…");
}

void
qf_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  static const QfAlertResponse responses[] = { { "close", N_ ("_Close") }, { NULL } };
  g_autofree char *body = g_utf8_make_valid (error->message, -1);

  if (qf_widget_get_window (widget) != NULL &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    qf_ask (widget, heading, body, responses);
}
