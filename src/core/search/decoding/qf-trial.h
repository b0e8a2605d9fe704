#pragma once

#include "qf-information-sets.h"
#include "qf-search-context.h"

/* Examines every member that has exactly @n_ones ones in one information set, and offers those that
 * are light enough to the context's best set. Returns FALSE if it was stopped. */
gboolean qf_trial_run (const QfInformationSets *sets, guint set, int n_ones,
                       const QfSearchContext *context);

/* Estimates the work of one trial while the best weight is @weight. */
double qf_trial_estimate (const QfInformationSets *sets, int n_ones, gint64 weight);
/* The most memory that one trial takes. */
gsize qf_trial_count_bytes (const QfInformationSets *sets);
