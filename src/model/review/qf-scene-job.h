#pragma once

#include "qf-answers.h"

/* One pass from a solution and the person's choices to what is shown: every answer read and judged,
 * and the scene and its words made. It is set up on the main loop and run on a worker. After that
 * it never changes, and another worker may read it; but its last reference is dropped on the main
 * loop. */
typedef struct
{
  guint revision; /* of the review that asked for it */

  /* Set by running it. The comparison points into the staging. */
  QfComparison comparison;
  QfScene *scene;
  char *headline;
  char *sentence;

  /*< private >*/
  GArray *entries;
  guint shown;
  int reference;
  guint64 best_index;
  QfAnswer *own_answer, *other_best;
  QfVerdict *other_verdict;
  char *other_name;
} QfSceneJob;

QfSceneJob *qf_scene_job_new (const QfProblem *problem, const QfSolution *solution,
                              QfAnswers *answers, guint revision);
QfSceneJob *qf_scene_job_ref (const QfSceneJob *self);
void qf_scene_job_unref (QfSceneJob *self);

/* Blocks. Returns FALSE only if cancelled. */
gboolean qf_scene_job_run (QfSceneJob *self, QfControl *control);
/* Back on the main loop: hands each candidate its verdict. */
void qf_scene_job_report (const QfSceneJob *self);
