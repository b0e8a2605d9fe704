#pragma once

#include "qf-coset.h"

/* Weighs the members of a coset a block at a time, by the Walsh–Hadamard transform. A block is a
 * run of indexes (see qf-terms.h). This never changes once made, so threads may share it. */
typedef struct _QfWalsh QfWalsh;

#define QF_WALSH_MAX_SCRATCH_BYTES (132 << 10)

/* Returns a limit for the rest of the block, which counts if it is lower. */
typedef gint64 (*QfVisitFunc) (guint64 index, gint64 weight, gpointer user_data);

/* Returns NULL if told to stop. */
QfWalsh *qf_walsh_new (const QfCoset *coset, QfControl *control);
void qf_walsh_free (QfWalsh *self);

guint64 qf_walsh_count_blocks (const QfWalsh *self);

/* Room for one thread to work in. Free it with g_aligned_free(). */
gpointer qf_walsh_new_scratch (const QfWalsh *self);

/* Visits, in order, the members of @block that weigh at most @limit. */
void qf_walsh_scan (const QfWalsh *self, gpointer scratch, guint64 block, gint64 limit,
                    QfVisitFunc visit, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfWalsh, qf_walsh_free)
