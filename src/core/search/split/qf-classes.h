#pragma once

#include "qf-coset.h"

#define QF_CLASS_MAX_DIMENSION 42
#define QF_CLASSES_MAX_LENGTH (1 << 19)

/* What the members of a coset look like on one class of its places. Each such look is a word, and
 * the words are a coset too, often of far fewer dimensions. A word goes by its index, as in
 * qf-terms.h. */
typedef struct
{
  QfCoset words;    /* its basis is not reduced, so its indexes are in no useful order */
  guint64 *indexes; /* for each basis vector of the whole coset, what it adds to a word's index */
  QfMatrix *sums; /* to write out a word quickly: a row for each value of each digit of an index */
} QfClass;

/* It never changes, so threads may share it. */
typedef struct
{
  int dimension; /* of the whole coset */
  QfClass of[QF_N_CLASSES];
} QfClasses;

/* Returns NULL if @coset names no classes, or if it or one of them is past the limits above. */
QfClasses *qf_classes_new (const QfCoset *coset);
void qf_classes_free (QfClasses *self);

gint64 qf_class_weigh (const QfClass *self, guint64 index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfClasses, qf_classes_free)
