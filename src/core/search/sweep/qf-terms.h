#pragma once

#include "qf-coset.h"

#define QF_TERMS_MAX_DIMENSION 62

/* The weight of every member of a coset, as one short sum.
 *
 * Here a member goes by its index: its choice read as a number, with the first basis vector as the
 * highest bit, so that indexes are in the order of the members. The signature of a place says
 * likewise which basis vectors have a one there. A member differs from the origin at the places
 * whose signature has an odd number of bits in common with its index, so places of one signature
 * act as one. */
typedef struct
{
  guint64 signature;
  gint32 gain; /* in weight, when all the places of this signature change */
} QfTerm;

/* The terms that can change the weight, or NULL if told to stop. */
GArray *qf_terms_collect (const QfCoset *coset, QfControl *control);

/* The choice, of one word, that @index stands for. */
guint64 qf_index_to_choice (guint64 index, int dimension);
