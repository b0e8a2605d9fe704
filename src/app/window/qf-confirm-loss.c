#include "qf-confirm-loss.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"

/* The data of the task, whose source object is the saver. Each function below takes ownership of
 * the task. */
typedef struct
{
  QfLossScope loss;
  QfDocument *document; /* the document last asked about */
  QfContents *contents; /* its contents when the user chose to save */
} Confirmation;

static void check_front_document (GTask *task);

static QfSession *
get_session (GTask *task)
{
  return qf_saver_get_session (g_task_get_source_object (task));
}

static void
finish (GTask *task, gboolean confirmed)
{
  g_task_return_boolean (task, confirmed);
  g_object_unref (task);
}

static gboolean
has_changes_in_front (QfSession *session, QfLossScope loss)
{
  return qf_document_is_modified (qf_session_get_document (session)) &&
         (loss == QF_LOSE_ALL || qf_session_get_visited (session) != NULL);
}

static gboolean
has_changes_behind (QfSession *session, QfLossScope loss)
{
  return loss == QF_LOSE_ALL && qf_session_get_visited (session) != NULL &&
         qf_document_is_modified (qf_session_get_own (session));
}

/* Continues with the window's own document, once the visited document may be closed. */
static void
check_document_behind (GTask *task)
{
  const Confirmation *confirmation = g_task_get_task_data (task);

  if (!has_changes_behind (get_session (task), confirmation->loss))
    {
      finish (task, TRUE);
      return;
    }

  qf_session_visit (get_session (task), NULL);
  check_front_document (task);
}

static void
saved_cb (GObject *saver, GAsyncResult *result, gpointer task)
{
  const Confirmation *confirmation = g_task_get_task_data (task);
  QfDocument *front = qf_session_get_document (get_session (task));

  if (!qf_saver_save_finish (QF_SAVER (saver), result))
    finish (task, FALSE);
  /* The document may still count as modified, but the user agreed to lose the data that the save
   * omitted. */
  else if (qf_document_get_contents (front) == confirmation->contents)
    check_document_behind (task);
  else
    check_front_document (task);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  Confirmation *confirmation = g_task_get_task_data (task);
  QfSaver *saver = g_task_get_source_object (task);
  const char *response = qf_ask_finish (result);

  if (response == NULL || g_str_equal (response, "cancel") || qf_saver_get_window (saver) == NULL ||
      confirmation->document != qf_session_get_document (get_session (task)))
    finish (task, FALSE);
  else if (g_str_equal (response, "discard"))
    check_document_behind (task);
  else if (qf_saver_is_busy (saver))
    check_front_document (task);
  else
    {
      qf_contents_assign (&confirmation->contents,
                          qf_document_get_contents (confirmation->document));
      qf_saver_save_async (saver, saved_cb, task);
    }
}

static void
ask (GTask *task)
{
  static const QfAlertResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  Confirmation *confirmation = g_task_get_task_data (task);
  QfDocument *document = qf_session_get_document (get_session (task));
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                       qf_document_get_origin (document)->name);

  g_set_object (&confirmation->document, document);
  qf_ask_async (qf_saver_get_window (g_task_get_source_object (task)), _ ("Save Changes?"), body,
                responses, g_task_get_cancellable (task), answered_cb, task);
}

static void
other_save_finished_cb (QfSaver *saver, GTask *task)
{
  g_signal_handlers_disconnect_by_data (saver, task);
  check_front_document (task);
}

static void
check_front_document (GTask *task)
{
  const Confirmation *confirmation = g_task_get_task_data (task);
  QfSaver *saver = g_task_get_source_object (task);

  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)) ||
      qf_saver_get_window (saver) == NULL)
    finish (task, FALSE);
  else if (qf_saver_is_busy (saver))
    g_signal_connect (saver, "finished", G_CALLBACK (other_save_finished_cb), task);
  else if (has_changes_in_front (get_session (task), confirmation->loss))
    ask (task);
  else
    check_document_behind (task);
}

static void
confirmation_free (gpointer data)
{
  g_autofree Confirmation *confirmation = data;

  g_clear_object (&confirmation->document);
  g_clear_pointer (&confirmation->contents, qf_contents_unref);
}

gboolean
qf_loss_needs_confirming (QfSaver *saver, QfLossScope loss)
{
  QfSession *session = qf_saver_get_session (saver);

  return qf_saver_is_busy (saver) || has_changes_in_front (session, loss) ||
         has_changes_behind (session, loss);
}

void
qf_confirm_loss_async (QfSaver *saver, QfLossScope loss, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (saver, cancellable, callback, user_data);
  Confirmation *confirmation = g_new0 (Confirmation, 1);

  confirmation->loss = loss;
  g_task_set_task_data (task, confirmation, confirmation_free);
  check_front_document (task);
}

gboolean
qf_confirm_loss_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
