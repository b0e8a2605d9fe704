#pragma once

#include "qf-bits.h"

#define QF_BEST_SET_MAX_TIES 4096

/* The lightest members that a search has found, as their basis coefficients in sorted order. It is
 * thread-safe. */
typedef struct _QfBestSet QfBestSet;

/* The set starts with the coset's origin as its only member. */
QfBestSet *qf_best_set_new (int dimension, gint64 origin_weight);
QfBestSet *qf_best_set_copy (QfBestSet *self);
void qf_best_set_free (QfBestSet *self);

/* Adds a member unless it is heavier than the best. Duplicates are ignored. */
void qf_best_set_offer (QfBestSet *self, const guint64 *choice, gint64 weight);

gint64 qf_best_set_get_weight (QfBestSet *self);
/* Counts the members. Returns FALSE if there were more than QF_BEST_SET_MAX_TIES; only the first of
 * them are kept. */
gboolean qf_best_set_count (QfBestSet *self, guint64 *count);
guint64 *qf_best_set_dup_choice (QfBestSet *self, guint index);
/* Returns the first member's coefficients and sets @weight, in one atomic step. */
guint64 *qf_best_set_dup_best (QfBestSet *self, gint64 *weight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfBestSet, qf_best_set_free)
