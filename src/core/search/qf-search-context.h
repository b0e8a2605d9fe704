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
} QfSearchContext;

/* How far a method is from a proof. Work is reckoned in seconds of a typical core: a rough figure
 * that only chooses between methods, and that is scaled by the clock before anyone is told it. */
typedef struct
{
  double done;
  double left; /* may be infinite */
} QfEffort;
