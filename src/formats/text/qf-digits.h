#pragma once

#include <glib.h>

/* Clean rows of the digits 0 and 1, to and from packed cells, many at a time. This is where a large
 * text file spends its time.
 *
 * With a @separator of 0 the digits are run together; with any other, it follows each of them. */

/* Packs as many cells as @text starts with, up to @max_cells, and returns their number. It writes
 * only the words that hold them, and leaves the bits after them zero. */
int qf_digits_pack (const guchar *text, gsize length, char separator, int max_cells,
                    guint64 *words);

void qf_digits_unpack (const guint64 *words, int n_cells, char separator, char *text);
