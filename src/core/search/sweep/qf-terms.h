#pragma once

#include "qf-coset.h"

#define QF_TERMS_MAX_DIMENSION 62

/* Expresses the weight of every member of a coset as one short sum of terms.
 *
 * A member's index is its basis coefficients read as a binary number, with the first vector as the
 * highest bit, so indexes sort as members do. The signature of a bit position says in the same way
 * which basis vectors have a one there. A member differs from the origin where the signature and
 * its index have an odd number of bits in common. So all positions with one signature form one
 * term. */
typedef struct
{
  guint64 signature;
  gint32 gain; /* the change in weight when all positions with this signature flip */
} QfWeightTerm;

/* The terms with a nonzero gain, or NULL if @control stops it. */
GArray *qf_terms_collect (const QfCoset *coset, QfControl *control);

/* Converts a member's @index to its basis coefficients, which fit in one word. */
guint64 qf_index_to_choice (guint64 index, int dimension);
