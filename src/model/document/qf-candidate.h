#pragma once

#include "qf-assessment.h"
#include "qf-document.h"

/* An entry in the list of answers: Quadflip's own, a file, some text or a drawing.
 *
 * Signal "changed": the answer is another now, since the file was rewritten or a cell was drawn. */
#define QF_TYPE_CANDIDATE (qf_candidate_get_type ())
G_DECLARE_FINAL_TYPE (QfCandidate, qf_candidate, QF, CANDIDATE, GObject)

QfCandidate *qf_candidate_new_own (void);
QfCandidate *qf_candidate_new_for_file (GFile *file);
QfCandidate *qf_candidate_new_for_text (const char *name, GBytes *text);
/* For a program that crashed or hung. These words stand in for a verdict. */
QfCandidate *qf_candidate_new_for_failure (const char *name, const char *summary,
                                           const char *sentence);
/* The drawing starts as the cells of @start. */
QfCandidate *qf_candidate_new_drawn (const char *name, const QfProblem *start);

const char *qf_candidate_get_name (QfCandidate *self);
gboolean qf_candidate_is_same_file (QfCandidate *self, QfCandidate *other);
/* NULL unless it is drawn. */
QfDocument *qf_candidate_get_sheet (QfCandidate *self);

/* NULL for Quadflip's own. */
const QfAssessment *qf_candidate_get_assessment (QfCandidate *self);
/* Keeps a worker's @update of @original, unless the answer has changed in the meantime. */
void qf_candidate_keep_update (QfCandidate *self, const QfAssessment *original,
                               const QfAssessment *update);
/* The latest verdict, or NULL. */
const QfVerdict *qf_candidate_get_verdict (QfCandidate *self);
