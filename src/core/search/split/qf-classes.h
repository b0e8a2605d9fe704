#pragma once

#include "qf-coset.h"

#define QF_CLASS_MAX_DIMENSION 42
#define QF_CLASSES_MAX_LENGTH (1 << 19)

/* A coset restricted to one class of its bit positions. Each restricted member is called a word.
 * The words also form a coset, often of far fewer dimensions. A word is identified by its index, as
 * in qf-terms.h. */
typedef struct
{
  QfCoset words;    /* its basis is not reduced, so index order is not sorted order */
  guint64 *indexes; /* for each basis vector of the whole coset, what it adds to a word's index */
  QfMatrix *sums; /* a lookup table that computes a word quickly: a row for each value of each digit
                     of an index */
} QfClassCode;

/* A coset restricted to each of its classes. It is immutable, so threads may share it. */
typedef struct
{
  int dimension; /* of the whole coset */
  QfClassCode of[QF_N_CLASSES];
} QfClassCodes;

/* Returns NULL if @coset has no classes, or if it or one of them exceeds the limits above. */
QfClassCodes *qf_classes_new (const QfCoset *coset);
void qf_classes_free (QfClassCodes *self);

gint64 qf_class_weigh (const QfClassCode *self, guint64 index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfClassCodes, qf_classes_free)
