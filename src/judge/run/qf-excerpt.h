#pragma once

#include <glib.h>

/* The start of what a program read or wrote, as UTF-8 without control characters. An ellipsis ends
 * a line of more than @max_columns bytes, and follows the last of @max_lines if there was more. It
 * has no final line end. */
char *qf_excerpt (GBytes *text, int max_lines, int max_columns);
