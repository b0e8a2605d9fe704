#pragma once

#include "qf-attempt.h"

/* Runs a program on a numbered series of problems, on all cores, to find the first that fails. The
 * result is the one that a single core would find. */
typedef struct
{
  const QfProgram *program;
  guint length;
  /* Called on any thread. Returns NULL to leave a number out. */
  QfProblem *(*make) (guint index, gconstpointer data);
  gconstpointer data;
  const QfAttempt *like; /* if not NULL, only a failure like this one counts */

  /* Filled in, also by a series that is cancelled. */
  guint n_passed;         /* the number of the failure, if there is one */
  QfAttempt *failure;     /* the caller's to free, or NULL */
  guint n_runs;           /* with those past the failure that other cores had begun */
  gboolean left_children; /* in any of them */
  QfUsage most;
} QfSeries;

/* Blocks, and fails as qf_run_program() does. It posts its progress unless it has a @like. */
gboolean qf_series_run (QfSeries *self, QfControl *control, GError **error);
