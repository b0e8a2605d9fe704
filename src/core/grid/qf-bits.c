#include "qf-bits.h"

#include "qf-cpu.h"

typedef guint64 FourWords __attribute__ ((vector_size (32), aligned (8), may_alias));

QF_INLINE void
add_words_body (guint64 *sum, const guint64 *bits, gsize n_words)
{
  gsize i = 0;

  for (; i + 4 <= n_words; i += 4)
    *(FourWords *) (sum + i) ^= *(const FourWords *) (bits + i);
  for (; i < n_words; i++)
    sum[i] ^= bits[i];
}

QF_DEFINE_CLONES (add_words, (guint64 * sum, const guint64 *bits, gsize n_words),
                  (sum, bits, n_words))

void
qf_bits_add (guint64 *restrict sum, const guint64 *restrict bits, gsize n_words)
{
  /* For a few words, dispatching to the SIMD version would take longer than the addition. */
  if (n_words < 32)
    add_words_body (sum, bits, n_words);
  else
    add_words (sum, bits, n_words);
}

QF_INLINE void
count_ones_body (const guint64 *bits, gsize n_words, gint64 *count)
{
  gint64 ones = 0;

  for (gsize i = 0; i < n_words; i++)
    ones += __builtin_popcountll (bits[i]);
  *count = ones;
}

QF_DEFINE_CLONES (count_ones, (const guint64 *bits, gsize n_words, gint64 *count),
                  (bits, n_words, count))

gint64
qf_bits_count (const guint64 *bits, gsize n_words)
{
  gint64 count;

  count_ones (bits, n_words, &count);
  return count;
}

gboolean
qf_bits_dot (const guint64 *a, const guint64 *b, gsize n_words)
{
  guint64 common = 0;

  for (gsize i = 0; i < n_words; i++)
    common ^= a[i] & b[i];
  return __builtin_parityll (common);
}

gssize
qf_bits_find_first (const guint64 *bits, gsize n_words)
{
  for (gsize i = 0; i < n_words; i++)
    if (bits[i] != 0)
      return i * 64 + __builtin_ctzll (bits[i]);
  return -1;
}

int
qf_bits_compare (const guint64 *a, const guint64 *b, gsize n_words)
{
  for (gsize i = 0; i < n_words; i++)
    if (a[i] != b[i])
      return qf_bits_get (a + i, __builtin_ctzll (a[i] ^ b[i])) ? 1 : -1;
  return 0;
}

void
qf_bits_read_range (const guint64 *bits, gsize start, gsize length, guint64 *range)
{
  const guint64 *from = bits + start / 64;
  gsize last = qf_bits_words (length) - 1;
  int shift = start % 64;

  if (shift == 0)
    memcpy (range, from, last * sizeof *range);
  else
    for (gsize i = 0; i < last; i++)
      range[i] = from[i] >> shift | from[i + 1] << (64 - shift);

  range[last] = from[last] >> shift;
  if (shift > 0 && shift + length > 64 * (last + 1))
    range[last] |= from[last + 1] << (64 - shift);
  range[last] &= qf_bits_tail_mask (length);
}

void
qf_bits_append (guint64 *bits, gsize start, gsize length, const guint64 *range)
{
  guint64 *to = bits + start / 64;
  gsize n_words = qf_bits_words (length);
  int shift = start % 64;

  if (shift == 0)
    {
      memcpy (to, range, n_words * sizeof *to);
      return;
    }

  for (gsize i = 0; i < n_words; i++)
    {
      to[i] |= range[i] << shift;
      if (shift + length > 64 * (i + 1))
        to[i + 1] = range[i] >> (64 - shift);
    }
}

void
qf_bits_add_range (guint64 *bits, gsize start, gsize length, const guint64 *range)
{
  guint64 *to = bits + start / 64;
  gsize n_words = qf_bits_words (length);
  int shift = start % 64;
  guint64 carry = 0;

  for (gsize i = 0; i < n_words; i++)
    {
      guint64 word = i + 1 < n_words ? range[i] : range[i] & qf_bits_tail_mask (length);

      to[i] ^= word << shift | carry;
      carry = word >> 1 >> (63 - shift); /* in two steps, since a shift by 64 is undefined */
    }
  to[n_words] ^= carry;
}

/* Swaps the two off-diagonal quadrants, and repeats that recursively within every quadrant. */
void
qf_bits_transpose (guint64 square[64])
{
  guint64 mask = G_MAXUINT32;

  for (int half = 32; half > 0; half /= 2, mask ^= mask << half)
    for (int top = 0; top < 64; top += 2 * half)
      for (int i = top; i < top + half; i++)
        {
          guint64 difference = (square[i] >> half ^ square[i + half]) & mask;

          square[i] ^= difference << half;
          square[i + half] ^= difference;
        }
}

QfMatrix *
qf_matrix_new (gsize n_rows, gsize length)
{
  gsize row_words = qf_bits_words (length);
  QfMatrix *self = g_malloc0 (sizeof (QfMatrix) + (n_rows * row_words + 1) * sizeof (guint64));

  self->n_rows = n_rows;
  self->row_words = row_words;
  return self;
}

void
qf_matrix_add_rows (const QfMatrix *self, const guint64 *choice, guint64 *sum)
{
  for (gsize i = 0; i < qf_bits_words (self->n_rows); i++)
    for (guint64 left = choice[i]; left != 0; left &= left - 1)
      qf_bits_add (sum, qf_matrix_row (self, i * 64 + __builtin_ctzll (left)), self->row_words);
}
