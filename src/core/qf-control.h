#pragma once

#include <gio/gio.h>

#include "qf-types.h"

#define QF_DEFAULT_TIME_LIMIT 10.0

/* The line between a long job and whoever waits for it, safe on any thread. The job posts its
 * progress and the watcher polls, so nothing calls back across threads.
 *
 * Cancelling makes a job fail with G_IO_ERROR_CANCELLED. Stopping, or reaching the time limit,
 * ends only a search, which then returns the best that it has.
 *
 * A job may be given NULL, which is never cancelled, has no limit and uses every core. */
typedef struct
{
  double time_limit;   /* seconds from the making of the control; 0 for none */
  int n_threads;       /* 0 for one per core */
  gboolean background; /* leave the machine responsive: someone is at the window */

  /* An unproven solution of the same problem, to search on from. It must outlive the job. */
  const QfSolution *resume;
} QfLimits;

/* NULL @limits are all zeros. With a NULL @cancellable, the control makes its own. */
QfControl *qf_control_new (const QfLimits *limits, GCancellable *cancellable);
QfControl *qf_control_ref (QfControl *self);
void qf_control_unref (QfControl *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfControl, qf_control_unref)

/* For the watcher. */
void qf_control_cancel (QfControl *self);
void qf_control_stop (QfControl *self); /* safe in a signal handler */
/* Returns the fraction done, or a negative number if that is not known. So is @seconds_left. */
double qf_control_get_progress (QfControl *self, double *seconds_left);
/* Returns NULL until a search has begun. */
QfSolution *qf_control_dup_best (QfControl *self);

/* For the job; these accept NULL. */
const QfLimits *qf_control_get_limits (QfControl *self);
GCancellable *qf_control_get_cancellable (QfControl *self);
gboolean qf_control_set_error_if_cancelled (QfControl *self, GError **error);
/* TRUE once cancelled, stopped or out of time. */
gboolean qf_control_should_stop (QfControl *self);
void qf_control_post_progress (QfControl *self, double fraction, double seconds_left);
void qf_control_post_best (QfControl *self, const QfSolution *best);
