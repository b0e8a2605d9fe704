#pragma once

#include "qf-search-context.h"

/* Exhaustive search: computes the weight of every member of a coset, in order. It can be stopped
 * and resumed. A finished sweep can count and find again any number of lightest members, using a
 * few kilobytes. */
typedef struct _QfSweep QfSweep;

/* Estimates the work of a whole sweep. It is infinite if a member's index would overflow. */
double qf_sweep_estimate (const QfCoset *coset);

QfSweep *qf_sweep_new (const QfCoset *coset);
/* Do not copy a sweep while it is running. */
QfSweep *qf_sweep_copy (const QfSweep *self);
void qf_sweep_free (QfSweep *self);

/* Returns TRUE once finished. The context's best set then starts with the first of the lightest
 * members. */
gboolean qf_sweep_run (QfSweep *self, const QfSearchContext *context);
QfWorkEstimate qf_sweep_get_effort (QfSweep *self);

/* For a finished sweep whose least weight is @weight. The second fails only when cancelled. */
guint64 qf_sweep_count (const QfSweep *self, gint64 weight);
guint64 *qf_sweep_dup_nth_choice (const QfSweep *self, const QfCoset *coset, gint64 weight,
                                  guint64 n, QfControl *control, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSweep, qf_sweep_free)
