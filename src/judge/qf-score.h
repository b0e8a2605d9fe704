#pragma once

#include "qf-attempt.h"
#include "qf-build.h"

/* The groups in which failures are counted. */
typedef enum
{
  QF_FAILURE_MEMORY,
  QF_FAILURE_FLOOD,
  QF_FAILURE_TIME,
  QF_FAILURE_CRASH,
  QF_FAILURE_RESOURCES,
  QF_FAILURE_NO_OUTPUT_FILE,
  QF_FAILURE_UNREAD_INPUT,
  QF_FAILURE_FORMAT,
  QF_FAILURE_UNPAINTABLE,
  QF_FAILURE_WRONG_NUMBER,
  QF_FAILURE_NOT_CLOSEST,
  QF_FAILURE_WRONGLY_IMPOSSIBLE,
  QF_FAILURE_MISSED_IMPOSSIBLE,
  QF_FAILURE_UNSOLVED,
  QF_FAILURE_TOO_LONG,
  QF_FAILURE_TIE,
  QF_N_FAILURE_KINDS
} QfFailureKind;

/* The totals of one program's runs. Initialize it to zeros; it needs no freeing. */
typedef struct
{
  guint n_run, n_passed;
  guint n_failed[QF_N_FAILURE_KINDS];
  QfResourceUsage most;
  gboolean left_children;
  const char *files_note;       /* interned; set if a run used the puzzle's named files */
  const QfPuzzle *other_puzzle; /* set if the program turned out to be written for this puzzle */
} QfScore;

void qf_score_add (QfScore *self, const QfAttempt *attempt);

/* Summarizes the failures, the most frequent first: "5 lose the tie, 3 time out". May be empty. */
char *qf_score_describe_failures (const QfScore *self);

/* Returns additional notes for the user about @build and its runs, as sentences that each end with
 * a newline. May be empty. */
char *qf_score_describe_notes (const QfScore *self, const QfBuild *build);
