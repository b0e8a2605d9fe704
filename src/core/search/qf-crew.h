#pragma once

#include "qf-control.h"

/* The threads of a search. They and their locks are POSIX ones, which ThreadSanitizer can see. */

/* Work that takes one core less than this many seconds is not worth a thread. */
#define QF_CREW_MOMENT 0.002

typedef void (*QfCrewFunc) (gpointer data);

int qf_crew_count_threads (QfControl *control);

/* Runs @work on each thread of a crew, and returns when all have ended. Meanwhile the calling thread
 * runs @watch several times a second. If @seconds is but a moment, it does the work itself. */
void qf_crew_run (QfControl *control, double seconds, QfCrewFunc work, gpointer work_data,
                  QfCrewFunc watch, gpointer watch_data);
