#pragma once

#include "qf-contents.h"

/* One pass from a solution and a document's contents to what is shown: every answer read and
 * judged, and the scene made. It is set up on the main loop and run on a worker. After that it
 * never changes, and another worker may read it. */
typedef struct
{
  QfContents *contents; /* their problem may be newer than the comparison's */

  /* Set by running it. The comparison points into the job. */
  QfComparison comparison;
  QfScene *scene;

  /*< private >*/
  GArray *assessments; /* one for each answer of the contents */
  guint64 best_index;
  QfAnswer *own_answer, *other_best;
  QfVerdict *other_verdict;
  char *other_name;
} QfSceneJob;

/* @best_index takes the place of the one chosen, which may be past the last. What still holds of
 * @previous, which may be NULL, is not worked out again. */
QfSceneJob *qf_scene_job_new (const QfContents *contents, const QfProblem *problem,
                              const QfSolution *solution, guint64 best_index,
                              const QfSceneJob *previous);
QfSceneJob *qf_scene_job_ref (const QfSceneJob *self);
void qf_scene_job_unref (QfSceneJob *self);

/* Blocks. Returns FALSE only if cancelled. */
gboolean qf_scene_job_run (QfSceneJob *self, QfControl *control);
/* NULL for Quadflip's own answer, and for one that came later. */
const QfVerdict *qf_scene_job_get_verdict (const QfSceneJob *self, guint id);
