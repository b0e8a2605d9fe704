#pragma once

#include "qf-puzzle.h"

/* Accepts only the exact judge format at the contest's sizes, and names the line and column of the
 * first fault. With a NULL @puzzle, the header says which it is. */
gboolean qf_validate_stream (GInputStream *stream, const QfPuzzle *puzzle, GError **error);
