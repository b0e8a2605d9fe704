#pragma once

#include "qf-branch-search.h"

/* A heuristic that finds short answers for a part that is too large to search fully. It proves
 * nothing.
 *
 * A short answer is zero in most cells. So the search keeps an answer that is zero in as many cells
 * as there are rows, and examines it and its neighbours, which differ by one row. Then it swaps one
 * of the zero cells for another at random. It takes the same steps on every machine. */
typedef struct _QfLocalSearch QfLocalSearch;

QfLocalSearch *qf_local_search_new (const QfModularPart *part, guint32 seed);
void qf_local_search_free (QfLocalSearch *self);

/* Searches for about @work bytes of arithmetic, and offers its results to @branch_search. */
void qf_local_search_advance (QfLocalSearch *self, QfBranchSearch *branch_search, gint64 work);
