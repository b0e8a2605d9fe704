#pragma once

#include "qf-input.h"
#include "qf-output.h"
#include "qf-read-result.h"

/* The board format, for a problem with holes or other rules; docs/file-formats.md describes it.
 * Every line starts with a keyword, so no line can be mistaken for a row of a plain grid. */

/* Tells whether the next word starts the first line or a row of the board format. */
gboolean qf_board_comes_next (QfInput *input);
gboolean qf_board_read (QfInput *input, QfReadResult *reading, GError **error);
void qf_board_write (QfOutput *output, const QfProblem *problem);

/* Returns the puzzle that board files are for: Fliptile, the only one with holes and rules. */
const QfPuzzle *qf_board_get_puzzle (void);
/* Sets the error for a board that is too large to have holes or rules. Returns FALSE. */
gboolean qf_board_refuse_size (QfTextPosition place, GError **error);
