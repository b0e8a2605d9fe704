#pragma once

#include "qf-coset.h"

/* Where the basis falls into groups that have no place in common, each group is a coset of its own:
 * a part. A member is a free choice of one member of each part, so weights add and counts multiply.
 * Places outside every part are the same in all members. */
typedef struct
{
  QfCoset coset;
  GArray *vectors; /* guint32: the number that each of its basis vectors has in the whole coset */
} QfPart;

/* The parts of @coset, always in the same order; it must outlive them. A coset that is too large to
 * write out is taken as one part. */
GPtrArray *qf_parts_find (const QfCoset *coset);

/* Adds @choice, of a member of the part, to @whole_choice. */
void qf_part_add_choice (const QfPart *self, const guint64 *choice, guint64 *whole_choice);
