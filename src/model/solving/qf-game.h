#pragma once

#include "qf-display-state.h"
#include "qf-document.h"

/* Makes the display state while a copy of a board is played. Each move is an edit of the position,
 * so undo takes it back.
 *
 * It knows a way on from each position: the moves that finish. Making one of them leaves the rest,
 * so following an answer needs no search, and no mark jumps. Any other move needs a new solution.
 */
typedef struct _QfGame QfGame;

/* The game starts by following @plan, which is anyone's moves, or else the best answer. */
QfGame *qf_game_new (const QfProblem *board, const QfGrid *plan);
void qf_game_free (QfGame *self);

QfDocument *qf_game_get_position (QfGame *self);
/* Call it after each change of the position. Returns the problem that is to be solved now. */
const QfProblem *qf_game_catch_up (QfGame *self);
void qf_game_set_solution (QfGame *self, const QfProblem *problem, const QfSolution *solution);

/* Does nothing where no move can be made. */
void qf_game_move (QfGame *self, QfCell cell);
/* Marks the next move of the way on until a move is made. Returns FALSE if none is known. */
gboolean qf_game_hint (QfGame *self, QfCell *cell);
/* Whether to mark all its moves. */
void qf_game_show_moves (QfGame *self, gboolean show);

void qf_game_present (QfGame *self, QfDisplayState *display_state);
