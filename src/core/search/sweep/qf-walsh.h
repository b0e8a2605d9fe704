#pragma once

#include "qf-coset.h"

/* Computes the weights of a coset's members with the Walsh–Hadamard transform, one block at a time.
 * A block is a range of member indexes (see qf-terms.h). It is immutable, so threads may share
 * it. */
typedef struct _QfWalsh QfWalsh;

#define QF_WALSH_MAX_SCRATCH_BYTES (132 << 10)

/* Called for each light member. It returns a weight limit, which applies to the rest of the block
 * if it is lower than the current one. */
typedef gint64 (*QfVisitFunc) (guint64 index, gint64 weight, gpointer user_data);

/* Returns NULL if @control stops it. */
QfWalsh *qf_walsh_new (const QfCoset *coset, QfControl *control);
void qf_walsh_free (QfWalsh *self);

guint64 qf_walsh_count_blocks (const QfWalsh *self);

/* Allocates the working memory for one thread. Free it with g_aligned_free(). */
gpointer qf_walsh_new_scratch (const QfWalsh *self);

/* Visits, in order, the members of @block that weigh at most @limit. */
void qf_walsh_scan (const QfWalsh *self, gpointer scratch, guint64 block, gint64 limit,
                    QfVisitFunc visit, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfWalsh, qf_walsh_free)
