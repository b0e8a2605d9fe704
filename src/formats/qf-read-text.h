#pragma once

#include "qf-input.h"
#include "qf-read-result.h"

/* Reads any text format: a grid, a board with rules or a game ID. If the default symbols do not
 * fit, it looks for others. It then reads the text in those if @notation allows a guess, and
 * otherwise fails with QF_NOTATION_ERROR. */
gboolean qf_read_text (QfInput *input, const QfNotation *notation, QfReadResult *reading,
                       GError **error);
