#pragma once

#include "qf-presentation.h"

/* Makes the presentation while answers are compared. The scene, the count of best answers and the
 * explanation under the pointer each come from a worker of their own.
 *
 * Signal "worked-out": one of them has come, so it has something new to present. */
#define QF_TYPE_COMPARER (qf_comparer_get_type ())
G_DECLARE_FINAL_TYPE (QfComparer, qf_comparer, QF, COMPARER, GObject)

QfComparer *qf_comparer_new (void);

/* Call this one first. @is_new says that the contents have no file. */
void qf_comparer_set_contents (QfComparer *self, const QfContents *contents, gboolean is_new,
                               QfMode mode);
/* @problem may be older than that of the contents. */
void qf_comparer_set_solution (QfComparer *self, const QfProblem *problem,
                               const QfSolution *solution);
/* While the steps are shown, pointing at a cell (or at NULL) asks about the choice made there. */
void qf_comparer_point_at (QfComparer *self, const QfCell *cell);
/* A click on @cell pins the choice made there, or unpins it if it was the last one clicked. In the
 * method's first row, it changes that move. */
void qf_comparer_pick (QfComparer *self, QfCell cell);
void qf_comparer_unpin (QfComparer *self);
/* Makes the steps show the method, from the first row of the shown answer, until no step is shown.
 * Returns FALSE if it is shown already, or there is none. */
gboolean qf_comparer_start_method (QfComparer *self);

/* @presentation has the solver's status already. */
void qf_comparer_present (QfComparer *self, QfPresentation *presentation);
gboolean qf_comparer_is_busy (QfComparer *self);
