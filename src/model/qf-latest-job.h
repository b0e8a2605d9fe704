#pragma once

#include "qf-control.h"

/* Jobs of which only the latest matters: at most one runs and one waits, and a new one takes the
 * place of the one that waits. A quick job runs to its end and is reported, so that results keep
 * coming during a drag. A slow one is cancelled once another is waiting.
 *
 * Dropping the lane cancels what runs, and nothing more is reported. */
#define QF_TYPE_LATEST_JOB (qf_latest_job_get_type ())
G_DECLARE_FINAL_TYPE (QfLatestJob, qf_latest_job, QF, LATEST_JOB, GObject)

/* A job is a struct that holds its own input and output. */
typedef struct
{
  /* On a worker. Returns FALSE only if cancelled. */
  gboolean (*run) (gpointer job, QfControl *control);
  /* On the main loop, unless it was cancelled. A newer job may have started by then. */
  void (*done) (gpointer job, gpointer user_data);
  GDestroyNotify free;
} QfLatestJobFuncs;

/* @funcs is static. */
QfLatestJob *qf_latest_job_new (const QfLatestJobFuncs *funcs, gpointer user_data);

/* Takes @job. @limits may be NULL. */
void qf_latest_job_submit (QfLatestJob *self, gpointer job, const QfLimits *limits);
void qf_latest_job_cancel (QfLatestJob *self);

/* TRUE while a job that has not been cancelled runs or waits. */
gboolean qf_latest_job_is_busy (QfLatestJob *self);
/* The control of the latest job if it is running, or else NULL. */
QfControl *qf_latest_job_get_control (QfLatestJob *self);
