#pragma once

#include "qf-coset.h"
#include "qf-record.h"
#include "qf-worker-pool.h"

/* What each method of searching is given. */
typedef struct
{
  const QfCoset *coset;
  QfRecord *record;
  QfControl *control;

  /* Called now and then on the thread that began the search. */
  QfWorkerPoolFunc watch;
  gpointer watch_data;

  gint64 end_of_turn; /* a monotonic time, if other parts are waiting; else 0 */
} QfSearchContext;

static inline gboolean
qf_search_context_should_stop (const QfSearchContext *self)
{
  return qf_control_should_stop (self->control) ||
         (self->end_of_turn != 0 && g_get_monotonic_time () >= self->end_of_turn);
}

/* How far a method is from a proof. Work is reckoned in seconds of a typical core: a rough figure
 * that only chooses between methods, and that is scaled by the clock before anyone is told it. */
typedef struct
{
  double done;
  double left; /* may be infinite */
} QfEffort;
