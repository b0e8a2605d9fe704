#pragma once

#include "qf-score.h"

#define QF_DEFAULT_RUNS 1000

/* A search for an input that a program gets wrong. */
typedef struct
{
  const QfPuzzle *puzzle;
  guint n_runs;
  guint32 seed; /* the same seed and number of runs give the same inputs and failure */
} QfStress;

typedef struct
{
  guint n_passed;     /* the runs before the failure */
  QfAttempt *failure; /* the shrunk failure; NULL if none was found */
  QfSize found_size;  /* the size of the failing input before shrinking */
  QfScore score;
} QfStressResult;

/* Runs the stress test, and blocks. Fails only if the program cannot start; if cancelled, returns
 * the result so far. The posted progress is the fraction of runs done, and then 1 while the failing
 * input is shrunk. */
QfStressResult *qf_stress_run (const QfStress *self, const QfProgram *program, QfControl *control,
                               GError **error);
void qf_stress_result_free (QfStressResult *self);

/* Describes the progress of a test of @n_runs. Safe on any thread. */
char *qf_stress_describe_progress (guint n_runs, QfControl *control);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfStressResult, qf_stress_result_free)
