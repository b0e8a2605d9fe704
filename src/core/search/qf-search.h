#pragma once

#include "qf-coset.h"
#include "qf-count.h"

/* The search for the member of a coset with the fewest ones. Ties go to the first by
 * qf_bits_compare(). A proven result is the same on every machine and for any number of threads.
 *
 * A QfSearch holds the state that is needed to resume. It is immutable, and small once proven. */
typedef struct _QfSearch QfSearch;

typedef struct
{
  guint64 *member; /* the best that has been found */
  gint64 weight;
  gint64 lower_bound;
  gboolean proven;         /* no member is lighter, and none as light comes before it */
  double seconds_to_prove; /* may be infinite */
} QfSearchResult;

typedef void (*QfSearchResultFunc) (const QfSearchResult *outcome, gpointer user_data);

/* Searches until the best member is proven or @control stops it. It resumes from @earlier, unless
 * that is NULL. A long search posts its progress, and calls the optional @improved on the calling
 * thread with each better result. */
QfSearch *qf_search_run (const QfCoset *coset, const QfSearch *earlier, QfControl *control,
                         QfSearchResultFunc improved, gpointer user_data);
void qf_search_free (QfSearch *self);

const QfSearchResult *qf_search_get_outcome (const QfSearch *self);

/* Counts the members of least weight. Returns FALSE if their number is not known. */
gboolean qf_search_count_lightest (const QfSearch *self, QfCount *count);
/* Lightest member number @n in sorted order; @n is below their count. Fails only when cancelled. */
guint64 *qf_search_dup_nth_lightest (const QfSearch *self, const QfCoset *coset, guint64 n,
                                     QfControl *control, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSearch, qf_search_free)
