#pragma once

#include "qf-puzzle.h"

/* Someone's answer, with as much as has been worked out about it. An update redoes only what a new
 * problem or solution has outdated, so an edit does not read the file again.
 *
 * It never changes, so a worker may hold it. */
typedef struct
{
  /* The source: one of these, or else the answer itself. */
  GFile *file;
  GBytes *text;
  QfVerdict *failure; /* why a program gave no answer to judge */

  QfAnswer *answer; /* NULL until read */

  /* NULL until judged. */
  QfProblem *problem;
  QfSolution *solution;
  QfVerdict *verdict;
} QfAssessment;

QfAssessment *qf_assessment_new_for_file (GFile *file);
QfAssessment *qf_assessment_new_for_text (GBytes *text);
QfAssessment *qf_assessment_new_for_cells (const QfGrid *cells);
QfAssessment *qf_assessment_new_for_failure (const char *summary, const char *sentence);
QfAssessment *qf_assessment_ref (const QfAssessment *self);
void qf_assessment_unref (QfAssessment *self);

/* Blocks. A file that cannot be read is a malformed answer. Returns NULL only if cancelled. */
QfAssessment *qf_assessment_update (const QfAssessment *self, const QfProblem *problem,
                                    const QfSolution *solution, QfControl *control);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfAssessment, qf_assessment_unref)
