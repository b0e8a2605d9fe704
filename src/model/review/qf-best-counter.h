#pragma once

#include "qf-solver.h"

/* Counts the best answers of each solution, on a worker of its own, since on a large picture that
 * takes longer than solving.
 *
 * Signal "changed": a count has come. */
#define QF_TYPE_BEST_COUNTER (qf_best_counter_get_type ())
G_DECLARE_FINAL_TYPE (QfBestCounter, qf_best_counter, QF, BEST_COUNTER, GObject)

QfBestCounter *qf_best_counter_new (QfSolver *solver);

/* TRUE if the last count is of the document as it is now. */
gboolean qf_best_counter_is_current (QfBestCounter *self);
/* Returns FALSE if there has been no count, or if the number is not known. */
gboolean qf_best_counter_get (QfBestCounter *self, QfCount *count);
