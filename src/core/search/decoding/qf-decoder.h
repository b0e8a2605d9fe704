#pragma once

#include "qf-search-context.h"

/* Information-set decoding, which soon finds a member that is much lighter than the rest, and
 * proves it the lightest.
 *
 * It runs trials (qf-trial.h) of 0, 1, 2… ones on each of many information sets. A member that has
 * escaped the first k trials of a set has at least k ones there, and the sets do not overlap. So
 * every member not yet seen weighs at least as much as the number of trials done. It can be stopped
 * and run again. */
typedef struct _QfDecoder QfDecoder;

QfDecoder *qf_decoder_new (void);
/* Not while it runs. */
QfDecoder *qf_decoder_copy (const QfDecoder *self);
void qf_decoder_free (QfDecoder *self);

/* Returns TRUE once every member as light as the record has been offered to it. Gives up when told
 * to stop, or when a method that takes @rival_work has become the better way to a proof. */
gboolean qf_decoder_run (QfDecoder *self, const QfSearchContext *context, double rival_work);

/* No member that has not been offered is lighter than this. */
gint64 qf_decoder_get_bound (QfDecoder *self);
QfEffort qf_decoder_get_effort (QfDecoder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfDecoder, qf_decoder_free)
