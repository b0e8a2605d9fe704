#pragma once

#include "qf-search-context.h"

/* Searches one part of a coset (qf-parts.h) with the method that proves the lightest member
 * soonest. It can be stopped and resumed. Only one thread may use it. */
typedef struct _QfProver QfProver;

/* Resumes from @earlier, unless that is NULL. */
QfProver *qf_prover_new (const QfCoset *coset, const QfProver *earlier);
void qf_prover_free (QfProver *self);

/* The prover uses its own best set, and ignores the one in @context. */
void qf_prover_run (QfProver *self, const QfSearchContext *context);

gboolean qf_prover_is_proven (const QfProver *self);
/* TRUE if the best member is proven and no ties remain to be counted. */
gboolean qf_prover_is_done (const QfProver *self);
QfWorkEstimate qf_prover_get_effort (const QfProver *self);
/* The basis coefficients of the best member so far. No member is lighter by more than @gap. */
guint64 *qf_prover_dup_best (const QfProver *self, gint64 *gap);

/* The functions below require a proven result. */

/* Counts the members of least weight. Returns FALSE if their number is not known. */
gboolean qf_prover_count (const QfProver *self, guint64 *count);
/* The basis coefficients of lightest member number @n, in sorted order. Fails only when
 * cancelled. */
guint64 *qf_prover_dup_nth_choice (const QfProver *self, const QfCoset *coset, guint64 n,
                                   QfControl *control, GError **error);
