#pragma once

#include "qf-classes.h"

#define QF_PAIRING_MAX_FREE_BITS 4

/* A member, by the index of its word in each class and by its choice. These add as members do. */
typedef struct
{
  guint64 index[QF_N_CLASSES];
  guint64 choice[(2 * QF_CLASS_MAX_DIMENSION + 63) / 64];
} QfAddress;

static inline void
qf_address_add (QfAddress *self, const QfAddress *other)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->index); i++)
    self->index[i] ^= other->index[i];
  for (gsize i = 0; i < G_N_ELEMENTS (self->choice); i++)
    self->choice[i] ^= other->choice[i];
}

/* Finds the members that have a given word in each of two classes. They are the sum of the two
 * words' shares, plus any one of the blanks. If that sum does not have both words, no member has.
 */
typedef struct
{
  int classes[QF_N_CLASSES]; /* those two, then the other two */
  QfAddress shares[2][QF_CLASS_MAX_DIMENSION];
  QfAddress blanks[1 << QF_PAIRING_MAX_FREE_BITS]; /* what changes neither word */
  int n_blanks;
} QfPairing;

/* Returns FALSE if two words leave more than QF_PAIRING_MAX_FREE_BITS of a member open. */
gboolean qf_pairing_init (QfPairing *self, const QfClasses *classes, int first, int second);

/* The share of word @index of the first class if @side is 0, and of the second if it is 1. */
QfAddress qf_pairing_get_share (const QfPairing *self, int side, guint64 index);
