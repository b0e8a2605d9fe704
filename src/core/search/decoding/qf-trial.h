#pragma once

#include "qf-information-sets.h"
#include "qf-search-context.h"

/* A trial looks at every member that has just @n_ones ones within one information set, and offers
 * to the record each that may belong there. Returns FALSE if it was told to stop. */
gboolean qf_trial_run (const QfInformationSets *sets, guint set, int n_ones,
                       const QfSearchContext *context);

/* The work of one trial, while the record stands at @weight. */
double qf_trial_estimate (const QfInformationSets *sets, int n_ones, gint64 weight);
/* The most memory that one trial takes. */
gsize qf_trial_count_bytes (const QfInformationSets *sets);
