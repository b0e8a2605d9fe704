#pragma once

#include "qf-input.h"
#include "qf-reading.h"

/* Reads a grid in any of the spellings in docs/file-formats.md, or a board in the board format. */
gboolean qf_text_read (QfInput *input, const QfNotation *notation, QfReading *reading,
                       GError **error);
