#pragma once

#include "qf-modular-part.h"

/* Branch and bound for one part of a board with more than two states. It visits the answers in
 * tie-break order, and prunes a branch when its fixed cells already cost more than the best
 * answer. */
typedef struct
{
  guint8 *best;
  int weight;
  guint64 count; /* the number of visited answers of that weight */
  gboolean done;
  guint8 *path; /* where to resume: the next multiple to try for each row */
} QfBranchSearch;

void qf_branch_search_init (QfBranchSearch *self, const QfModularPart *part,
                            const QfBranchSearch *earlier);
void qf_branch_search_clear (QfBranchSearch *self);

/* Searches for about @work bytes of arithmetic. If @wanted is not 0, the search stops when the
 * count reaches @wanted, and stores that answer in “best”. */
void qf_branch_search_advance (QfBranchSearch *self, const QfModularPart *part, gint64 work,
                               guint64 wanted);
/* Adopts an answer that another search found, if its weight is lower than the best weight so
 * far. */
void qf_branch_search_offer (QfBranchSearch *self, const QfModularPart *part, const guint8 *member);
/* The fraction of the search tree that is finished. */
double qf_branch_search_get_fraction (const QfBranchSearch *self, const QfModularPart *part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfBranchSearch, qf_branch_search_clear)
