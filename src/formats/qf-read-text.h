#pragma once

#include "qf-input.h"
#include "qf-read-result.h"

/* Reads any text format: a grid, a board with rules or a game ID. If the text is not in the default
 * symbols, tries to guess its symbols. The guess is used if @notation allows guessing; otherwise
 * the function fails with QF_NOTATION_ERROR. */
gboolean qf_read_text (QfInput *input, const QfNotation *notation, QfReadResult *reading,
                       GError **error);
