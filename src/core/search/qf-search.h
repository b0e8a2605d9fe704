#pragma once

#include "qf-coset.h"
#include "qf-count.h"

/* The search for the lightest member of a coset; of several, the first by qf_bits_compare(). A
 * proven outcome is the same on every machine and for any number of threads.
 *
 * This value is all that a search has learnt. It never changes, and once proven it is small. */
typedef struct _QfSearch QfSearch;

typedef struct
{
  guint64 *member; /* the best that has been found */
  gint64 weight;
  gint64 lower_bound;
  gboolean proven;         /* no member is lighter, and none as light comes before it */
  double seconds_to_prove; /* may be infinite */
} QfOutcome;

typedef void (*QfOutcomeFunc) (const QfOutcome *outcome, gpointer user_data);

/* Searches until it has a proof or @control stops it, going on from @earlier if that is not NULL.
 * A long search posts its progress, and tells the optional @improved of each better outcome, on the
 * calling thread. */
QfSearch *qf_search_run (const QfCoset *coset, const QfSearch *earlier, QfControl *control,
                         QfOutcomeFunc improved, gpointer user_data);
void qf_search_free (QfSearch *self);

const QfOutcome *qf_search_get_outcome (const QfSearch *self);

/* Returns FALSE if the number of lightest members is not known. */
gboolean qf_search_count_lightest (const QfSearch *self, QfCount *count);
/* In order, for an @n below that count. Fails only when cancelled. */
guint64 *qf_search_dup_nth_lightest (const QfSearch *self, const QfCoset *coset, guint64 n,
                                     QfControl *control, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSearch, qf_search_free)
