#pragma once

#include "qf-best-set.h"
#include "qf-coset.h"
#include "qf-worker-pool.h"

/* The arguments that every search method takes. */
typedef struct
{
  const QfCoset *coset;
  QfBestSet *best_set;
  QfControl *control;

  /* Called periodically on the thread that started the search. */
  QfWorkerPoolFunc watch;
  gpointer watch_data;

  gint64 end_of_turn; /* the monotonic time at which to yield to other parts, or 0 */
} QfSearchContext;

static inline gboolean
qf_search_context_should_stop (const QfSearchContext *self)
{
  return qf_control_should_stop (self->control) ||
         (self->end_of_turn != 0 && g_get_monotonic_time () >= self->end_of_turn);
}

/* The work that a search method has done and has left, in seconds of a typical core. The estimate
 * is rough. It chooses between methods, and is scaled by the measured speed before a user sees
 * it. */
typedef struct
{
  double done;
  double left; /* may be infinite */
} QfWorkEstimate;
