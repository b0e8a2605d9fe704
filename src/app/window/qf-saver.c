#include "qf-saver.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-document-file.h"
#include "qf-file-chooser.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-toasts.h"

struct _QfSaver
{
  GObject parent_instance;

  GtkWidget *window; /* a weak pointer */
  QfSession *session;
  GSettings *settings;

  /* Set during a save. The task keeps the saver alive. */
  GTask *task;
  QfDocument *document;
  QfOrigin *target;
};

typedef struct
{
  QfContents *contents;
  QfOrigin *target;
  QfOrigin *written;
} WriteJob;

static guint finished_signal;

G_DEFINE_FINAL_TYPE (QfSaver, qf_saver, G_TYPE_OBJECT)

static void choose_file (QfSaver *self);
static void write_file (QfSaver *self);

static void
begin (QfSaver *self, GAsyncReadyCallback callback, gpointer user_data)
{
  self->task = g_task_new (self, NULL, callback, user_data);
  self->document = g_object_ref (qf_session_get_document (self->session));
}

static void
finish (QfSaver *self, gboolean saved)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  g_clear_object (&self->document);
  g_clear_pointer (&self->target, qf_origin_unref);
  g_task_return_boolean (task, saved);
  g_signal_emit (self, finished_signal, 0);
}

static void
fail (QfSaver *self, const GError *error)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), self->target->name);

  if (self->window != NULL)
    qf_show_error (self->window, heading, error);
  finish (self, FALSE);
}

/* Takes ownership of @target. */
static void
set_target (QfSaver *self, QfOrigin *target)
{
  g_clear_pointer (&self->target, qf_origin_unref);
  self->target = target;
}

/* FALSE if the window has closed or shows another document, since the save began. */
static gboolean
is_still_shown (QfSaver *self)
{
  return self->window != NULL && self->document == qf_session_get_document (self->session);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  const char *response = qf_ask_finish (result);

  if (is_still_shown (self) && g_strcmp0 (response, "write") == 0)
    write_file (self);
  else if (is_still_shown (self) && g_strcmp0 (response, "save-as") == 0)
    choose_file (self);
  else
    finish (self, FALSE);
}

static void
ask_to_replace (QfSaver *self, const char *reason)
{
  static const QfAlertResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "write", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", N_ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), self->target->name);

  qf_ask_async (self->window, heading, reason, responses, NULL, answered_cb, self);
}

static const char *
describe_lossy_save (void)
{
  return _ ("Saving writes the grid alone, in its standard form. Any title, comments or layout in "
            "the file will be lost.");
}

static void
ask_about_answers (QfSaver *self, GPtrArray *left_out)
{
  static const QfAlertResponse responses[] = {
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
      self->target->name);
  for (guint i = 0; i < left_out->len; i++)
    qf_list_in_question (body, i, ((const QfAnswerSource *) left_out->pdata[i])->name);
  if (self->target->lossy)
    g_string_append_printf (body, "\n\n%s", describe_lossy_save ());

  qf_ask_async (self->window, _ ("Save the Answers Too?"), body->str, responses, NULL, answered_cb,
                self);
}

static void
ask_about_changed_file (QfSaver *self)
{
  /* Without a file stamp, the next write does not check the file for external changes again. */
  QfOrigin *unstamped = qf_origin_new (self->target->name, self->target->file);

  unstamped->format = self->target->format;
  set_target (self, unstamped);
  ask_to_replace (
      self, _ ("Another program has changed this file. Replacing it will lose those changes."));
}

static gpointer
write_run (gpointer input, QfControl *control, GError **error)
{
  WriteJob *job = input;

  job->written = qf_origin_write (job->target, job->contents, control, error);
  return job->written != NULL ? job : NULL;
}

static void
write_done (gpointer owner, gpointer result, const GError *error)
{
  QfSaver *self = owner;
  const WriteJob *job = result;

  if (job != NULL)
    {
      qf_document_mark_saved (self->document, job->contents, job->written);
      qf_recent_add (self->settings, job->written->file);
      finish (self, TRUE);
    }
  else if (is_still_shown (self) && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_changed_file (self);
  else
    fail (self, error);
}

static void
write_job_free (gpointer input)
{
  g_autofree WriteJob *job = input;

  qf_contents_unref (job->contents);
  qf_origin_unref (job->target);
  g_clear_pointer (&job->written, qf_origin_unref);
}

static void
write_file (QfSaver *self)
{
  static const QfJobFuncs funcs = { write_run, write_done, write_job_free };
  g_autofree char *text = g_strdup_printf (_ ("Saving “%s”"), self->target->name);
  WriteJob *job = g_new0 (WriteJob, 1);

  job->contents = qf_contents_ref (qf_document_get_contents (self->document));
  job->target = qf_origin_ref (self->target);
  qf_show_progress (self->window, text, qf_job_start (&funcs, job, NULL, self));
}

/* Writes the target file, but asks the user first if any data would be lost. */
static void
check_and_write (QfSaver *self)
{
  g_autoptr (GPtrArray) left_out = qf_document_list_left_out (self->document, self->target->format);

  if (left_out->len > 0)
    ask_about_answers (self, left_out);
  else if (self->target->lossy)
    ask_to_replace (self, describe_lossy_save ());
  else
    write_file (self);
}

static gboolean
has_unsaved_answers (QfSaver *self)
{
  g_autoptr (GPtrArray) answers = qf_document_list_left_out (self->document, QF_FORMAT_TEXT);

  return answers->len > 0;
}

static void
save_to_file (QfSaver *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  set_target (self, qf_origin_new (NULL, file));
  if (qf_origin_choose_format (self->target, has_unsaved_answers (self), &error))
    check_and_write (self);
  else
    fail (self, error);
}

static void
file_chosen_cb (GObject *window, GAsyncResult *result, gpointer self)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL && is_still_shown (self))
    save_to_file (self, file);
  else
    finish (self, FALSE);
}

static char *
suggest_name (QfSaver *self)
{
  const QfOrigin *origin = qf_document_get_origin (self->document);

  if (has_unsaved_answers (self))
    return qf_origin_dup_name_as (origin, QF_DOCUMENT_SUFFIX);
  if (origin->file == NULL || origin->lossy || origin->format == QF_FORMAT_OTHER_PICTURE)
    return qf_origin_dup_name_as (origin, ".in");
  return g_strdup (origin->name);
}

static void
choose_file (QfSaver *self)
{
  static const QfFileType types[] = {
    { N_ ("Grid as Text (.in, .txt)"), { "*.in", "*.txt", "*.in.*" } },
    { N_ ("Quadflip Document, with Answers (.quadflip)"), { "*" QF_DOCUMENT_SUFFIX } },
    { N_ ("PNG Picture (.png)"), { "*.png" } },
    { N_ ("PBM Picture (.pbm)"), { "*.pbm" } },
    { NULL },
  };
  GFile *file = qf_document_get_origin (self->document)->file;
  g_autofree char *name = suggest_name (self);

  if (file != NULL)
    qf_choose_files_beside (file);
  qf_choose_file_async (
      self->window,
      &(QfFileRequest){ _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, .name = name, .types = types },
      file_chosen_cb, self);
}

static void
save_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!qf_saver_is_busy (self))
    qf_saver_save_async (self, NULL, NULL);
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (qf_saver_is_busy (self))
    return;

  begin (self, NULL, NULL);
  choose_file (self);
}

static void
qf_saver_finalize (GObject *object)
{
  QfSaver *self = QF_SAVER (object);

  g_clear_weak_pointer (&self->window);
  g_object_unref (self->session);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qf_saver_parent_class)->finalize (object);
}

static void
qf_saver_class_init (QfSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_saver_finalize;

  finished_signal = qf_signal_new_plain ("finished", QF_TYPE_SAVER);
}

static void
qf_saver_init (QfSaver *self)
{
  self->settings = qf_settings_new ();
}

QfSaver *
qf_saver_new (GtkApplicationWindow *window, QfSession *session)
{
  static const GActionEntry entries[] = { { "save", save_action }, { "save-as", save_as_action } };
  QfSaver *self = g_object_new (QF_TYPE_SAVER, NULL);

  g_set_weak_pointer (&self->window, GTK_WIDGET (window));
  self->session = g_object_ref (session);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}

GtkWidget *
qf_saver_get_window (QfSaver *self)
{
  return self->window;
}

QfSession *
qf_saver_get_session (QfSaver *self)
{
  return self->session;
}

gboolean
qf_saver_is_busy (QfSaver *self)
{
  return self->task != NULL;
}

void
qf_saver_save_async (QfSaver *self, GAsyncReadyCallback callback, gpointer user_data)
{
  const QfOrigin *origin;

  g_return_if_fail (!qf_saver_is_busy (self));

  begin (self, callback, user_data);
  origin = qf_document_get_origin (self->document);
  if (origin->file == NULL || origin->format == QF_FORMAT_OTHER_PICTURE)
    {
      choose_file (self);
      return;
    }

  set_target (self, qf_origin_ref (origin));
  check_and_write (self);
}

gboolean
qf_saver_save_finish (QfSaver *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

void
qf_saver_save_as (QfSaver *self, GFile *file)
{
  if (qf_saver_is_busy (self))
    return;

  begin (self, NULL, NULL);
  save_to_file (self, file);
}
