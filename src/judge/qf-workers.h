#pragma once

#include <glib.h>

/* Runs @work on @n_jobs threads (0 for one per core), but on no more than there are tasks for, and
 * returns when all have ended. The calling thread is one of them. */
void qf_workers_run (GThreadFunc work, gpointer data, guint n_jobs, guint n_tasks);
