#pragma once

#include "qf-search-context.h"

/* The chessboard split, which proves the lightest of 2^d members in about 2^(d/2) steps.
 *
 * It applies if the coset's bit positions form four classes, such that each class has about 2^(d/2)
 * distinct patterns (“words”), and the words of any two classes almost determine the member. It
 * checks this itself.
 *
 * It first lists the lightest words of each class (qf-shortlist.h). A light member has two words
 * near the top of their lists, so it then tries pairs of words, lightest first (qf-rounds.h), until
 * the remaining pairs are too heavy. It can be stopped and resumed. The manual's page on algorithms
 * has the details. */
typedef struct _QfSplit QfSplit;

/* Resumes from @earlier, unless that is NULL. Returns NULL if the split does not apply to
 * @coset. */
QfSplit *qf_split_new (const QfCoset *coset, const QfSplit *earlier);
void qf_split_free (QfSplit *self);

/* Returns TRUE once every member that is as light as the best so far is in the context's best set.
 * Returns FALSE when stopped. It gives up permanently once it has cost more than @rival_work, or
 * its shortlists cannot grow. */
gboolean qf_split_run (QfSplit *self, const QfSearchContext *context, double rival_work);

/* Only the thread that runs the split may call the functions below. */

/* A lower bound on the weight of the members that the split has not seen. */
gint64 qf_split_get_bound (const QfSplit *self);
/* The remaining work is infinite once the split has given up. */
QfWorkEstimate qf_split_get_effort (const QfSplit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSplit, qf_split_free)
