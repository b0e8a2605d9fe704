#pragma once

#include "qf-control.h"

/* The choice of lightest member number @n of a whole coset, in order, from its @parts (qf-parts.h)
 * and their @provers, which have counted their own. Fails only when cancelled. */
guint64 *qf_ties_dup_nth_choice (const GPtrArray *parts, const GPtrArray *provers, guint64 n,
                                 QfControl *control, GError **error);
