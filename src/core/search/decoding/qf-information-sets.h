#pragma once

#include "qf-coset.h"

/* Finds disjoint information sets of a coset, always in the same order. An information set is a set
 * of bit positions (“places”), one for each dimension, such that every pattern of bits at those
 * positions belongs to exactly one member.
 *
 * If the coset is too large to store, only the first bits of each vector, called the head, are
 * used. */
typedef struct
{
  const QfCoset *coset;
  QfMatrix *vectors;    /* the head of each basis vector */
  QfMatrix *signatures; /* for each place of the head, the basis vectors that have a one there */
  gint64 fixed_weight;  /* the number of ones in the head that all members share */

  guint32 *places; /* the places of each set in turn, then the unused places */
  gsize n_places;
  guint n_sets;
  gboolean exhausted; /* the unused places contain no further set */
} QfInformationSets;

/* The result has no information set yet. Returns NULL if @control stops it. */
QfInformationSets *qf_information_sets_new (const QfCoset *coset, QfControl *control);
void qf_information_sets_free (QfInformationSets *self);

/* Adds one more information set. Returns FALSE if there is none, or if @control stops it. */
gboolean qf_information_sets_find_next (QfInformationSets *self, QfControl *control);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfInformationSets, qf_information_sets_free)
