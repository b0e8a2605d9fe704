#pragma once

#include <gio/gio.h>

#include "qf-types.h"

#define QF_DEFAULT_TIME_LIMIT 10.0

/* QfControl lets one thread cancel or stop a long job on another, and read its progress. The job
 * posts its progress and the caller polls, so there are no callbacks across threads.
 *
 * Cancelling makes a job fail with G_IO_ERROR_CANCELLED. Stopping, or reaching the time limit, ends
 * only a search, which then returns its best answer so far.
 *
 * A job may be given a NULL control: it is never cancelled, has no limit and uses every core. */
typedef struct
{
  double time_limit;   /* seconds from the creation of the control; 0 for none */
  int n_threads;       /* 0 for one per core */
  gboolean background; /* run at low priority, so that the window stays responsive */

  /* An unproven solution of the same problem, whose search is resumed. It must outlive the job. */
  const QfSolution *resume;
} QfJobLimits;

/* NULL @limits means no limits. If @cancellable is NULL, the control creates its own. */
QfControl *qf_control_new (const QfJobLimits *limits, GCancellable *cancellable);
QfControl *qf_control_ref (QfControl *self);
void qf_control_unref (QfControl *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfControl, qf_control_unref)

/* The functions below are for the thread that waits for the job. */
void qf_control_cancel (QfControl *self);
void qf_control_stop (QfControl *self); /* safe in a signal handler */
/* Returns the fraction done, and sets @seconds_left. Each is negative if it is not known. */
double qf_control_get_progress (QfControl *self, double *seconds_left);
/* Returns the best solution so far, or NULL until a search has posted one. */
QfSolution *qf_control_dup_best (QfControl *self);

/* The functions below are for the job itself. They accept a NULL control. */
const QfJobLimits *qf_control_get_limits (QfControl *self);
GCancellable *qf_control_get_cancellable (QfControl *self);
gboolean qf_control_set_error_if_cancelled (QfControl *self, GError **error);
/* TRUE once cancelled, stopped or out of time. */
gboolean qf_control_should_stop (QfControl *self);
void qf_control_post_progress (QfControl *self, double fraction, double seconds_left);
void qf_control_post_best (QfControl *self, const QfSolution *best);
