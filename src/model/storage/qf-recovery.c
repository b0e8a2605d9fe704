#include "qf-recovery.h"

#include "qf-job.h"
#include "qf-signals.h"

/* The delay before a write. It counts from the first unwritten change, so that a long stroke cannot
 * postpone it. */
#define DELAY_MS 400

struct _QfRecovery
{
  GObject parent_instance;

  QfDocument *document;
  QfRecoveryCopy *copy;
  guint delay_source;
  gboolean on_disk; /* TRUE if a copy may exist on disk */
  gboolean behind;  /* the document has changed since the last job began */
  gboolean busy;
  gboolean failing;
  gboolean hurried;
  gboolean ended;
};

/* The input of a write job. It holds references to the QfRecovery and the application, so that it
 * finishes even if the window closes. */
typedef struct
{
  QfRecovery *recovery;
  GApplication *application; /* optional */
  QfRecoveryCopy *copy;
  QfContents *contents; /* NULL to delete the copy */
  QfOrigin *origin;
} Update;

static guint failed_signal;

G_DEFINE_FINAL_TYPE (QfRecovery, qf_recovery, G_TYPE_OBJECT)

static void schedule (QfRecovery *self);

static void
update_free (gpointer data)
{
  g_autofree Update *update = data;

  if (update->application != NULL)
    g_application_release (update->application);
  g_clear_object (&update->application);
  g_object_unref (update->recovery);
  qf_recovery_copy_unref (update->copy);
  g_clear_pointer (&update->contents, qf_contents_unref);
  qf_origin_unref (update->origin);
}

static gpointer
run_update (gpointer data, QfControl *control, GError **error)
{
  Update *update = data;

  if (update->contents == NULL)
    qf_recovery_copy_delete (update->copy);
  else if (!qf_recovery_copy_write (update->copy, update->contents, update->origin, error))
    return NULL;
  return update;
}

static void
update_done (gpointer owner, gpointer result, const GError *error)
{
  QfRecovery *self = owner;

  if (error != NULL && !self->failing)
    g_signal_emit (self, failed_signal, 0, error);
  self->failing = error != NULL;
  self->busy = FALSE;
  if (self->behind)
    schedule (self);
}

static gboolean
wants_copy (QfRecovery *self)
{
  return !self->ended && qf_document_is_modified (self->document);
}

static void
start_update (gpointer data)
{
  static const QfJobFuncs update_funcs = { run_update, update_done, update_free };
  QfRecovery *self = data;
  Update *update = g_new0 (Update, 1);

  self->delay_source = 0;
  self->behind = FALSE;
  self->busy = TRUE;
  self->on_disk = wants_copy (self);

  update->recovery = g_object_ref (self);
  if (g_set_object (&update->application, g_application_get_default ()))
    g_application_hold (update->application);
  update->copy = qf_recovery_copy_ref (self->copy);
  update->contents =
      self->on_disk ? qf_contents_ref (qf_document_get_contents (self->document)) : NULL;
  update->origin = qf_origin_ref (qf_document_get_origin (self->document));
  qf_job_start (&update_funcs, update, NULL, self);
}

static void
schedule (QfRecovery *self)
{
  self->behind = self->busy;
  if (self->busy)
    return;

  if (!wants_copy (self) || self->hurried)
    {
      g_clear_handle_id (&self->delay_source, g_source_remove);
      if (self->on_disk || wants_copy (self))
        start_update (self);
    }
  else if (self->delay_source == 0)
    self->delay_source = g_timeout_add_once (DELAY_MS, start_update, self);
}

static void
qf_recovery_finalize (GObject *object)
{
  QfRecovery *self = QF_RECOVERY (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_object_unref (self->document);
  qf_recovery_copy_unref (self->copy);

  G_OBJECT_CLASS (qf_recovery_parent_class)->finalize (object);
}

static void
qf_recovery_class_init (QfRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_recovery_finalize;
  failed_signal = g_signal_new ("failed", QF_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
qf_recovery_init (QfRecovery *self)
{
}

QfRecovery *
qf_recovery_new (QfDocument *document, QfRecoveryCopy *claimed)
{
  QfRecovery *self = g_object_new (QF_TYPE_RECOVERY, NULL);

  self->document = g_object_ref (document);
  self->copy = claimed != NULL ? qf_recovery_copy_ref (claimed) : qf_recovery_copy_new ();
  self->on_disk = claimed != NULL;
  qf_follow (self, document, "notify", schedule);
  schedule (self);
  return self;
}

gboolean
qf_recovery_is_settled (QfRecovery *self)
{
  return !self->busy && self->delay_source == 0;
}

void
qf_recovery_flush (QfRecovery *self)
{
  self->hurried = TRUE;
  if (self->delay_source != 0 || self->failing)
    schedule (self);
}

void
qf_recovery_end (QfRecovery *self)
{
  self->ended = TRUE;
  schedule (self);
}
