#include "qf-file-follower.h"

#include "qf-job.h"
#include "qf-read-answer.h"
#include "qf-signals.h"

struct _QfFileFollower
{
  GObject parent_instance;

  QfDocument *document;
  GHashTable *watches; /* by answer id; an undo can bring back a removed answer */
};

typedef struct
{
  QfDocument *document;
  guint id;
  GFileMonitor *monitor; /* NULL if the system cannot monitor the file */
  QfJob *reader;
  GBytes *text; /* the answer's text at the last check; NULL if its file has changed since */
  gsize limit;  /* longer texts may have been truncated */
} Watch;

typedef struct
{
  QfAnswerSource *answer;
  QfProblem *problem;
  GBytes *text; /* NULL unless the file's text has changed */
} Job;

G_DEFINE_FINAL_TYPE (QfFileFollower, qf_file_follower, G_TYPE_OBJECT)

static gpointer
job_run (gpointer data, QfControl *control, GError **error)
{
  Job *job = data;
  g_autoptr (GBytes) text = qf_load_answer_text (job->answer->file, job->problem, control, NULL);

  if (text != NULL && !g_bytes_equal (text, job->answer->text))
    job->text = g_steal_pointer (&text);
  return data;
}

static void
job_done (gpointer user_data, gpointer data, const GError *error)
{
  Job *job = data;

  if (job->text != NULL)
    qf_document_update_text (user_data, job->answer->id, job->text);
}

static void
job_free (gpointer data)
{
  g_autofree Job *job = data;

  qf_answer_source_unref (job->answer);
  qf_problem_unref (job->problem);
  g_clear_pointer (&job->text, g_bytes_unref);
}

static void
read_again (Watch *watch)
{
  const QfContents *contents = qf_document_get_contents (watch->document);
  const QfAnswerSource *answer = qf_contents_find_answer (contents, watch->id);
  Job *job;

  if (answer == NULL)
    {
      g_clear_pointer (&watch->text, g_bytes_unref);
      return;
    }

  job = g_new0 (Job, 1);
  job->answer = qf_answer_source_ref (answer);
  job->problem = qf_problem_ref (contents->problem);
  watch->limit = qf_answer_max_bytes (job->problem);
  qf_job_submit (watch->reader, job, NULL);
}

static void
file_changed_cb (Watch *watch, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    read_again (watch);
}

static Watch *
watch_new (QfDocument *document, const QfAnswerSource *answer)
{
  static const QfJobFuncs funcs = { job_run, job_done, job_free };
  Watch *watch = g_new0 (Watch, 1);

  watch->document = document;
  watch->id = answer->id;
  watch->limit = qf_answer_max_bytes (qf_document_get_problem (document));
  watch->reader = qf_job_new_latest_only (&funcs, document);
  watch->monitor = g_file_monitor_file (answer->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (watch->monitor != NULL)
    g_signal_connect_swapped (watch->monitor, "changed", G_CALLBACK (file_changed_cb), watch);
  return watch;
}

static void
watch_free (gpointer data)
{
  g_autofree Watch *watch = data;

  if (watch->monitor != NULL)
    g_signal_handlers_disconnect_by_data (watch->monitor, watch);
  g_clear_object (&watch->monitor);
  g_object_unref (watch->reader);
  g_bytes_unref (watch->text);
}

/* Compares an answer with its file whenever the answer's text differs from the text at the last
 * check. An undo may have restored old text, or the file may have changed again while it was being
 * read. */
static void
follow_answer (QfFileFollower *self, const QfAnswerSource *answer, gboolean trust_text)
{
  Watch *watch = g_hash_table_lookup (self->watches, GUINT_TO_POINTER (answer->id));
  gboolean fits_now;

  if (watch == NULL)
    {
      watch = watch_new (self->document, answer);
      g_hash_table_insert (self->watches, GUINT_TO_POINTER (answer->id), watch);
    }

  fits_now = g_bytes_get_size (answer->text) > watch->limit &&
             qf_answer_max_bytes (qf_document_get_problem (self->document)) > watch->limit;
  if (!trust_text && (answer->text != watch->text || fits_now))
    read_again (watch);
  g_bytes_unref (watch->text);
  watch->text = g_bytes_ref (answer->text);
}

static void
follow_answers (QfFileFollower *self, gboolean trust_texts)
{
  const QfContents *contents = qf_document_get_contents (self->document);

  for (guint i = 0; i < contents->answers->len; i++)
    if (((const QfAnswerSource *) contents->answers->pdata[i])->file != NULL)
      follow_answer (self, contents->answers->pdata[i], trust_texts);
}

static void
contents_changed_cb (QfFileFollower *self)
{
  follow_answers (self, FALSE);
}

static void
qf_file_follower_finalize (GObject *object)
{
  QfFileFollower *self = QF_FILE_FOLLOWER (object);

  g_hash_table_unref (self->watches);
  g_object_unref (self->document);

  G_OBJECT_CLASS (qf_file_follower_parent_class)->finalize (object);
}

static void
qf_file_follower_class_init (QfFileFollowerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_file_follower_finalize;
}

static void
qf_file_follower_init (QfFileFollower *self)
{
  self->watches = g_hash_table_new_full (NULL, NULL, NULL, watch_free);
}

QfFileFollower *
qf_file_follower_new (QfDocument *document)
{
  QfFileFollower *self = g_object_new (QF_TYPE_FILE_FOLLOWER, NULL);

  self->document = g_object_ref (document);
  follow_answers (self, TRUE);
  qf_follow (self, document, "notify::contents", contents_changed_cb);
  return self;
}

static gboolean
is_reading (gpointer id, gpointer watch, gpointer unused)
{
  return qf_job_is_busy (((Watch *) watch)->reader);
}

gboolean
qf_file_follower_is_busy (QfFileFollower *self)
{
  return g_hash_table_find (self->watches, is_reading, NULL) != NULL;
}
