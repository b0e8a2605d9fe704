#pragma once

#include "qf-display-state.h"
#include "qf-document.h"

/* A game on a copy of a board. Each move is an edit of the position, so Undo takes it back.
 *
 * For each position it keeps the remaining moves that win. Making one of them leaves the others
 * valid, so following an answer needs no search and the marks stay in place. Any other move needs a
 * new solution. */
typedef struct _QfGame QfGame;

/* @plan is the set of moves to start with. If it is NULL, the best answer is used. */
QfGame *qf_game_new (const QfProblem *board, const QfGrid *plan);
void qf_game_free (QfGame *self);

QfDocument *qf_game_get_position (QfGame *self);
/* Call this after each change of the position. Returns the problem that should be solved next. */
const QfProblem *qf_game_update (QfGame *self);
void qf_game_set_solution (QfGame *self, const QfProblem *problem, const QfSolution *solution);

/* Does nothing where no move can be made. */
void qf_game_move (QfGame *self, QfCell cell);
/* Marks one of the remaining moves until a move is made. Returns FALSE if no remaining move is
 * known. */
gboolean qf_game_hint (QfGame *self, QfCell *cell);
/* Whether to mark all remaining moves. */
void qf_game_show_moves (QfGame *self, gboolean show);

void qf_game_present (QfGame *self, QfDisplayState *display_state);
