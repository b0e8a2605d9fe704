#pragma once

#include "qf-puzzle.h"
#include "qf-run.h"

/* How a program failed. The first that applies wins. */
typedef enum
{
  QF_FAULT_NONE,
  QF_FAULT_HANG,
  QF_FAULT_FLOOD,
  QF_FAULT_CRASH,
  QF_FAULT_EXIT_STATUS,
  QF_FAULT_UNREAD_INPUT, /* a wrong answer, given without a look at the input */
  QF_FAULT_WRONG_ANSWER,
} QfFault;

/* One run of a program on one problem, judged. It never changes. */
typedef struct
{
  QfProblem *problem;
  QfSolution *solution;
  QfRun *run;
  QfVerdict *verdict; /* NULL unless the program ended well */

  QfFault fault;
  char *summary;  /* a few words: "Crashed" */
  char *sentence; /* the whole reason, on one line */
} QfAttempt;

/* Blocks, and fails as qf_run_program() does. An answer that works but can be neither beaten nor
 * proven best is no fault. */
QfAttempt *qf_attempt_run (const QfProgram *program, const QfProblem *problem,
                           GCancellable *cancellable, GError **error);
void qf_attempt_free (QfAttempt *self);

/* TRUE if both failed in the same way: with the same signal, exit status or kind of verdict. */
gboolean qf_attempt_fails_like (const QfAttempt *self, const QfAttempt *other);

/* The sentence for a run that left children. A judge would end them too, so it is no fault. */
const char *qf_describe_left_children (void);

/* The start of what a program read or wrote, as UTF-8 without control characters, and ending with
 * an ellipsis if there was more. It has no final line end. */
char *qf_excerpt (GBytes *text, int max_lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfAttempt, qf_attempt_free)
