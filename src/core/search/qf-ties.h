#pragma once

#include "qf-control.h"

/* The basis coefficients of lightest member number @n of a coset, in sorted order. @provers have
 * already counted the lightest members of its @parts (qf-parts.h). Fails only when cancelled. */
guint64 *qf_ties_dup_nth_choice (const GPtrArray *parts, const GPtrArray *provers, guint64 n,
                                 QfControl *control, GError **error);
