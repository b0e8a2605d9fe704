#pragma once

#include "qf-display-state.h"
#include "qf-edit-target.h"

/* Keeps a document solved, and turns it into what the widgets show:
 *
 * gesture → document → solver → scene builder or game → display state → widgets
 *
 * Widgets change the model only through the functions below and those of the document. Properties
 * are notified only once they are all consistent, so handlers may run in any order.
 *
 * Properties, both read-only: "document" and "display-state".
 *
 * Signal "reveal" (const QfRect *): these cells should be brought into view. */
#define QF_TYPE_CONTROLLER (qf_controller_get_type ())
G_DECLARE_FINAL_TYPE (QfController, qf_controller, QF, CONTROLLER, GObject)

QfController *qf_controller_new (QfDocument *document);

QfDocument *qf_controller_get_document (QfController *self);
void qf_controller_set_document (QfController *self, QfDocument *document);

/* Valid until the next change; take a reference to keep it. */
const QfDisplayState *qf_controller_get_display_state (QfController *self);
/* TRUE once the scene is current and no job is left that would change it. */
gboolean qf_controller_is_settled (QfController *self);

/* Returns the target that the tools edit: the problem, the drawn answer or the game's position. The
 * same object is returned in every mode. */
QfEditTarget *qf_controller_get_target (QfController *self);
QfMode qf_controller_get_mode (QfController *self);
/* Falls back to QF_MODE_DRAW if @mode does not apply. Any change of the problem also ends the other
 * modes. */
void qf_controller_set_mode (QfController *self, QfMode mode);

void qf_controller_stop (QfController *self);
void qf_controller_keep_searching (QfController *self);

/* Adds an answer to draw on, blank or copied from the shown one, and enters QF_MODE_ANSWER. */
gboolean qf_controller_draw_answer (QfController *self, gboolean blank, GError **error);
/* While steps are shown, explains the choice made at @cell. NULL clears the explanation. */
void qf_controller_point_at (QfController *self, const QfCell *cell);
/* Handles a click on the answer pane, which the tools cannot edit. On a marked move, it starts play
 * with that move and keeps the other moves marked. On a cell that would make an impossible problem
 * solvable, it changes that cell. Elsewhere it pins the explanation of that cell, or edits the
 * first row of the by-hand method. */
void qf_controller_pick_cell (QfController *self, QfCell cell);
void qf_controller_unpin (QfController *self);
/* Shows paintings without their marks, and so without a legend. */
void qf_controller_hide_marks (QfController *self, gboolean hide);
/* Outlines the squares that a painting cuts, and those that it fills with white or black. */
void qf_controller_show_plan (QfController *self, gboolean show);
/* Goes to @cell, which is one of the cells that Next Mismatch visits, and stores its number in the
 * display state. */
void qf_controller_visit (QfController *self, QfCell cell);
/* Starts stepping through the puzzle's by-hand method, if the scene has one, or stops stepping. */
void qf_controller_show_method (QfController *self, gboolean show);

/* These functions do nothing outside QF_MODE_PLAY. */
void qf_controller_move (QfController *self, QfCell cell);
void qf_controller_hint (QfController *self);
void qf_controller_show_moves (QfController *self, gboolean show);
void qf_controller_restart (QfController *self);
/* Scrambles the document's board, as an undo step, and starts a game on it. */
void qf_controller_play_another (QfController *self);
