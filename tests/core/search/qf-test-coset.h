#pragma once

#include "qf-search-context.h"
#include "qf-test.h"

/* A small coset that is written out, and what a walk through all its members finds. */
typedef struct
{
  QfCoset coset;
  QfMatrix *basis;
  guint64 *origin;

  gint64 least_weight;
  GArray *lightest; /* guint64 choices, in order */
} QfTestCoset;

/* All zeros. Fill in its basis and its origin, and then walk it. */
QfTestCoset qf_test_coset_make (gsize length, int dimension);
void qf_test_coset_walk (QfTestCoset *self);
void qf_test_coset_clear (QfTestCoset *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfTestCoset, qf_test_coset_clear)

/* Changes each bit from @start to before @end with the chance @density. */
void qf_test_add_noise (guint64 *bits, gsize start, gsize end, double density);

QfBestSet *qf_test_best_set_new (const QfCoset *coset);
/* One that nobody watches. */
QfSearchContext qf_test_context (const QfCoset *coset, QfBestSet *best_set, QfControl *control);

/* The best set holds the lightest members, in order, as far as it has room. */
void qf_assert_best_set_is_complete (const QfTestCoset *self, QfBestSet *best_set);
