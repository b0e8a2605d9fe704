#pragma once

#include "qf-candidate.h"
#include "qf-document.h"

/* What a click on the grid does. */
typedef enum
{
  QF_MODE_DRAW,   /* edits the problem */
  QF_MODE_PLAY,   /* makes a move on a copy of it */
  QF_MODE_ANSWER, /* edits an answer of the person's own */
} QfMode;

/* Keeps a document solved, and holds the answers that are compared with it and the scene that
 * shows them. It has no widgets.
 *
 * Signal "changed": something that a getter returns is different.
 * Signal "reveal" (const QfRect *): these cells should be brought into view. */
#define QF_TYPE_REVIEW (qf_review_get_type ())
G_DECLARE_FINAL_TYPE (QfReview, qf_review, QF, REVIEW, GObject)

QfReview *qf_review_new (QfDocument *document);
QfDocument *qf_review_get_document (QfReview *self);

QfMode qf_review_get_mode (QfReview *self);
void qf_review_set_mode (QfReview *self, QfMode mode);
/* What the tools, moves, undo and redo act on in this mode: the document, the position in play, or
 * a problem whose cells are the drawn answer. */
QfDocument *qf_review_get_sheet (QfReview *self);

/* The latest scene, or NULL before the first. It may be of an older problem, of any size.
 * In play, its overlay is the position with any hints, and it is always current. */
const QfScene *qf_review_get_scene (QfReview *self);
gboolean qf_review_is_current (QfReview *self);
/* TRUE if there is no scene worth showing: none yet, or an old one while a job is slow or stopped.
 */
gboolean qf_review_is_waiting (QfReview *self);
/* The words that go with the scene: the verdict if it shows someone's answer. */
const char *qf_review_get_headline (QfReview *self);
const char *qf_review_get_sentence (QfReview *self);

/* While the steps are shown, pointing at a cell (or at NULL) asks about the choice made there. */
void qf_review_point_at (QfReview *self, const QfCell *cell);
/* The square that is being explained; empty for none. */
QfRect qf_review_get_explained_square (QfReview *self);

/* Adds a program's output to the answers and shows it, in place of the last one. It goes
 * when the grid changes. */
void qf_review_add_output (QfReview *self, QfCandidate *output);
