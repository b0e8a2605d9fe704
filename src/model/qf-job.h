#pragma once

#include "qf-control.h"

/* Runs a blocking function on a worker thread, and reports its result on the main loop. All
 * background work of the window is done this way.
 *
 * Signals, neither with arguments:
 *   "progress"  every QF_JOB_PROGRESS_MS while the function runs
 *   "finished"  when nothing is left to run, just before done() */
#define QF_TYPE_JOB (qf_job_get_type ())
G_DECLARE_FINAL_TYPE (QfJob, qf_job, QF, JOB, GObject)

#define QF_JOB_PROGRESS_MS 80

typedef struct
{
  /* Runs on the worker, so it must not touch widgets. It returns NULL if and only if it sets
   * @error. It may store its output in @input and return that. */
  gpointer (*run) (gpointer input, QfControl *control, GError **error);
  /* Runs on the main loop, and takes @result, which is NULL if there is an @error. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  GDestroyNotify free_input;  /* optional; runs on the main loop, after done() */
  GDestroyNotify free_result; /* optional; frees a result that is not passed to done() */
} QfJobFuncs;

/* Runs @funcs once. Takes @input. @funcs must be static, and @limits may be NULL. The job that is
 * returned frees itself after done(), so take a reference to keep it.
 *
 * @owner is a GObject, held weakly: if it is disposed first, the job is cancelled and done() is not
 * called. Otherwise done() gets the real outcome even after a cancel, because a save that was
 * cancelled too late has still written its file. */
QfJob *qf_job_start (const QfJobFuncs *funcs, gpointer input, const QfJobLimits *limits,
                     gpointer owner);

/* Makes a job that is submitted many times, where only the latest input matters. At most one input
 * runs and one waits, and a new input replaces the waiting one. A quick run is allowed to finish,
 * so results keep coming during a drag; a slow run is cancelled when another input waits.
 *
 * done() is not called for a cancelled run. @owner is any pointer, and holds the only reference:
 * dropping it cancels the job. */
QfJob *qf_job_new_latest_only (const QfJobFuncs *funcs, gpointer owner);
/* For a latest-only job. Takes @input. @limits may be NULL. */
void qf_job_submit (QfJob *self, gpointer input, const QfJobLimits *limits);

void qf_job_cancel (QfJob *self);
/* TRUE while an input runs or waits, and has not been cancelled. */
gboolean qf_job_is_busy (QfJob *self);
/* Returns the control of the latest input if that input is running and not cancelled, or else
 * NULL. */
QfControl *qf_job_get_control (QfJob *self);
