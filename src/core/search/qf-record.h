#pragma once

#include "qf-bits.h"

#define QF_RECORD_MAX_TIES 4096

/* The lightest members that a search has seen, by their choices, in order. The threads of the
 * search share it. */
typedef struct _QfRecord QfRecord;

/* Starts with the origin. */
QfRecord *qf_record_new (int dimension, gint64 origin_weight);
QfRecord *qf_record_copy (QfRecord *self);
void qf_record_free (QfRecord *self);

/* It does no harm to offer a member twice. */
void qf_record_offer (QfRecord *self, const guint64 *choice, gint64 weight);

gint64 qf_record_get_weight (QfRecord *self);
/* Returns FALSE if there were more than QF_RECORD_MAX_TIES, of which it has kept the first. */
gboolean qf_record_count (QfRecord *self, guint64 *count);
guint64 *qf_record_dup_choice (QfRecord *self, guint index);
/* The first choice, with its weight as it is at that same moment. */
guint64 *qf_record_dup_best (QfRecord *self, gint64 *weight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRecord, qf_record_free)
