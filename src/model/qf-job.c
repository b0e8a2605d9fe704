#include "qf-job.h"

#include "qf-signals.h"

/* A run counts as slow after this many "progress" signals. */
#define TICKS_UNTIL_SLOW 3

/* One call of the blocking function. It outlives its job if the job is dropped first. */
typedef struct
{
  QfJob *job; /* main loop only; NULL once the job is gone */
  const QfJobFuncs *funcs;
  gpointer input;
  QfJobLimits limits;
  QfControl *control; /* creating it starts the time limit */
} Run;

struct _QfJob
{
  GObject parent_instance;

  const QfJobFuncs *funcs;
  gpointer owner;
  gboolean latest_only;

  Run *running;
  Run *waiting;
  guint tick_source;
  int n_ticks;
};

static guint progress_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (QfJob, qf_job, G_TYPE_OBJECT)

static void start_waiting_run (QfJob *self);

static void
run_free (Run *run)
{
  if (run->funcs->free_input != NULL)
    run->funcs->free_input (run->input);
  g_clear_pointer (&run->control, qf_control_unref);
  g_free (run);
}

static gboolean
is_running (QfJob *self)
{
  return self->running != NULL && !qf_control_set_error_if_cancelled (self->running->control, NULL);
}

static void
cancel_if_outdated (QfJob *self)
{
  if (self->waiting != NULL && self->n_ticks >= TICKS_UNTIL_SLOW)
    qf_control_cancel (self->running->control);
}

static gboolean
tick_cb (gpointer data)
{
  QfJob *self = data;

  self->n_ticks++;
  cancel_if_outdated (self);
  g_signal_emit (self, progress_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
owner_gone_cb (gpointer data, GObject *owner)
{
  QfJob *self = data;

  qf_job_cancel (self);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->running->job = NULL;
  self->running = NULL;
  g_signal_emit (self, finished_signal, 0);
  g_object_unref (self);
}

/* Returns FALSE if @result was not passed to done(). */
static gboolean
finish_run (QfJob *job, gpointer result, const GError *error)
{
  /* A job that runs once gives up its own reference here. */
  g_autoptr (QfJob) self = job->latest_only ? g_object_ref (job) : job;
  g_autoptr (GObject) owner = self->latest_only ? NULL : g_object_ref (self->owner);
  gboolean wanted = !self->latest_only || is_running (self);

  if (owner != NULL)
    g_object_weak_unref (owner, owner_gone_cb, self);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->running = NULL;

  if (self->waiting != NULL)
    start_waiting_run (self);
  else
    g_signal_emit (self, finished_signal, 0);

  if (wanted)
    self->funcs->done (self->owner, result, error);
  return wanted;
}

static void
task_done_cb (GObject *source, GAsyncResult *task, gpointer data)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);
  gboolean taken = run->job != NULL && finish_run (run->job, result, error);

  if (!taken && result != NULL && run->funcs->free_result != NULL)
    run->funcs->free_result (result);
  run_free (run);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  gpointer result = run->funcs->run (run->input, run->control, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, run->funcs->free_result);
  else
    g_task_return_error (task, error);
}

static void
start_waiting_run (QfJob *self)
{
  Run *run = g_steal_pointer (&self->waiting);
  /* The task has no source object, which could be finalized on the worker, and no cancellable,
   * which would discard a finished result. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, task_done_cb, run);

  run->control = qf_control_new (&run->limits, NULL);
  self->running = run;
  self->n_ticks = 0;
  self->tick_source = g_timeout_add (QF_JOB_PROGRESS_MS, tick_cb, self);

  g_task_set_source_tag (task, qf_job_start);
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
enqueue (QfJob *self, gpointer input, const QfJobLimits *limits)
{
  g_clear_pointer (&self->waiting, run_free);
  self->waiting = g_new (Run, 1);
  *self->waiting = (Run){ self, self->funcs, input, limits != NULL ? *limits : (QfJobLimits){ 0 } };

  if (self->running == NULL)
    start_waiting_run (self);
  else
    cancel_if_outdated (self);
}

static void
qf_job_finalize (GObject *object)
{
  QfJob *self = QF_JOB (object);

  qf_job_cancel (self);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (self->running != NULL)
    self->running->job = NULL;

  G_OBJECT_CLASS (qf_job_parent_class)->finalize (object);
}

static void
qf_job_class_init (QfJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_job_finalize;

  progress_signal = qf_signal_new_plain ("progress", QF_TYPE_JOB);
  finished_signal = qf_signal_new_plain ("finished", QF_TYPE_JOB);
}

static void
qf_job_init (QfJob *self)
{
}

static QfJob *
job_new (const QfJobFuncs *funcs, gpointer owner, gboolean latest_only)
{
  QfJob *self = g_object_new (QF_TYPE_JOB, NULL);

  self->funcs = funcs;
  self->owner = owner;
  self->latest_only = latest_only;
  return self;
}

QfJob *
qf_job_start (const QfJobFuncs *funcs, gpointer input, const QfJobLimits *limits, gpointer owner)
{
  QfJob *self;

  g_return_val_if_fail (funcs != NULL, NULL);
  g_return_val_if_fail (G_IS_OBJECT (owner), NULL);

  self = job_new (funcs, owner, FALSE);
  g_object_weak_ref (owner, owner_gone_cb, self);
  enqueue (self, input, limits);
  return self;
}

QfJob *
qf_job_new_latest_only (const QfJobFuncs *funcs, gpointer owner)
{
  g_return_val_if_fail (funcs != NULL, NULL);

  return job_new (funcs, owner, TRUE);
}

void
qf_job_submit (QfJob *self, gpointer input, const QfJobLimits *limits)
{
  g_return_if_fail (QF_IS_JOB (self) && self->latest_only);

  enqueue (self, input, limits);
}

void
qf_job_cancel (QfJob *self)
{
  g_return_if_fail (QF_IS_JOB (self));

  g_clear_pointer (&self->waiting, run_free);
  if (self->running != NULL)
    qf_control_cancel (self->running->control);
}

gboolean
qf_job_is_busy (QfJob *self)
{
  g_return_val_if_fail (QF_IS_JOB (self), FALSE);

  return self->waiting != NULL || is_running (self);
}

QfControl *
qf_job_get_control (QfJob *self)
{
  g_return_val_if_fail (QF_IS_JOB (self), NULL);

  return self->waiting == NULL && is_running (self) ? self->running->control : NULL;
}
