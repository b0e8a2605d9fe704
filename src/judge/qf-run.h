#pragma once

#include "qf-control.h"

#define QF_DEFAULT_TIMEOUT 5.0

/* Someone's program, and how to run it. It owns nothing. */
typedef struct
{
  const char *const *argv;
  double timeout; /* seconds on the clock for one run; 0 for no limit */
  guint n_jobs;   /* how many runs may go on at once; 0 for one per core */
} QfProgram;

typedef enum
{
  QF_ENDING_EXITED,
  QF_ENDING_SIGNALLED,
  QF_ENDING_TIMED_OUT,
  QF_ENDING_FLOODED, /* it wrote more than the most output allowed */
} QfEnding;

/* What happened in one run. */
typedef struct
{
  QfEnding ending;
  int code; /* the exit status or the signal */
  double seconds;
  GBytes *output;
  GBytes *errors; /* the start of its standard error */
  gboolean read_input;
  gboolean left_children; /* they have been ended */
} QfRun;

/* Runs @program with no shell and with @input as its standard input, and blocks until nothing that
 * it started is left. It is not a sandbox.
 *
 * Fails with a G_SPAWN_ERROR if the program cannot start, and when cancelled. */
QfRun *qf_run_program (const QfProgram *program, GBytes *input, gsize max_output,
                       GCancellable *cancellable, GError **error);
void qf_run_free (QfRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRun, qf_run_free)
