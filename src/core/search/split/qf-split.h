#pragma once

#include "qf-search-context.h"

/* The chessboard split, which proves the lightest of 2^d members with about 2^(d/2) steps. It suits
 * a coset whose places fall into four classes, so that each class has about 2^(d/2) words and the
 * words of any two classes all but settle the member. It checks that this is so.
 *
 * It lists the lightest words of each class (qf-shortlist.h). A light member has two words that are
 * high on their lists, so it then tries pairs of words, from the top down (qf-rounds.h), until the
 * rest are too heavy. docs/algorithms.md has the details. It can be stopped and run again. */
typedef struct _QfSplit QfSplit;

/* Goes on from @earlier if that is not NULL. Returns NULL if the split does not suit @coset. */
QfSplit *qf_split_new (const QfCoset *coset, const QfSplit *earlier);
void qf_split_free (QfSplit *self);

/* Returns TRUE once every member as light as the record has been offered to it. Ends early when
 * told to stop, and gives up for good when it has cost more than @rival_work or is out of room. */
gboolean qf_split_run (QfSplit *self, const QfSearchContext *context, double rival_work);

/* These are for the thread that runs it. */

/* No member that has not been offered is lighter than this. */
gint64 qf_split_get_bound (const QfSplit *self);
/* What is left is infinite once it has given up. */
QfEffort qf_split_get_effort (const QfSplit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSplit, qf_split_free)
