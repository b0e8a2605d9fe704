#pragma once

#include <adwaita.h>

/* Message dialogs: errors and questions. @widget is the window or any widget inside it. All text is
 * plain, never markup. */

/* Shows @error in an alert, unless it is a cancellation. */
void qf_show_error (GtkWidget *widget, const char *heading, const GError *error);

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  AdwResponseAppearance appearance;
} QfAlertResponse;

/* Shows a question. The caller connects to "response". @responses ends with an entry that has no
 * id. Escape chooses the first response. Enter chooses the suggested response, or else the
 * first. */
AdwMessageDialog *qf_ask (GtkWidget *widget, const char *heading, const char *body,
                          const QfAlertResponse *responses);

/* The asynchronous version of qf_ask(). Cancelling closes the dialog. */
void qf_ask_async (GtkWidget *widget, const char *heading, const char *body,
                   const QfAlertResponse *responses, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer user_data);
/* The id of the response, or NULL if the call was cancelled or the window has closed. */
const char *qf_ask_finish (GAsyncResult *result);

/* Adds item number @index of a list to the @body of a question. Only the first few are shown. */
void qf_list_in_question (GString *body, guint index, const char *item);
