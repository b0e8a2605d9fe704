#pragma once

#include <glib.h>
#include <string.h>

/* Strings of bits, which are vectors over GF(2). Bit i is bit i % 64 of word i / 64, and the bits
 * past the end are zero. The caller knows the length. */

static inline gsize
qf_bits_words (gsize length)
{
  return (length + 63) / 64;
}

/* Returns a string of zeros, with a spare word at the end for qf_bits_add_range(). */
static inline guint64 *
qf_bits_new (gsize length)
{
  return g_new0 (guint64, qf_bits_words (length) + 1);
}

static inline gboolean
qf_bits_get (const guint64 *bits, gsize i)
{
  return bits[i / 64] >> (i % 64) & 1;
}

static inline void
qf_bits_toggle (guint64 *bits, gsize i)
{
  bits[i / 64] ^= (guint64) 1 << (i % 64);
}

/* The bits of the last word that belong to a string of @length bits. @length is not 0. */
static inline guint64
qf_bits_tail_mask (gsize length)
{
  return G_MAXUINT64 >> (63 - (length - 1) % 64);
}

/* Reverses the bits of each byte. Image formats put the first of eight cells in a byte's highest
 * bit, and grids in its lowest. */
static inline guint64
qf_bits_mirror_bytes (guint64 word)
{
  word = (word & 0xf0f0f0f0f0f0f0f0) >> 4 | (word & 0x0f0f0f0f0f0f0f0f) << 4;
  word = (word & 0xcccccccccccccccc) >> 2 | (word & 0x3333333333333333) << 2;
  return (word & 0xaaaaaaaaaaaaaaaa) >> 1 | (word & 0x5555555555555555) << 1;
}

void qf_bits_add (guint64 *restrict sum, const guint64 *restrict bits, gsize n_words);
gint64 qf_bits_count (const guint64 *bits, gsize n_words);
/* The dot product over GF(2): TRUE if the two strings have an odd number of ones in common. */
gboolean qf_bits_dot (const guint64 *a, const guint64 *b, gsize n_words);
/* Returns the index of the first set bit, or -1. */
gssize qf_bits_find_first (const guint64 *bits, gsize n_words);
/* Compares two bit strings in dictionary order, starting at bit 0. The result is as for
 * strcmp(). */
int qf_bits_compare (const guint64 *a, const guint64 *b, gsize n_words);

/* Copies @length bits out of @bits from @start on. */
void qf_bits_read_range (const guint64 *bits, gsize start, gsize length, guint64 *range);
/* Appends the @length bits of @range to @bits, which has @start bits. The later words of @bits need
 * not be zero. */
void qf_bits_append (guint64 *bits, gsize start, gsize length, const guint64 *range);
/* XORs the @length bits of @range into @bits from @start on. @bits must have a spare word. */
void qf_bits_add_range (guint64 *bits, gsize start, gsize length, const guint64 *range);

/* Transposes a 64 × 64 matrix: swaps bit j of word i with bit i of word j. */
void qf_bits_transpose (guint64 square[64]);

/* A matrix over GF(2): bit strings of one length, stored one after another. */
typedef struct
{
  gsize n_rows;
  gsize row_words;
  guint64 words[];
} QfMatrix;

/* Returns a matrix of zeros. The range functions may be used on each row. Free it with g_free(). */
QfMatrix *qf_matrix_new (gsize n_rows, gsize length);

static inline guint64 *
qf_matrix_row (const QfMatrix *self, gsize row)
{
  return (guint64 *) self->words + row * self->row_words;
}

/* Adds to @sum each row whose bit is set in @choice. */
void qf_matrix_add_rows (const QfMatrix *self, const guint64 *choice, guint64 *sum);
