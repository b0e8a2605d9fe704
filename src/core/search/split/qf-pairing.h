#pragma once

#include "qf-classes.h"

#define QF_PAIRING_MAX_FREE_BITS 4

/* A member of the coset, as the index of its word in each class and its basis coefficients. XOR of
 * two of these adds the members. */
typedef struct
{
  guint64 index[QF_N_CLASSES];
  guint64 choice[(2 * QF_CLASS_MAX_DIMENSION + 63) / 64];
} QfMemberIndex;

static inline void
qf_member_index_add (QfMemberIndex *self, const QfMemberIndex *other)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->index); i++)
    self->index[i] ^= other->index[i];
  for (gsize i = 0; i < G_N_ELEMENTS (self->choice); i++)
    self->choice[i] ^= other->choice[i];
}

/* Finds the members that have a given word in each of two classes. Each word contributes a fixed
 * vector, its share. The members are the sum of the two shares plus any one entry of “blanks”. If
 * that sum does not contain both words, no member does. */
typedef struct
{
  int classes[QF_N_CLASSES]; /* the two paired classes, then the other two */
  QfMemberIndex shares[2][QF_CLASS_MAX_DIMENSION];
  QfMemberIndex blanks[1 << QF_PAIRING_MAX_FREE_BITS]; /* the vectors that change neither word */
  int n_blanks;
} QfPairing;

/* Returns FALSE if two words leave more than QF_PAIRING_MAX_FREE_BITS of a member undetermined. */
gboolean qf_pairing_init (QfPairing *self, const QfClassCodes *classes, int first, int second);

/* The share of word @index of the first class if @side is 0, and of the second if it is 1. */
QfMemberIndex qf_pairing_get_share (const QfPairing *self, int side, guint64 index);
