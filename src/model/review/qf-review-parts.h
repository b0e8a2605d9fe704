#pragma once

#include "qf-best-counter.h"
#include "qf-explainer.h"
#include "qf-game.h"
#include "qf-review.h"

/* The inside of a review, for the sidebar, which shows and steers each part. */

QfAnswers *qf_review_get_answers (QfReview *self);
QfBestCounter *qf_review_get_tally (QfReview *self);
QfExplainer *qf_review_get_explainer (QfReview *self);
/* The document's, or in play the position's. */
QfSolver *qf_review_get_solver (QfReview *self);
/* NULL unless in play. */
QfGame *qf_review_get_game (QfReview *self);
/* What the scene shows, or NULL in play and before the first scene. */
const QfComparison *qf_review_get_comparison (QfReview *self);

/* TRUE once the scene is current and no job is left that would change it. */
gboolean qf_review_is_settled (QfReview *self);

/* Adds an answer to draw on, which starts as a copy of the one shown, and enters that mode. */
void qf_review_draw_answer (QfReview *self);
/* Asks the canvas to bring @rect into view. */
void qf_review_reveal (QfReview *self, const QfRect *rect);
