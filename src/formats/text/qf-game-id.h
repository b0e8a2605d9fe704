#pragma once

#include "qf-input.h"
#include "qf-read-result.h"

/* The game ID of Flip, from Simon Tatham's puzzles: WIDTHxHEIGHT:MATRIX,GRID. Both parts are bits
 * in hexadecimal. Row i of the matrix marks the tiles that are flipped by pressing cell i. */

/* Tells whether a game ID, a link to one, or a random seed of Flip comes next. */
gboolean qf_game_id_comes_next (QfInput *input);
/* For a long text: tells whether hexadecimal digits, rather than a grid's rows, still fill the
 * second half of its first @length bytes. */
gboolean qf_game_id_lasts (QfInput *input, gsize length);
/* Refuses @text if it is a saved game, and says where to find the game ID instead. */
gboolean qf_game_id_check_not_saved_game (const char *text, GError **error);
gboolean qf_game_id_read (QfInput *input, QfReadResult *reading, GError **error);
