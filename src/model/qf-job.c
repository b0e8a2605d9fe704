#include "qf-job.h"

typedef struct
{
  const QfJobClass *class;
  gpointer input;
  QfControl *control;
  GObject *owner; /* main loop only */
} Job;

static void
owner_gone_cb (gpointer data, GObject *owner)
{
  Job *job = data;

  job->owner = NULL;
  qf_control_cancel (job->control);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  gpointer result = job->class->run (job->input, job->control, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, job->class->free_result);
  else
    g_task_return_error (task, error);
}

static void
finished_cb (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  if (job->owner != NULL)
    {
      g_autoptr (GObject) owner = g_object_ref (job->owner);

      g_object_weak_unref (owner, owner_gone_cb, job);
      job->class->done (owner, result, error);
    }
  else if (result != NULL && job->class->free_result != NULL)
    job->class->free_result (result);

  if (job->class->free_input != NULL)
    job->class->free_input (job->input);
  qf_control_unref (job->control);
}

void
qf_job_start (const QfJobClass *job_class, gpointer input, QfControl *control, gpointer owner)
{
  Job *job = g_new (Job, 1);
  /* No source object, which could be finalized on the worker, and no cancellable, which would
   * discard a finished result. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finished_cb, job);

  job->class = job_class;
  job->input = input;
  job->control = control != NULL ? qf_control_ref (control) : qf_control_new (NULL, NULL);
  job->owner = owner;
  g_object_weak_ref (owner, owner_gone_cb, job);

  g_task_set_source_tag (task, qf_job_start);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_in_thread);
}
