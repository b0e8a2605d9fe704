#pragma once

#include "qf-pairing.h"
#include "qf-shortlist.h"

#define QF_N_PAIRINGS (QF_N_CLASSES * (QF_N_CLASSES - 1))

/* The rounds of a split. That of depth q offers to the record each member that may belong there and
 * whose second deepest word has the depth q. */
typedef struct _QfRounds QfRounds;

/* It borrows all that it is given. The lists are complete. */
QfRounds *qf_rounds_new (const QfClasses *classes, const QfPairing pairings[QF_N_PAIRINGS],
                         QfShortlist *const lists[QF_N_CLASSES]);
void qf_rounds_free (QfRounds *self);

/* The work of the round of @depth, while the record stands at @weight. */
double qf_rounds_estimate (const QfRounds *self, gint64 depth, gint64 weight);
/* The same for all rounds, before anything is known but the @classes. */
double qf_rounds_guess (const QfClasses *classes);

/* Returns FALSE if it was told to stop. */
gboolean qf_rounds_run (QfRounds *self, gint64 depth, const QfSearchContext *context);
/* The work that all its rounds have done. */
double qf_rounds_get_work_done (QfRounds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRounds, qf_rounds_free)
