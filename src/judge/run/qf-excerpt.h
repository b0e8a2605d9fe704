#pragma once

#include <glib.h>

/* Returns the start of a program's input or output, as UTF-8 without control characters. Lines
 * longer than @max_columns bytes, and text longer than @max_lines, are truncated with an ellipsis.
 * The result has no trailing newline. */
char *qf_excerpt (GBytes *text, int max_lines, int max_columns);
