#pragma once

#include "qf-solver.h"

/* Playing a copy of a board. Each move is an edit of the position, so undo takes it back, and the
 * position is solved again after each.
 *
 * Signal "changed": the scene or the words are different.
 * Signal "hinted" (const QfRect *): a hint has appeared there. */
#define QF_TYPE_GAME (qf_game_get_type ())
G_DECLARE_FINAL_TYPE (QfGame, qf_game, QF, GAME, GObject)

/* @par keeps @board solved; the moves are counted against its answer. */
QfGame *qf_game_new (const QfProblem *board, QfSolver *par);

QfDocument *qf_game_get_position (QfGame *self);
QfSolver *qf_game_get_solver (QfGame *self);
const QfScene *qf_game_get_scene (QfGame *self);
const char *qf_game_get_headline (QfGame *self);
const char *qf_game_get_sentence (QfGame *self);
gboolean qf_game_is_won (QfGame *self);

void qf_game_restart (QfGame *self);
/* Marks one flip of a best answer, until the next move. */
gboolean qf_game_can_hint (QfGame *self);
void qf_game_hint (QfGame *self);
/* Marks every flip of a best answer from the present position. */
gboolean qf_game_get_show_answer (QfGame *self);
void qf_game_set_show_answer (QfGame *self, gboolean show);
