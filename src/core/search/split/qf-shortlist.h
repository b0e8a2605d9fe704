#pragma once

#include "qf-classes.h"
#include "qf-search-context.h"

/* The lightest words of a class: all of them up to some weight, its horizon, which is set so that
 * they about fill the list's room. A word's depth is how far below the horizon its
 * weight is. Making the list can be stopped and taken up again. */
typedef struct _QfShortlist QfShortlist;

typedef struct
{
  guint64 index : QF_CLASS_MAX_DIMENSION;
  guint64 weight : 64 - QF_CLASS_MAX_DIMENSION;
} QfWord;

QfShortlist *qf_shortlist_new (const QfClass *klass, gsize room);
/* Not while it runs. */
QfShortlist *qf_shortlist_copy (const QfShortlist *self);
void qf_shortlist_free (QfShortlist *self);

/* Returns TRUE once the list is complete. */
gboolean qf_shortlist_run (QfShortlist *self, const QfClass *klass, const QfSearchContext *context);
QfEffort qf_shortlist_get_effort (QfShortlist *self);

/* The rest is for a complete list. */

gint64 qf_shortlist_get_horizon (const QfShortlist *self);
/* The deepest first. */
const QfWord *qf_shortlist_get_words (const QfShortlist *self);
/* The number of words at @depth or deeper. */
gsize qf_shortlist_count (const QfShortlist *self, gint64 depth);
/* The depth of word number @n, or -1 if the list is not that long. */
gint64 qf_shortlist_get_depth (const QfShortlist *self, gsize n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfShortlist, qf_shortlist_free)
