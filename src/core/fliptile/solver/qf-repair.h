#pragma once

#include "qf-control.h"
#include "qf-problem.h"

/* Finds tiles whose change makes a Fliptile board solvable. */

/* The result is proven to be the fewest wherever a board has at most this many invariants. */
#define QF_REPAIR_MAX_EXACT_INVARIANTS 20

typedef struct
{
  QfGrid *tiles; /* all of them must change; blank if the board is solvable */
  gboolean is_fewest;
} QfRepair;

/* Fails with QF_ERROR_USAGE if the tiles have more than two states, or when cancelled. */
QfRepair *qf_repair_find (const QfProblem *problem, QfControl *control, GError **error);
void qf_repair_free (QfRepair *self);

/* @problem with those tiles changed. */
QfProblem *qf_repair_apply (const QfRepair *self, const QfProblem *problem);
/* A translated sentence on what applying it changed. */
char *qf_repair_describe (const QfRepair *self);

/* All of the above: returns the solvable problem, and sets @report to that sentence. */
QfProblem *qf_make_solvable (const QfProblem *problem, char **report, QfControl *control,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRepair, qf_repair_free)
