#pragma once

#include "qf-coset.h"

/* An information set is as many places as a coset has dimensions, whose signatures are independent:
 * any pattern of bits there belongs to just one member. This finds such sets with no place in
 * common, always the same ones in the same order.
 *
 * Of a coset that is too large to write out, only the head is used: the first so many places. */
typedef struct
{
  const QfCoset *coset;
  QfMatrix *vectors;    /* the head of each basis vector */
  QfMatrix *signatures; /* for each place of the head, the basis vectors that have a one there */
  gint64 fixed_weight;  /* the ones of the head that every member has */

  guint32 *places; /* those of each set in turn, then the unused ones */
  gsize n_places;
  guint n_sets;
  gboolean exhausted; /* the unused places hold no further set */
} QfInformationSets;

/* Starts without a set. Returns NULL if told to stop. */
QfInformationSets *qf_information_sets_new (const QfCoset *coset, QfControl *control);
void qf_information_sets_free (QfInformationSets *self);

/* Adds one more set, unless there is none or it is told to stop. */
gboolean qf_information_sets_find_next (QfInformationSets *self, QfControl *control);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfInformationSets, qf_information_sets_free)
