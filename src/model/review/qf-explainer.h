#pragma once

#include "qf-scene-job.h"

/* Works out, on a worker, what the choices around the pointer would cost.
 *
 * Signal "changed": the explanation is another. */
#define QF_TYPE_EXPLAINER (qf_explainer_get_type ())
G_DECLARE_FINAL_TYPE (QfExplainer, qf_explainer, QF, EXPLAINER, GObject)

QfExplainer *qf_explainer_new (void);

/* NULL for either, or a staging that shows no step, clears the explanation. */
void qf_explainer_ask (QfExplainer *self, const QfSceneJob *staging, const QfCell *cell);

/* NULL when there is none. */
const QfExplanation *qf_explainer_get_explanation (QfExplainer *self);
