#pragma once

#include "qf-contents.h"

/* The job that parses and judges every answer of a document and builds the scene. It is created on
 * the main thread and run on a worker. Afterwards it is immutable, and any thread may read it. */
typedef struct
{
  QfContents *contents; /* its problem may be newer than the comparison's */

  /* Set by qf_evaluation_run(). The comparison borrows its pointers from this struct. */
  QfComparison comparison;
  QfScene *scene;

  /*< private >*/
  GArray *answers; /* one for each answer of the contents */
  guint64 best_index;
  QfAnswer *own_answer, *other_best;
  QfAnswer *earlier_best; /* the previously shown best answer, or NULL */
  guint64 earlier_index;
  QfVerdict *other_verdict;
  char *other_name;
  GPtrArray *added_groups; /* of QfAnswerGroup, or NULL until they are needed */
} QfEvaluation;

/* @best_index replaces the index in @contents, which may be out of range. Results of @previous that
 * are still valid are reused; it may be NULL. */
QfEvaluation *qf_evaluation_new (const QfContents *contents, const QfProblem *problem,
                                 const QfSolution *solution, guint64 best_index,
                                 gboolean hides_marks, const QfEvaluation *previous);
QfEvaluation *qf_evaluation_ref (const QfEvaluation *self);
void qf_evaluation_unref (QfEvaluation *self);

/* Blocks. Returns FALSE only if cancelled. */
gboolean qf_evaluation_run (QfEvaluation *self, QfControl *control);
/* NULL for Quadflip's own answer, and for an answer added after this job was created. */
const QfVerdict *qf_evaluation_get_verdict (const QfEvaluation *self, guint id);
