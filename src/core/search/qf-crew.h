#pragma once

#include "qf-control.h"

/* The threads of a search. They and their locks are POSIX ones, which ThreadSanitizer can see. */

/* Work that takes one core less than this many seconds is not worth a thread. */
#define QF_CREW_MOMENT 0.002

typedef void (*QfCrewFunc) (gpointer data);

typedef struct
{
  QfCrewFunc work; /* takes tasks until there are none, on each thread */
  gpointer data;
  double seconds; /* about how long one core would need for them all */
  gsize bytes_per_thread;
} QfCrewJob;

int qf_crew_count_threads (QfControl *control);

/* Returns when the work has ended on every thread. Meanwhile the calling thread runs @watch several
 * times a second; but a job of a moment it does itself. */
void qf_crew_run (const QfCrewJob *job, QfControl *control, QfCrewFunc watch, gpointer watch_data);
