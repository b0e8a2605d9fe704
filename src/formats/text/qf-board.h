#pragma once

#include "qf-input.h"
#include "qf-output.h"
#include "qf-reading.h"

/* The board format, for a problem with holes or other rules; docs/file-formats.md describes it.
 * Every line starts with a word, so none of them can be taken for a row of a plain grid. */

/* At a line's first word: whether it starts a board, or is a row of one. */
gboolean qf_board_comes_next (QfInput *input);
gboolean qf_board_read (QfInput *input, QfReading *reading, GError **error);
void qf_board_write (QfOutput *output, const QfProblem *problem);

/* The puzzle that has holes and rules. */
const QfPuzzle *qf_board_get_puzzle (void);
/* The error for holes or rules on a board that is too large for them. Returns FALSE. */
gboolean qf_board_refuse_size (QfPlace place, GError **error);
