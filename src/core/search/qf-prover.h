#pragma once

#include "qf-search-context.h"

/* The search of one part (qf-parts.h), by whichever method leads to a proof soonest. It can be
 * stopped and run again, and belongs to the thread that runs it. */
typedef struct _QfProver QfProver;

/* Goes on from @earlier if that is not NULL. */
QfProver *qf_prover_new (const QfCoset *coset, const QfProver *earlier);
void qf_prover_free (QfProver *self);

/* The record is the prover's own, and that of @context is not used. */
void qf_prover_run (QfProver *self, const QfSearchContext *context);

gboolean qf_prover_is_proven (const QfProver *self);
/* Proven, and with no ties left that it means to count. */
gboolean qf_prover_is_done (const QfProver *self);
QfEffort qf_prover_get_effort (const QfProver *self);
/* The choice of the best member so far. No member is more than @gap lighter. */
guint64 *qf_prover_dup_best (const QfProver *self, gint64 *gap);

/* The rest is for a prover that is proven. */

/* Returns FALSE if the number of lightest members is not known. */
gboolean qf_prover_count (const QfProver *self, guint64 *count);
/* In order, for an @n below that count. Fails only when cancelled. */
guint64 *qf_prover_dup_nth_choice (const QfProver *self, const QfCoset *coset, guint64 n,
                                   QfControl *control, GError **error);
