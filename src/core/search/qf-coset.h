#pragma once

#include "qf-bits.h"
#include "qf-control.h"

/* All the solutions of a linear system over GF(2): one of them, the origin, plus the sum of any
 * choice of basis vectors. A member is named by that choice, a string of one bit per vector, and
 * its weight is the number of its ones.
 *
 * The basis is in reduced echelon form: the first one of each vector comes after that of the vector
 * before it, in a place where the origin and all other vectors are zero. So members compare, by
 * qf_bits_compare(), just as their choices do.
 *
 * A basis can be far too large to write out, so it is given as a function. */

/* Adds the first @length bits of each chosen basis vector to @sum. Safe on any thread. */
typedef void (*QfBasisFunc) (gconstpointer basis, const guint64 *choice, gsize length,
                             guint64 *sum);

/* Sorts the bit positions into classes for the search in qf-split.h. It affects only the speed. */
#define QF_N_CLASSES 4
typedef int (*QfClassFunc) (gconstpointer layout, gsize place);

typedef struct
{
  gsize length;
  int dimension;
  const guint64 *origin;
  QfBasisFunc add_chosen;
  gconstpointer basis;

  QfClassFunc class_of; /* may be NULL */
  gconstpointer layout;
} QfCoset;

/* A QfBasisFunc for a basis that is stored as the rows of a QfMatrix. */
void qf_coset_add_rows (gconstpointer matrix, const guint64 *choice, gsize length, guint64 *sum);

guint64 *qf_coset_dup_member (const QfCoset *self, const guint64 *choice);
gint64 qf_coset_weigh (const QfCoset *self, const guint64 *choice);

/* The first @length bits of each basis vector, or NULL if @control stops it. */
QfMatrix *qf_coset_expand_basis (const QfCoset *self, gsize length, QfControl *control);

/* Copies the bits at the positions in @places, an array of guint32, to consecutive bits of
 * @gathered. */
void qf_places_gather (const GArray *places, const guint64 *bits, guint64 *gathered);
