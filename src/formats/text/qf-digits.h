#pragma once

#include <glib.h>

/* Fast conversion between rows of the digits 0 and 1 and packed cells. Reading or writing a large
 * text file spends most of its time here. @separator follows each digit, unless it is 0. */

/* Packs as many cells as @text starts with, up to @max_cells, and returns their number. It writes
 * only the words that hold them, and leaves the bits after them zero. */
int qf_digits_pack (const guchar *text, gsize length, char separator, int max_cells,
                    guint64 *words);

void qf_digits_unpack (const guint64 *words, int n_cells, char separator, char *text);
