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
  GPtrArray *added_groups; /* of QfAnswerGroup, or NULL until they are needed */
} QfEvaluation;

/* @best_index takes the place of the one chosen, which may be past the last. What still holds of
 * @previous, which may be NULL, is not worked out again. */
QfEvaluation *qf_evaluation_new (const QfContents *contents, const QfProblem *problem,
                                 const QfSolution *solution, guint64 best_index,
                                 gboolean hides_marks, const QfEvaluation *previous);
QfEvaluation *qf_evaluation_ref (const QfEvaluation *self);
void qf_evaluation_unref (QfEvaluation *self);

/* Blocks. Returns FALSE only if cancelled. */
gboolean qf_evaluation_run (QfEvaluation *self, QfControl *control);
/* NULL for Quadflip's own answer, and for one that came later. */
const QfVerdict *qf_evaluation_get_verdict (const QfEvaluation *self, guint id);
