#pragma once

#include "qf-pairing.h"
#include "qf-shortlist.h"

#define QF_N_PAIRINGS (QF_N_CLASSES * (QF_N_CLASSES - 1))

/* The second phase of the chessboard split (qf-split.h), which tries pairs of light words. The
 * round for depth q finds the light members whose second deepest word has depth q; qf-shortlist.h
 * defines depth. */
typedef struct _QfRounds QfRounds;

/* The arguments must outlive the result, and the shortlists must be complete. */
QfRounds *qf_rounds_new (const QfClassCodes *classes, const QfPairing pairings[QF_N_PAIRINGS],
                         QfShortlist *const lists[QF_N_CLASSES]);
void qf_rounds_free (QfRounds *self);

/* Estimates the work of the round for @depth while the best weight is @weight. */
double qf_rounds_estimate (const QfRounds *self, gint64 depth, gint64 weight);
/* Estimates the work of all rounds from @classes alone, before the shortlists exist. */
double qf_rounds_guess (const QfClassCodes *classes);

/* Returns FALSE if the search was stopped. */
gboolean qf_rounds_run (QfRounds *self, gint64 depth, const QfSearchContext *context);
/* The total work of the rounds that have run. */
double qf_rounds_get_work_done (QfRounds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRounds, qf_rounds_free)
