#include "qf-latest-job.h"

#include "qf-job.h"

/* How long a job may run and still count as quick. */
#define GRACE_MS 250

typedef struct
{
  const QfLatestJobFuncs *funcs;
  gpointer job;
  QfLimits limits;
} Ticket;

struct _QfLatestJob
{
  GObject parent_instance;

  const QfLatestJobFuncs *funcs;
  gpointer user_data;

  QfControl *running;
  guint grace_source; /* 0 once the running job has turned out slow */
  Ticket *waiting;
};

G_DEFINE_FINAL_TYPE (QfLatestJob, qf_latest_job, G_TYPE_OBJECT)

static void start_waiting (QfLatestJob *self);

static void
ticket_free (gpointer data)
{
  Ticket *ticket = data;

  ticket->funcs->free (ticket->job);
  g_free (ticket);
}

static gpointer
run_ticket (gpointer data, QfControl *control, GError **error)
{
  Ticket *ticket = data;

  if (ticket->funcs->run (ticket->job, control))
    return ticket->job;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "cancelled");
  return NULL;
}

static gboolean
is_running (QfLatestJob *self)
{
  return self->running != NULL && !qf_control_set_error_if_cancelled (self->running, NULL);
}

static void
ticket_done (gpointer owner, gpointer job, const GError *error)
{
  QfLatestJob *self = owner;
  gboolean wanted = job != NULL && is_running (self);

  g_clear_handle_id (&self->grace_source, g_source_remove);
  g_clear_pointer (&self->running, qf_control_unref);
  if (self->waiting != NULL)
    start_waiting (self);

  if (wanted)
    self->funcs->done (job, self->user_data);
}

static void
grace_over_cb (gpointer data)
{
  QfLatestJob *self = data;

  self->grace_source = 0;
  if (self->waiting != NULL)
    qf_control_cancel (self->running);
}

static void
start_waiting (QfLatestJob *self)
{
  static const QfJobClass ticket_class = { run_ticket, ticket_done, ticket_free };
  Ticket *ticket = g_steal_pointer (&self->waiting);

  self->running = qf_control_new (&ticket->limits, NULL);
  self->grace_source = g_timeout_add_once (GRACE_MS, grace_over_cb, self);
  qf_job_start (&ticket_class, ticket, self->running, self);
}

static void
qf_latest_job_finalize (GObject *object)
{
  QfLatestJob *self = QF_LATEST_JOB (object);

  g_clear_handle_id (&self->grace_source, g_source_remove);
  g_clear_pointer (&self->running, qf_control_unref);
  g_clear_pointer (&self->waiting, ticket_free);

  G_OBJECT_CLASS (qf_latest_job_parent_class)->finalize (object);
}

static void
qf_latest_job_class_init (QfLatestJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_latest_job_finalize;
}

static void
qf_latest_job_init (QfLatestJob *self)
{
}

QfLatestJob *
qf_latest_job_new (const QfLatestJobFuncs *funcs, gpointer user_data)
{
  QfLatestJob *self = g_object_new (QF_TYPE_LATEST_JOB, NULL);

  self->funcs = funcs;
  self->user_data = user_data;
  return self;
}

void
qf_latest_job_submit (QfLatestJob *self, gpointer job, const QfLimits *limits)
{
  g_clear_pointer (&self->waiting, ticket_free);
  self->waiting = g_new (Ticket, 1);
  *self->waiting = (Ticket){ self->funcs, job, limits != NULL ? *limits : (QfLimits){ 0 } };

  if (self->running == NULL)
    start_waiting (self);
  else if (self->grace_source == 0)
    qf_control_cancel (self->running);
}

void
qf_latest_job_cancel (QfLatestJob *self)
{
  g_clear_pointer (&self->waiting, ticket_free);
  if (self->running != NULL)
    qf_control_cancel (self->running);
}

gboolean
qf_latest_job_is_busy (QfLatestJob *self)
{
  return self->waiting != NULL || is_running (self);
}

QfControl *
qf_latest_job_get_control (QfLatestJob *self)
{
  return self->waiting == NULL && is_running (self) ? self->running : NULL;
}
