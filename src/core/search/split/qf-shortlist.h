#pragma once

#include "qf-classes.h"
#include "qf-search-context.h"

/* The lightest words of a class (qf-classes.h): all words up to a weight limit, the horizon, which
 * is chosen so that they about fill the list. A word's depth is the horizon minus its weight.
 * Building the list can be stopped and resumed. */
typedef struct _QfShortlist QfShortlist;

typedef struct
{
  guint64 index : QF_CLASS_MAX_DIMENSION;
  guint64 weight : 64 - QF_CLASS_MAX_DIMENSION;
} QfCodeword;

QfShortlist *qf_shortlist_new (const QfClassCode *klass, gsize room);
/* Do not copy a shortlist while it is being built. */
QfShortlist *qf_shortlist_copy (const QfShortlist *self);
void qf_shortlist_free (QfShortlist *self);

/* Returns TRUE once the list is complete. */
gboolean qf_shortlist_run (QfShortlist *self, const QfClassCode *klass,
                           const QfSearchContext *context);
QfWorkEstimate qf_shortlist_get_effort (QfShortlist *self);

/* The functions below require a complete list. */

gint64 qf_shortlist_get_horizon (const QfShortlist *self);
/* The words, from the lightest to the heaviest. */
const QfCodeword *qf_shortlist_get_words (const QfShortlist *self);
/* The number of words at @depth or deeper. */
gsize qf_shortlist_count (const QfShortlist *self, gint64 depth);
/* The depth of word number @n, or -1 if the list is not that long. */
gint64 qf_shortlist_get_depth (const QfShortlist *self, gsize n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfShortlist, qf_shortlist_free)
