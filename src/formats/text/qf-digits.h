#pragma once

#include <glib.h>

/* Fast conversion between rows of the digits 0 and 1 and packed cells. Reading or writing a large
 * text file spends most of its time here. @separator is the character after each digit, or 0 for
 * none. */

/* Packs the cells at the start of @text, up to @max_cells, and returns their number. Writes only
 * the words that hold those cells, and sets the unused bits to zero. */
int qf_digits_pack (const guchar *text, gsize length, char separator, int max_cells,
                    guint64 *words);

void qf_digits_unpack (const guint64 *words, int n_cells, char separator, char *text);
