#pragma once

#include "qf-control.h"

/* The threads of a search. They and their locks are POSIX ones, which ThreadSanitizer can see. */

/* Work that takes one core less than this many seconds is not worth a thread. */
#define QF_WORKER_POOL_MOMENT 0.002

typedef void (*QfWorkerPoolFunc) (gpointer data);

typedef struct
{
  QfWorkerPoolFunc work; /* takes tasks until there are none, on each thread */
  gpointer data;
  double seconds; /* about how long one core would need for them all */
  gsize bytes_per_thread;
} QfWorkerPoolJob;

int qf_worker_pool_count_threads (QfControl *control);

/* Returns when the work has ended on every thread. Meanwhile the calling thread runs @watch several
 * times a second; but a job of a moment it does itself. */
void qf_worker_pool_run (const QfWorkerPoolJob *job, QfControl *control, QfWorkerPoolFunc watch,
                         gpointer watch_data);
