#include "qf-reloader.h"

#include "qf-classify.h"
#include "qf-job.h"
#include "qf-signals.h"

struct _QfReloader
{
  GObject parent_instance;

  QfDocument *document;
  GFile *file;           /* the document's file, or NULL */
  GFileMonitor *monitor; /* NULL without a file, or if the system cannot monitor it */
  QfJob *reader;
  QfOpenResult *waiting; /* the version that is not yet loaded, or NULL */
  guint n_checks;
};

typedef struct
{
  QfOrigin *origin;
  const QfPuzzle *puzzle;
  QfOpenResult *result; /* NULL if the file is still the version that the origin names */
} ReadJob;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfReloader, qf_reloader, G_TYPE_OBJECT)

static void
set_waiting (QfReloader *self, const QfOpenResult *result)
{
  g_autoptr (QfOpenResult) old = self->waiting;

  self->waiting = result != NULL ? qf_open_result_ref (result) : NULL;
  if (old != self->waiting)
    g_signal_emit (self, changed_signal, 0);
}

static gpointer
read_run (gpointer input, QfControl *control, GError **error)
{
  ReadJob *job = input;

  if (!qf_origin_is_up_to_date (job->origin))
    job->result = qf_classify_grid_file (job->origin->file, job->puzzle, control);
  return job;
}

static gboolean
is_new_version (const QfOpenResult *result, const QfOrigin *origin)
{
  if (result == NULL || result->kind != QF_OPEN_DOCUMENT ||
      g_strcmp0 (result->origin->stamp, origin->stamp) == 0)
    return FALSE;

  /* The start of a half-written file, such as “2 2”, can be a valid grid without a header. */
  return result->origin->has_header || !origin->has_header;
}

static void
read_done (gpointer owner, gpointer input, const GError *error)
{
  QfReloader *self = owner;
  const ReadJob *job = input;
  const QfOrigin *origin = qf_document_get_origin (self->document);

  self->n_checks++;
  if (job->origin->file != self->file || !is_new_version (job->result, origin))
    return;

  g_debug ("“%s” has changed on disk", origin->name);
  set_waiting (self, job->result);
  if (!qf_document_is_modified (self->document))
    qf_reloader_reload (self);
}

static void
read_job_free (gpointer input)
{
  g_autofree ReadJob *job = input;

  qf_origin_unref (job->origin);
  g_clear_pointer (&job->result, qf_open_result_unref);
}

static void
file_changed_cb (QfReloader *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  ReadJob *job;

  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    return;

  job = g_new0 (ReadJob, 1);
  job->origin = qf_origin_ref (qf_document_get_origin (self->document));
  job->puzzle = qf_document_get_problem (self->document)->puzzle;
  qf_job_submit (self->reader, job, NULL);
}

/* The document was saved or reloaded, perhaps under another name. */
static void
origin_changed_cb (QfReloader *self)
{
  const QfOrigin *origin = qf_document_get_origin (self->document);

  set_waiting (self, NULL);
  if (!g_set_object (&self->file, origin->file))
    return;

  g_clear_object (&self->monitor);
  if (self->file != NULL)
    self->monitor = g_file_monitor_file (origin->target != NULL ? origin->target : self->file,
                                         G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    qf_follow (self, self->monitor, "changed", file_changed_cb);
}

static void
qf_reloader_finalize (GObject *object)
{
  QfReloader *self = QF_RELOADER (object);

  g_clear_object (&self->monitor);
  g_clear_object (&self->file);
  g_clear_pointer (&self->waiting, qf_open_result_unref);
  g_object_unref (self->reader);
  g_object_unref (self->document);

  G_OBJECT_CLASS (qf_reloader_parent_class)->finalize (object);
}

static void
qf_reloader_class_init (QfReloaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_reloader_finalize;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_RELOADER);
}

static void
qf_reloader_init (QfReloader *self)
{
  static const QfJobFuncs funcs = { read_run, read_done, read_job_free };

  self->reader = qf_job_new_latest_only (&funcs, self);
}

QfReloader *
qf_reloader_new (QfDocument *document)
{
  QfReloader *self;

  g_return_val_if_fail (QF_IS_DOCUMENT (document), NULL);

  self = g_object_new (QF_TYPE_RELOADER, NULL);
  self->document = g_object_ref (document);
  qf_follow (self, document, "notify::origin", origin_changed_cb);
  origin_changed_cb (self);
  return self;
}

gboolean
qf_reloader_is_waiting (QfReloader *self)
{
  return self->waiting != NULL;
}

void
qf_reloader_reload (QfReloader *self)
{
  g_autoptr (QfOpenResult) result = NULL;

  g_return_if_fail (self->waiting != NULL);

  result = qf_open_result_ref (self->waiting);
  qf_document_reload (self->document, result->contents, result->origin);
}

guint
qf_reloader_get_n_checks (QfReloader *self)
{
  return self->n_checks;
}
