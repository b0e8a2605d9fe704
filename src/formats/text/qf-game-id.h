#pragma once

#include "qf-input.h"
#include "qf-reading.h"

/* The game ID of Flip, from Simon Tatham's puzzles: WIDTHxHEIGHT:MATRIX,GRID. Both parts are bits
 * in hexadecimal. Row i of the matrix has the tiles that pressing cell i turns. */

/* Skips blanks, and tells whether the input goes on with one, with a link to one, or with Flip's
 * random seed. */
gboolean qf_game_id_comes_next (QfInput *input);
/* Whether what lies shortly before the offset @length is more of an ID, and no rows of a grid. */
gboolean qf_game_id_lasts (QfInput *input, gsize length);
gboolean qf_game_id_read (QfInput *input, QfReading *reading, GError **error);
