#include "qf-saver.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-document-file.h"
#include "qf-file-chooser.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-toasts.h"

/* What is waiting for the work to be saved or given up. */
typedef struct
{
  QfLoss loss;
  QfProceedFunc proceed;
  gpointer data;
  GDestroyNotify destroy;
  gboolean asked; /* the person has been asked about the loss, and chose to save */
} Pending;

typedef struct
{
  QfDocument *document;
  QfContents *contents;
  QfOrigin *target;
} Save;

struct _QfSaver
{
  GObject parent_instance;

  GtkWidget *window;
  QfSession *session;
  GSettings *settings;
  Save *running; /* the job's */
  Pending pending;

  /* While a question or the file chooser is open: what it is about, and where that would be
   * written. */
  QfDocument *subject;
  QfOrigin *offered;
};

G_DEFINE_FINAL_TYPE (QfSaver, qf_saver, G_TYPE_OBJECT)

static void settle_loss (QfSaver *self);
static void start_save (QfSaver *self, const QfOrigin *target);
static void choose_file (QfSaver *self);

static QfDocument *
get_document (QfSaver *self)
{
  return qf_session_get_document (self->session);
}

static void
end_pending (QfSaver *self, gboolean proceed)
{
  Pending pending = self->pending;

  self->pending = (Pending){ 0 };
  if (proceed && pending.proceed != NULL)
    pending.proceed (pending.data);
  if (pending.destroy != NULL)
    pending.destroy (pending.data);
}

/* The person has no more use for the document in front. */
static void
give_up_front (QfSaver *self)
{
  if (self->pending.loss == QF_LOSE_ALL && qf_session_get_visited (self->session) != NULL &&
      qf_document_is_modified (qf_session_get_own (self->session)))
    {
      qf_session_visit (self->session, NULL);
      settle_loss (self);
    }
  else
    end_pending (self, TRUE);
}

static void
ask (QfSaver *self, const char *heading, const char *body, const QfResponse *responses,
     GCallback respond)
{
  self->subject = g_object_ref (get_document (self));
  qf_follow (self, qf_ask (self->window, heading, body, responses), "response", respond);
}

/* Returns FALSE if another document has come to the front, which the answer does not speak for. */
static gboolean
end_question (QfSaver *self)
{
  g_autoptr (QfDocument) subject = g_steal_pointer (&self->subject);

  if (subject != get_document (self))
    end_pending (self, FALSE);
  return subject == get_document (self);
}

/* Something may have begun to wait during a save that was not for its sake. */
static void
save_dropped (QfSaver *self)
{
  if (self->pending.proceed != NULL && !self->pending.asked)
    settle_loss (self);
  else
    end_pending (self, FALSE);
}

static void
offer_response_cb (QfSaver *self, const char *response)
{
  g_autoptr (QfOrigin) target = g_steal_pointer (&self->offered);

  if (!end_question (self))
    return;

  if (g_str_equal (response, "write"))
    start_save (self, target);
  else if (g_str_equal (response, "save-as"))
    choose_file (self);
  else
    save_dropped (self);
}

static void
ask_to_replace (QfSaver *self, const QfOrigin *target, const char *reason)
{
  static const QfResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "write", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", N_ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), target->name);

  self->offered = qf_origin_ref (target);
  ask (self, heading, reason, responses, G_CALLBACK (offer_response_cb));
}

static const char *
describe_lossy_save (void)
{
  return _ ("Saving writes the grid alone, in its standard form. Any title, comments or layout in "
            "the file will be lost.");
}

static void
ask_about_answers (QfSaver *self, const QfOrigin *target, GPtrArray *left_out)
{
  static const QfResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "write", N_ ("Save _Grid Only") },
    { "save-as", N_ ("Save _Everything…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GString) body = g_string_new (NULL);

  g_string_printf (
      body,
      ngettext ("“%s” can hold only the grid. This answer would be left out:",
                "“%s” can hold only the grid. These answers would be left out:", left_out->len),
      target->name);
  for (guint i = 0; i < left_out->len; i++)
    qf_list_in_question (body, i, ((const QfAnswerSource *) left_out->pdata[i])->name);
  if (target->lossy)
    g_string_append_printf (body, "\n\n%s", describe_lossy_save ());

  self->offered = qf_origin_ref (target);
  ask (self, _ ("Save the Answers Too?"), body->str, responses, G_CALLBACK (offer_response_cb));
}

/* Asks first if that would lose anything. */
static void
save_to (QfSaver *self, const QfOrigin *target)
{
  g_autoptr (GPtrArray) left_out = qf_document_list_left_out (get_document (self), target->format);

  if (left_out->len > 0)
    ask_about_answers (self, target, left_out);
  else if (target->lossy)
    ask_to_replace (self, target, describe_lossy_save ());
  else
    start_save (self, target);
}

static gboolean
has_answers (QfSaver *self)
{
  g_autoptr (GPtrArray) answers = qf_document_list_left_out (get_document (self), QF_FORMAT_TEXT);

  return answers->len > 0;
}

static void
file_chosen_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (QfSaver) self = data;
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (!end_question (self))
    return;

  if (file != NULL)
    qf_saver_save_as (self, file);
  else
    save_dropped (self);
}

static char *
suggest_name (QfSaver *self)
{
  const QfOrigin *origin = qf_document_get_origin (get_document (self));

  if (has_answers (self))
    return qf_origin_dup_name_as (origin, QF_DOCUMENT_SUFFIX);
  if (origin->file == NULL || origin->lossy)
    return qf_origin_dup_name_as (origin, ".in");
  return g_strdup (origin->name);
}

static void
choose_file (QfSaver *self)
{
  GFile *file = qf_document_get_origin (get_document (self))->file;
  g_autofree char *name = suggest_name (self);

  if (file != NULL)
    qf_choose_files_beside (file);
  self->subject = g_object_ref (get_document (self));
  qf_choose_file_async (
      self->window, &(QfFileRequest){ _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, .name = name },
      file_chosen_cb, g_object_ref (self));
}

static void
save_in_place (QfSaver *self)
{
  const QfOrigin *origin = qf_document_get_origin (get_document (self));

  if (origin->file == NULL || origin->format == QF_FORMAT_OTHER_PICTURE)
    choose_file (self);
  else
    save_to (self, origin);
}

static void
save_free (gpointer data)
{
  g_autofree Save *save = data;

  g_object_unref (save->document);
  qf_contents_unref (save->contents);
  qf_origin_unref (save->target);
}

static gpointer
run_save (gpointer data, QfControl *control, GError **error)
{
  Save *save = data;

  return qf_origin_write (save->target, save->contents, control, error);
}

static void
set_running (QfSaver *self, Save *save)
{
  static const char *const names[] = { "save", "save-as" };

  self->running = save;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), names[i])),
        save == NULL);
}

static void
report_failure (QfSaver *self, const QfOrigin *target, const GError *error)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), target->name);

  end_pending (self, FALSE);
  qf_show_error (self->window, heading, error);
}

static void
ask_about_changed_file (QfSaver *self, const QfOrigin *target)
{
  g_autoptr (QfOrigin) unstamped = qf_origin_new (target->name, target->file);

  unstamped->format = target->format;
  ask_to_replace (
      self, unstamped,
      _ ("Another program has changed this file. Replacing it will lose those changes."));
}

static void
save_done (gpointer owner, gpointer result, const GError *error)
{
  QfSaver *self = owner;
  Save *save = self->running;
  g_autoptr (QfOrigin) written = result;
  gboolean in_front = save->document == get_document (self);

  set_running (self, NULL);
  if (written == NULL)
    {
      if (in_front && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        ask_about_changed_file (self, save->target);
      else
        report_failure (self, save->target, error);
      return;
    }

  qf_document_mark_saved (save->document, save->contents, written);
  qf_recent_add (self->settings, written->file);
  if (self->pending.proceed == NULL)
    return;

  /* The person has agreed to whatever this very save left out. */
  if (in_front && self->pending.asked &&
      qf_document_get_contents (save->document) == save->contents)
    give_up_front (self);
  else
    settle_loss (self);
}

static void
start_save (QfSaver *self, const QfOrigin *target)
{
  static const QfJobFuncs save_funcs = { run_save, save_done, save_free,
                                         (GDestroyNotify) qf_origin_unref };
  g_autofree char *text = g_strdup_printf (_ ("Saving “%s”"), target->name);
  Save *save = g_new (Save, 1);

  save->document = g_object_ref (get_document (self));
  save->contents = qf_contents_ref (qf_document_get_contents (save->document));
  save->target = qf_origin_ref (target);
  set_running (self, save);
  qf_show_progress (self->window, text, qf_job_start (&save_funcs, save, NULL, self));
}

static gboolean
is_engaged (QfSaver *self)
{
  return self->running != NULL || self->subject != NULL;
}

static void
save_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (is_engaged (data))
    return;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"))
    choose_file (data);
  else
    save_in_place (data);
}

static void
loss_response_cb (QfSaver *self, const char *response)
{
  g_autoptr (QfSaver) held = g_object_ref (self); /* What is pending may close the window. */

  if (!end_question (held))
    return;

  held->pending.asked = g_str_equal (response, "save");
  if (held->pending.asked)
    save_in_place (held);
  else if (g_str_equal (response, "discard"))
    give_up_front (held);
  else
    end_pending (held, FALSE);
}

static void
settle_loss (QfSaver *self)
{
  static const QfResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  QfDocument *document = get_document (self);
  gboolean at_stake =
      self->pending.loss == QF_LOSE_ALL || document == qf_session_get_visited (self->session);
  g_autofree char *body = NULL;

  self->pending.asked = FALSE;
  if (!at_stake || !qf_document_is_modified (document))
    {
      give_up_front (self);
      return;
    }

  body = g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                          qf_document_get_origin (document)->name);
  ask (self, _ ("Save Changes?"), body, responses, G_CALLBACK (loss_response_cb));
}

static void
qf_saver_finalize (GObject *object)
{
  QfSaver *self = QF_SAVER (object);

  end_pending (self, FALSE);
  g_clear_object (&self->subject);
  g_clear_pointer (&self->offered, qf_origin_unref);
  g_object_unref (self->session);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qf_saver_parent_class)->finalize (object);
}

static void
qf_saver_class_init (QfSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_saver_finalize;
}

static void
qf_saver_init (QfSaver *self)
{
  self->settings = qf_settings_new ();
}

QfSaver *
qf_saver_new (GtkApplicationWindow *window, QfSession *session)
{
  static const GActionEntry entries[] = { { "save", save_action }, { "save-as", save_action } };
  QfSaver *self = g_object_new (QF_TYPE_SAVER, NULL);

  self->window = GTK_WIDGET (window);
  self->session = g_object_ref (session);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}

void
qf_saver_save_as (QfSaver *self, GFile *file)
{
  g_autoptr (QfOrigin) target = qf_origin_new (NULL, file);
  g_autoptr (GError) error = NULL;

  if (is_engaged (self))
    return;

  if (qf_origin_choose_format (target, has_answers (self), &error))
    save_to (self, target);
  else
    report_failure (self, target, error);
}

void
qf_saver_confirm_loss (QfSaver *self, QfLoss loss, QfProceedFunc proceed, gpointer data,
                       GDestroyNotify destroy)
{
  end_pending (self, FALSE);
  self->pending = (Pending){ loss, proceed, data, destroy };
  if (!is_engaged (self))
    settle_loss (self);
}
