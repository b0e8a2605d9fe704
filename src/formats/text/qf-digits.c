#include "qf-digits.h"

#include <string.h>

#include "qf-cpu.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* A 64-bit word holds eight bytes of text, with the first one lowest. */
#define EACH_BYTE G_GUINT64_CONSTANT (0x0101010101010101)
#define EACH_PAIR G_GUINT64_CONSTANT (0x0001000100010001)

/* Multiplying by these constants collects the low bit of each byte, or of each pair of bytes, at
 * the top of the word. */
#define GATHER_BYTES G_GUINT64_CONSTANT (0x0102040810204080)
#define GATHER_PAIRS G_GUINT64_CONSTANT (0x1000200040008000)

/* DIAGONAL has bit i set in byte i. Multiplying four bits by the other constant copies bit i to the
 * low bit of byte pair i. */
#define DIAGONAL G_GUINT64_CONSTANT (0x8040201008040201)
#define SPREAD_PAIRS G_GUINT64_CONSTANT (0x0000200040008001)

/* Eight bytes of text for white cells. The digit of a black cell differs in its lowest bit. */
static guint64
white_text (char separator)
{
  return separator == 0 ? EACH_BYTE * '0' : EACH_PAIR * ('0' | (guchar) separator << 8);
}

/* Packs 64 cells, or returns FALSE if the text holds any other character. */
QF_INLINE gboolean
pack_word (const guchar *text, char separator, guint64 *word)
{
  int step = separator == 0 ? 8 : 4;
  guint64 gather = separator == 0 ? GATHER_BYTES : GATHER_PAIRS;
  guint64 cells = 0;
  guint64 seen = 0;

  for (int cell = 0; cell < 64; cell += step, text += 8)
    {
      guint64 bytes;

      memcpy (&bytes, text, 8);
      bytes = GUINT64_FROM_LE (bytes) ^ white_text (separator);
      seen |= bytes;
      cells |= bytes * gather >> (64 - step) << cell;
    }
  if ((seen & ~(separator == 0 ? EACH_BYTE : EACH_PAIR)) != 0)
    return FALSE;

  *word = cells;
  return TRUE;
}

QF_INLINE void
unpack_word (guint64 word, char separator, char *text)
{
  int step = separator == 0 ? 8 : 4;

  for (int cell = 0; cell < 64; cell += step, word >>= step, text += 8)
    {
      guint64 bytes;

      if (separator == 0)
        bytes = (((word & 0xff) * EACH_BYTE & DIAGONAL) + EACH_BYTE * 0x7f) >> 7 & EACH_BYTE;
      else
        bytes = (word & 0xf) * SPREAD_PAIRS & EACH_PAIR;
      bytes = GUINT64_TO_LE (bytes | white_text (separator));
      memcpy (text, &bytes, 8);
    }
}

#ifdef __x86_64__
/* Portable vector extensions cannot gather a bit from each byte, so these two functions use AVX2.
 * They handle only digits without separators, since only such grids are large enough to benefit. */

QF_TARGET_AVX2 static int
pack_words_avx2 (const guchar *text, int n_words, guint64 *words)
{
  const __m256i white = _mm256_set1_epi8 ('0');
  int i;

  for (i = 0; i < n_words; i++, text += 64)
    {
      __m256i low = _mm256_loadu_si256 ((const void *) text) ^ white;
      __m256i high = _mm256_loadu_si256 ((const void *) (text + 32)) ^ white;

      if (!_mm256_testz_si256 (low | high, _mm256_set1_epi8 (~1)))
        break;
      words[i] = (guint32) _mm256_movemask_epi8 (low << 7) |
                 (guint64) (guint32) _mm256_movemask_epi8 (high << 7) << 32;
    }
  return i;
}

QF_TARGET_AVX2 static int
unpack_words_avx2 (const guint64 *words, int n_words, char *text)
{
  const __m256i byte_of_cell = _mm256_setr_epi64x (0, EACH_BYTE, 2 * EACH_BYTE, 3 * EACH_BYTE);
  const __m256i bit_of_cell = _mm256_set1_epi64x ((gint64) DIAGONAL);

  for (int i = 0; i < 2 * n_words; i++, text += 32)
    {
      gint32 cells;
      __m256i bytes;

      memcpy (&cells, (const char *) words + 4 * i, 4);
      bytes = _mm256_shuffle_epi8 (_mm256_set1_epi32 (cells), byte_of_cell) & bit_of_cell;
      bytes = _mm256_cmpeq_epi8 (bytes, bit_of_cell);
      _mm256_storeu_si256 ((void *) text, (bytes & _mm256_set1_epi8 (1)) | _mm256_set1_epi8 ('0'));
    }
  return n_words;
}
#endif

/* Packs up to @n_words whole words from the start of @text, and returns how many it packed. */
static int
pack_words (const guchar *text, char separator, int n_words, guint64 *words)
{
  int i = 0;

#ifdef __x86_64__
  if (separator == 0 && qf_cpu_get_level () >= QF_CPU_AVX2)
    return pack_words_avx2 (text, n_words, words);
#endif

  if (separator == 0)
    while (i < n_words && pack_word (text + 64 * i, 0, &words[i]))
      i++;
  else
    while (i < n_words && pack_word (text + 128 * i, separator, &words[i]))
      i++;
  return i;
}

int
qf_digits_pack (const guchar *text, gsize length, char separator, int max_cells, guint64 *words)
{
  int stride = separator == 0 ? 1 : 2;
  int limit = MIN ((gsize) max_cells, length / stride);
  int n = 64 * pack_words (text, separator, limit / 64, words);

  for (text += n * stride; n < limit && (*text | 1) == '1'; text += stride, n++)
    {
      if (separator != 0 && text[1] != (guchar) separator)
        break;
      if (n % 64 == 0)
        words[n / 64] = 0;
      words[n / 64] |= (guint64) (*text & 1) << (n % 64);
    }
  return n;
}

void
qf_digits_unpack (const guint64 *words, int n_cells, char separator, char *text)
{
  int stride = separator == 0 ? 1 : 2;
  int i = 0;

#ifdef __x86_64__
  if (separator == 0 && qf_cpu_get_level () >= QF_CPU_AVX2)
    i = unpack_words_avx2 (words, n_cells / 64, text);
#endif

  for (; i < n_cells / 64; i++)
    unpack_word (words[i], separator, text + 64 * stride * i);
  if (n_cells % 64 != 0)
    {
      char tail[128];

      unpack_word (words[i], separator, tail);
      memcpy (text + 64 * stride * i, tail, (gsize) (n_cells % 64) * stride);
    }
}
