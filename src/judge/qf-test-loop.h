#pragma once

#include "qf-score.h"

/* After this many timeouts, a program's remaining tests are skipped. */
#define QF_MAX_TIMEOUTS 3

/* Runs a program on numbered tests. Grading, the program panel, stress testing and shrinking all
 * use this loop. By default the tests run one at a time, so that their times are accurate. The
 * remaining tests are skipped after QF_MAX_TIMEOUTS timeouts, or if the first test shows that the
 * program is for the other puzzle. */
typedef struct
{
  const QfProgram *program;
  guint n_tests;
  /* Returns a new reference, or NULL to skip that test. */
  QfProblem *(*get_problem) (guint index, gpointer data);
  /* Optional. Called after each run, and never on two threads at once. */
  void (*report) (guint index, const QfAttempt *attempt, gpointer data);
  gpointer data;
  GPtrArray *solutions; /* optional: one for each test, to avoid solving it again */

  /* If set, the loop runs on several threads, and stops at the failure that a single thread would
   * find first. */
  gboolean stops_at_failure;
  const QfAttempt *like; /* optional: only a failure of the same kind as this one counts */

  /* The results, which are also set after an error. */
  QfScore score;
  QfAttempt *failure;     /* the first failure, or NULL; the caller frees it */
  guint n_before_failure; /* the failure's index, or else the number of tests done */
} QfTestLoop;

/* Blocks, and fails as qf_run_program() does. */
gboolean qf_test_loop_run (QfTestLoop *self, GCancellable *cancellable, GError **error);

/* If @attempt has no well-formed answer, runs @program on the sample of each puzzle. Returns a
 * different puzzle if the program gives a well-formed answer only for that puzzle's sample, and
 * otherwise NULL. Blocks. */
const QfPuzzle *qf_find_other_puzzle (const QfProgram *program, const QfAttempt *attempt,
                                      GCancellable *cancellable);
