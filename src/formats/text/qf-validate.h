#pragma once

#include "qf-puzzle.h"

/* Accepts only the exact judge format at the contest's sizes, and reports the line and column of
 * the first error. If @puzzle is NULL, the header determines the puzzle. */
gboolean qf_validate_stream (GInputStream *stream, const QfPuzzle *puzzle, GError **error);
