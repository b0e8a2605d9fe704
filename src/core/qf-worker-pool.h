#pragma once

#include "qf-control.h"

/* Runs one function on several threads, for searches and for the judge. It uses POSIX threads and
 * locks, because ThreadSanitizer cannot see GLib's. */

/* Work that takes less than this many seconds on one core is too short to justify a new thread. */
#define QF_WORKER_POOL_MOMENT 0.002

typedef void (*QfWorkerPoolFunc) (gpointer data);

typedef struct
{
  QfWorkerPoolFunc work; /* runs on each thread, and takes tasks until none are left */
  gpointer data;
  double seconds; /* an estimate of the time for all tasks on one core */
  gsize bytes_per_thread;
} QfWorkerPoolJob;

int qf_worker_pool_count_threads (QfControl *control);

/* Returns when the work has ended on every thread. Meanwhile the calling thread calls @watch
 * several times a second. A very short job runs on the calling thread instead. */
void qf_worker_pool_run (const QfWorkerPoolJob *job, QfControl *control, QfWorkerPoolFunc watch,
                         gpointer watch_data);

/* Like qf_worker_pool_run(), for @n_tasks long tasks: @work runs on @n_threads threads (0 for one
 * per core), but on no more threads than there are tasks. */
void qf_worker_pool_run_tasks (QfWorkerPoolFunc work, gpointer data, guint n_threads,
                               guint n_tasks);
