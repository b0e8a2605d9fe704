#pragma once

#include "qf-search-context.h"

/* Information-set decoding. It quickly finds a member of the coset that has far fewer ones than the
 * others, and proves that no member has fewer.
 *
 * It runs trials (qf-trial.h) with 0, 1, 2… ones on each of many disjoint information sets. A
 * member that the first k trials of a set did not find has at least k ones in that set. So the
 * number of finished trials is a lower bound on the weight of every member not yet seen. The
 * decoder can be stopped and resumed. */
typedef struct _QfDecoder QfDecoder;

QfDecoder *qf_decoder_new (void);
/* Do not copy a decoder while it is running. */
QfDecoder *qf_decoder_copy (const QfDecoder *self);
void qf_decoder_free (QfDecoder *self);

/* Returns TRUE once every member that is as light as the best so far has been added to the
 * context's best set. Returns FALSE when stopped, or when another method that needs @rival_work
 * would be faster. */
gboolean qf_decoder_run (QfDecoder *self, const QfSearchContext *context, double rival_work);

/* A lower bound on the weight of the members that the decoder has not seen. */
gint64 qf_decoder_get_bound (QfDecoder *self);
QfWorkEstimate qf_decoder_get_effort (QfDecoder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfDecoder, qf_decoder_free)
