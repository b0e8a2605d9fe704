#pragma once

#include "qf-input.h"
#include "qf-read-result.h"

/* Reads a grid in any of the spellings in docs/file-formats.md, or a board in the board format. */
gboolean qf_text_read (QfInput *input, const QfNotation *notation, QfReadResult *reading,
                       GError **error);
