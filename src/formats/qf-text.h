#pragma once

#include "qf-read.h"
#include "qf-source.h"

/* Reads a grid in any of the spellings in docs/file-formats.md, or a board in the board format. */
gboolean qf_text_read (QfSource *source, QfReading *reading, GError **error);
