#pragma once

#include "qf-edit-target.h"
#include "qf-presentation.h"

/* Keeps a document solved, and turns it into what the widgets show:
 *
 *     gesture → document → solver → comparer or game → presentation → widgets
 *
 * Nothing flows back up but through a function below or one of the document's. Its properties and
 * its edit target's are notified only once all of them agree, so handlers may run in any order.
 *
 * Properties, both read-only: "document" and "presentation".
 * Signal "reveal" (const QfRect *): these cells should be brought into view. */
#define QF_TYPE_REVIEW (qf_review_get_type ())
G_DECLARE_FINAL_TYPE (QfReview, qf_review, QF, REVIEW, GObject)

QfReview *qf_review_new (QfDocument *document);

QfDocument *qf_review_get_document (QfReview *self);
void qf_review_set_document (QfReview *self, QfDocument *document);

/* It is good until anything changes; take a reference to keep it. */
const QfPresentation *qf_review_get_presentation (QfReview *self);
/* TRUE once the scene is current and no job is left that would change it. */
gboolean qf_review_is_settled (QfReview *self);

/* Always the same object. It is aimed at the problem, the drawn answer or the position in play. */
QfEditTarget *qf_review_get_target (QfReview *self);
QfMode qf_review_get_mode (QfReview *self);
/* A mode that does not apply gives QF_MODE_DRAW. So does any change of the problem. */
void qf_review_set_mode (QfReview *self, QfMode mode);

void qf_review_stop (QfReview *self);
void qf_review_keep_searching (QfReview *self);

/* Adds an answer to draw on, blank or as a copy of the one shown, and enters that mode. */
gboolean qf_review_draw_answer (QfReview *self, gboolean blank, GError **error);
/* While the steps are shown, pointing at a cell (or at NULL) asks about the choice made there. */
void qf_review_point_at (QfReview *self, const QfCell *cell);
/* A click on the answer, where the tools do not work. On a move's mark, it ticks that off: play
 * begins with that move, and the answer's other moves marked. On a cell that would
 * mend an impossible problem, it changes that cell. Elsewhere it pins the choice
 * made there, or changes the method's first row. */
void qf_review_pick_cell (QfReview *self, QfCell cell);
void qf_review_unpin (QfReview *self);
/* Starts the steps of the puzzle's method, if the scene has one, or ends the steps. */
void qf_review_show_method (QfReview *self, gboolean show);

/* These do nothing outside play. */
void qf_review_move (QfReview *self, QfCell cell);
void qf_review_hint (QfReview *self);
void qf_review_show_moves (QfReview *self, gboolean show);
void qf_review_restart (QfReview *self);
/* Scrambles the document's board, as an undo step, and plays that. */
void qf_review_play_another (QfReview *self);
