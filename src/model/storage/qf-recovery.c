#include "qf-recovery.h"

#include "qf-job.h"
#include "qf-signals.h"

/* Counted from the first change that is not yet kept, so that a long stroke cannot put it off. */
#define DELAY_MS 400

struct _QfRecovery
{
  GObject parent_instance;

  QfWork *work;
  QfRecoveryCopy *stash;
  guint delay_source;
  gboolean stashed; /* there may be something on disk */
  gboolean behind;  /* the work has changed since the last job began */
  gboolean busy;
  gboolean failing;
  gboolean ended;
};

/* It holds the recovery and the application, so that it ends even if its window closes first. */
typedef struct
{
  QfRecovery *recovery;
  GApplication *application; /* optional */
  QfRecoveryCopy *stash;
  QfProblem *problem; /* NULL to delete */
  QfSource *source;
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
  qf_recovery_copy_unref (update->stash);
  g_clear_pointer (&update->problem, qf_problem_unref);
  qf_source_unref (update->source);
}

static gpointer
run_update (gpointer data, QfControl *control, GError **error)
{
  Update *update = data;

  if (update->problem == NULL)
    qf_recovery_copy_delete (update->stash);
  else if (!qf_recovery_copy_write (update->stash, update->problem, update->source, error))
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
wants_stash (QfRecovery *self)
{
  return !self->ended && qf_work_is_modified (self->work);
}

static void
start_update (gpointer data)
{
  static const QfJobClass update_class = { run_update, update_done, update_free };
  QfRecovery *self = data;
  Update *update = g_new0 (Update, 1);

  self->delay_source = 0;
  self->behind = FALSE;
  self->busy = TRUE;
  self->stashed = wants_stash (self);

  update->recovery = g_object_ref (self);
  if (g_set_object (&update->application, g_application_get_default ()))
    g_application_hold (update->application);
  update->stash = qf_recovery_copy_ref (self->stash);
  update->problem = self->stashed ? qf_problem_ref (qf_work_get_problem (self->work)) : NULL;
  update->source = qf_source_ref (qf_work_get_source (self->work));
  qf_job_start (&update_class, update, NULL, self);
}

static void
schedule (QfRecovery *self)
{
  self->behind = self->busy;
  if (self->busy)
    return;

  if (!wants_stash (self))
    {
      g_clear_handle_id (&self->delay_source, g_source_remove);
      if (self->stashed)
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
  g_object_unref (self->work);
  qf_recovery_copy_unref (self->stash);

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
  self->stash = qf_recovery_copy_new ();
}

QfRecovery *
qf_recovery_new (QfWork *work)
{
  QfRecovery *self = g_object_new (QF_TYPE_RECOVERY, NULL);

  self->work = g_object_ref (work);
  qf_follow (self, work, "changed", schedule);
  return self;
}

gboolean
qf_recovery_is_settled (QfRecovery *self)
{
  return !self->busy && self->delay_source == 0;
}

gboolean
qf_recovery_restore (QfRecovery *self, QfRecoveryCopy *stash, const QfProblem *problem)
{
  if (self->stashed || qf_work_is_modified (self->work))
    return FALSE;

  qf_recovery_copy_unref (self->stash);
  self->stash = qf_recovery_copy_ref (stash);
  self->stashed = TRUE;
  qf_work_reset (self->work, problem, qf_recovery_copy_get_source (stash), TRUE);
  return TRUE;
}

void
qf_recovery_end (QfRecovery *self)
{
  self->ended = TRUE;
  schedule (self);
}
