#pragma once

#include "qf-coset.h"

/* An independent part of a coset. If the basis vectors form groups that share no bit position, each
 * group spans a smaller coset that can be searched alone. A member of the whole combines any one
 * member of each part, so weights add and counts multiply. Positions outside every part are the
 * same in all members. */
typedef struct
{
  QfCoset coset;
  GArray *vectors; /* guint32: the index of each of its basis vectors in the whole coset */
} QfCosetPart;

/* The parts of @coset, always in the same order. @coset must outlive them. A coset that is too
 * large to store is treated as one part. */
GPtrArray *qf_parts_find (const QfCoset *coset);

/* Adds the basis coefficients @choice of a part's member to those of the whole coset,
 * @whole_choice. */
void qf_part_add_choice (const QfCosetPart *self, const guint64 *choice, guint64 *whole_choice);
