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

/* Copy @n_bits between the start of one row of words and any bit of another. The bits of @to from
 * @offset on must be zero, as far as the end of that word. */
void qf_bits_append (guint64 *to, gint64 offset, const guint64 *from, int n_bits);
void qf_bits_extract (guint64 *to, const guint64 *from, gint64 offset, int n_bits);

/* Pictures hold the first of eight cells in a byte's highest bit, and grids in its lowest. */
static inline guint64
qf_bits_mirror_bytes (guint64 word)
{
  word = (word & 0xf0f0f0f0f0f0f0f0) >> 4 | (word & 0x0f0f0f0f0f0f0f0f) << 4;
  word = (word & 0xcccccccccccccccc) >> 2 | (word & 0x3333333333333333) << 2;
  return (word & 0xaaaaaaaaaaaaaaaa) >> 1 | (word & 0x5555555555555555) << 1;
}
