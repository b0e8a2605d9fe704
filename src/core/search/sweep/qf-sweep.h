#pragma once

#include "qf-search-context.h"

/* Weighs every member of a coset, in order. It can be stopped and run again, and once it is
 * finished it knows all the lightest members, however many, in a few kilobytes. */
typedef struct _QfSweep QfSweep;

/* The work of a whole sweep; infinite if the members are too many to number. */
double qf_sweep_estimate (const QfCoset *coset);

QfSweep *qf_sweep_new (const QfCoset *coset);
/* Not while it runs. */
QfSweep *qf_sweep_copy (const QfSweep *self);
void qf_sweep_free (QfSweep *self);

/* Returns TRUE once finished; the first in the record is then the first of the lightest members. */
gboolean qf_sweep_run (QfSweep *self, const QfSearchContext *context);
QfEffort qf_sweep_get_effort (QfSweep *self);

/* For a finished sweep whose least weight is @weight. The second fails only when cancelled. */
guint64 qf_sweep_count (const QfSweep *self, gint64 weight);
guint64 *qf_sweep_dup_nth_choice (const QfSweep *self, const QfCoset *coset, gint64 weight,
                                  guint64 n, QfControl *control, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSweep, qf_sweep_free)
