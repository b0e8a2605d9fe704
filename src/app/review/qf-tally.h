#pragma once

#include "qf-solver.h"

/* Counts the best answers of each solution, on a worker of its own, since on a large picture that
 * takes longer than solving.
 *
 * Signal "changed": a count has come. */
#define QF_TYPE_TALLY (qf_tally_get_type ())
G_DECLARE_FINAL_TYPE (QfTally, qf_tally, QF, TALLY, GObject)

QfTally *qf_tally_new (QfSolver *solver);

/* TRUE if the last count is of the document as it is now. */
gboolean qf_tally_is_current (QfTally *self);
/* Returns FALSE if there has been no count, or if the number is not known. */
gboolean qf_tally_get (QfTally *self, QfCount *count);
