#pragma once

#include "qf-control.h"
#include "qf-problem.h"

/* Finds tiles whose change makes a Fliptile board solvable. */

/* A repair is proven minimal if the board has at most this many invariants. */
#define QF_REPAIR_MAX_EXACT_INVARIANTS 20

typedef struct
{
  QfGrid *tiles; /* the tiles to change; blank if the board is solvable */
  gboolean is_fewest;
} QfRepair;

/* Fails with QF_ERROR_USAGE if the tiles have more than two states, or when cancelled. */
QfRepair *qf_repair_find (const QfProblem *problem, QfControl *control, GError **error);
void qf_repair_free (QfRepair *self);

/* Returns @problem with the repair's tiles changed. */
QfProblem *qf_repair_apply (const QfRepair *self, const QfProblem *problem);
/* Returns a translated sentence that says what the repair changes. */
char *qf_repair_describe (const QfRepair *self);

/* Finds and applies a repair. Returns the solvable problem, and sets @report to the sentence from
 * qf_repair_describe(). */
QfProblem *qf_make_solvable (const QfProblem *problem, char **report, QfControl *control,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRepair, qf_repair_free)
