#include "qf-grid-summary.h"

#include <string.h>

#include "qf-cpu.h"

#define FIRST_KEPT_LEVEL 3
#define MAX_BANDS (QF_GRID_MAX_SIDE / QF_GRID_BAND_ROWS)

G_STATIC_ASSERT (1 << QF_GRID_SUMMARY_MAX_LEVEL == QF_GRID_BAND_ROWS);

#define CACHE_LINE 64

/* A patch is one band high and this many words wide. */
#define PATCH_WORDS (CACHE_LINE / 8)
#define MAX_PATCHES (QF_GRID_MAX_SIDE / 64 / PATCH_WORDS)
#define MIXED G_MAXUINT8

/* The cached levels of one band, in a reference-counted box. */
typedef struct
{
  guint8 patches[MAX_PATCHES]; /* each patch's coverage if uniform, or else MIXED */
  guint8 levels[];             /* the cached levels, finest first */
} Band;

struct _QfGridSummary
{
  QfGrid *grid;           /* this reference prevents the reuse of its bands' addresses */
  Band *bands[MAX_BANDS]; /* NULL until read */
};

QfGridSummary *
qf_grid_summary_new (void)
{
  return g_new0 (QfGridSummary, 1);
}

void
qf_grid_summary_free (QfGridSummary *self)
{
  for (int i = 0; i < MAX_BANDS; i++)
    g_clear_pointer (&self->bands[i], g_atomic_rc_box_release);
  qf_grid_unref (self->grid);
  g_free (self);
}

void
qf_grid_summary_set_grid (QfGridSummary *self, const QfGrid *grid)
{
  QfGrid *old = self->grid;
  gboolean comparable =
      old != NULL && qf_size_equal (qf_grid_get_size (old), qf_grid_get_size (grid));

  for (int i = 0; i < MAX_BANDS; i++)
    if (self->bands[i] != NULL &&
        !(comparable && qf_grid_shares_band (old, grid, i * QF_GRID_BAND_ROWS)))
      g_clear_pointer (&self->bands[i], g_atomic_rc_box_release);

  self->grid = qf_grid_ref (grid);
  qf_grid_unref (old);
}

/* Counts the set bits in all fields of 2^@level bits in parallel, like the first steps of a
 * popcount. */
QF_INLINE guint64
count_fields (guint64 word, int level)
{
  if (level >= 1)
    word -= word >> 1 & 0x5555555555555555;
  if (level >= 2)
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  if (level >= 3)
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return word;
}

/* Each byte of a row spans 8 >> @level blocks. For each byte, plane p stores the coverage of the
 * byte's p-th block. When @level is constant, the compiler vectorizes both loops. */
QF_INLINE void
count_level (const guint64 *const *rows, int level, int n_words, guint8 *restrict coverage)
{
  guint8 planes[8][QF_GRID_MAX_SIDE / 8];
  int side = 1 << level;
  int n_planes = 8 >> level;
  guint64 field = ((1U << side) - 1) * 0x0101010101010101U;

  if (n_words <= 0)
    return;

  for (int i = 0; i < n_words; i++)
    for (int plane = 0; plane < n_planes; plane++)
      {
        guint64 sum = 0;

        for (int row = 0; row < side; row++)
          sum += count_fields (rows[row][i], level) >> (plane * side) & field;
        sum = GUINT64_TO_LE (sum << (QF_COVERAGE_BITS - 2 * level));
        memcpy (&planes[plane][i * 8], &sum, sizeof sum);
      }

  for (int i = 0; i < n_words * 8; i++)
    for (int plane = 0; plane < n_planes; plane++)
      coverage[i * n_planes + plane] = planes[plane][i];
}

QF_INLINE void
count_blocks_body (const guint64 *const *rows, int level, int n_words, guint8 *coverage)
{
  if (level == 0)
    count_level (rows, 0, n_words, coverage);
  else if (level == 1)
    count_level (rows, 1, n_words, coverage);
  else if (level == 2)
    count_level (rows, 2, n_words, coverage);
  else
    count_level (rows, FIRST_KEPT_LEVEL, n_words, coverage);
}

QF_DEFINE_CLONES (count_blocks,
                  (const guint64 *const *rows, int level, int n_words, guint8 *coverage),
                  (rows, level, n_words, coverage))

/* A view reads a short run of each row, which is too little for the hardware prefetcher. */
static void
prefetch (gconstpointer start, gsize length)
{
  for (gsize i = 0; i < length; i += CACHE_LINE)
    __builtin_prefetch ((const char *) start + i);
}

static void
count_row (const QfGrid *grid, int level, int block_row, int first_word, int n_words,
           guint8 *coverage)
{
  static const guint64 blank[QF_GRID_MAX_SIDE / 64];
  const guint64 *rows[1 << FIRST_KEPT_LEVEL];
  int n_rows = qf_grid_get_size (grid).rows;

  for (int i = 0; i < (int) G_N_ELEMENTS (rows); i++)
    {
      int row = (block_row << level) + i;
      int ahead = row + (1 << level);

      rows[i] = i < 1 << level && row < n_rows ? qf_grid_get_row (grid, row) + first_word : blank;
      if (i < 1 << level && ahead < n_rows)
        prefetch (qf_grid_get_row (grid, ahead) + first_word, n_words * sizeof (guint64));
    }
  count_blocks (rows, level, n_words, coverage);
}

/* Returns the offset of a row of blocks in the cached levels of a band. */
static gsize
find_offset (int row_words, int level, int row)
{
  gsize offset = (gsize) row * (64 >> level);

  for (int finer = FIRST_KEPT_LEVEL; finer < level; finer++)
    offset += (64 >> finer) * (64 >> finer);
  return offset * row_words;
}

/* Rounds up, so that a single cell is never averaged away. */
static void
halve_rows (const guint8 *upper, const guint8 *lower, int n_blocks, guint8 *restrict coverage)
{
  for (gsize i = 0; i < (gsize) n_blocks; i++)
    coverage[i] = (upper[2 * i] + upper[2 * i + 1] + lower[2 * i] + lower[2 * i + 1] + 3) / 4;
}

/* The first cached level is exact, and has one byte for each byte of a row. */
static guint8
classify_patch (const guint8 *levels, int row_words, int patch)
{
  int first_word = patch * PATCH_WORDS;
  int n_blocks = MIN (PATCH_WORDS, row_words - first_word) * 8;
  guint8 any = 0, all = QF_COVERAGE_FULL;

  for (int row = 0; row < QF_GRID_BAND_ROWS >> FIRST_KEPT_LEVEL; row++)
    {
      const guint8 *coverage =
          levels + find_offset (row_words, FIRST_KEPT_LEVEL, row) + first_word * 8;

      for (int i = 0; i < n_blocks; i++)
        {
          any |= coverage[i];
          all &= coverage[i];
        }
    }
  return any == all ? all : MIXED;
}

static Band *
summarize_band (const QfGrid *grid, int band)
{
  int words = qf_grid_get_row_words (grid);
  int n_rows = QF_GRID_BAND_ROWS >> FIRST_KEPT_LEVEL;
  Band *self = g_atomic_rc_box_alloc0 (sizeof (Band) +
                                       find_offset (words, QF_GRID_SUMMARY_MAX_LEVEL + 1, 0));
  guint8 *levels = self->levels;

  for (int row = 0; row < n_rows; row++)
    count_row (grid, FIRST_KEPT_LEVEL, band * n_rows + row, 0, words,
               levels + find_offset (words, FIRST_KEPT_LEVEL, row));

  for (int level = FIRST_KEPT_LEVEL + 1; level <= QF_GRID_SUMMARY_MAX_LEVEL; level++)
    for (int row = 0; row < QF_GRID_BAND_ROWS >> level; row++)
      halve_rows (levels + find_offset (words, level - 1, 2 * row),
                  levels + find_offset (words, level - 1, 2 * row + 1), words * (64 >> level),
                  levels + find_offset (words, level, row));

  for (int patch = 0; patch * PATCH_WORDS < words; patch++)
    self->patches[patch] = classify_patch (levels, words, patch);
  return self;
}

void
qf_grid_summary_complete (QfGridSummary *self)
{
  for (int i = 0; i * QF_GRID_BAND_ROWS < qf_grid_get_size (self->grid).rows; i++)
    if (self->bands[i] == NULL)
      self->bands[i] = summarize_band (self->grid, i);
}

void
qf_grid_summary_reuse (QfGridSummary *self, const QfGridSummary *other)
{
  for (int i = 0; other != NULL && i < MAX_BANDS; i++)
    if (self->bands[i] == NULL && other->bands[i] != NULL)
      self->bands[i] = g_atomic_rc_box_acquire (other->bands[i]);
}

static void
read_mixed (const QfGridSummary *self, int level, int block_row, int first_word, int n_words,
            guint8 *coverage)
{
  int per_word = 64 >> level;
  int row_words = qf_grid_get_row_words (self->grid);

  if (level < FIRST_KEPT_LEVEL)
    count_row (self->grid, level, block_row, first_word, n_words, coverage);
  else
    memcpy (coverage,
            self->bands[block_row / per_word]->levels +
                find_offset (row_words, level, block_row % per_word) + first_word * per_word,
            (gsize) n_words * per_word);
}

/* Only mixed patches are read from memory. This skips most of an overlay, because a painting has
 * few mixed patches, and the two kinds of mismatch never overlap. */
void
qf_grid_summary_read (QfGridSummary *self, int level, int block_row, int first_word, int n_words,
                      guint8 *coverage)
{
  int per_word = 64 >> level;
  int end = first_word + n_words;
  Band **band = &self->bands[block_row / per_word];

  if (*band == NULL && level < FIRST_KEPT_LEVEL)
    {
      count_row (self->grid, level, block_row, first_word, n_words, coverage);
      return;
    }
  if (*band == NULL)
    *band = summarize_band (self->grid, block_row / per_word);

  for (int word = first_word; word < end;)
    {
      int start = word;
      guint8 kind = (*band)->patches[start / PATCH_WORDS];

      while (word < end && (*band)->patches[word / PATCH_WORDS] == kind)
        word = MIN ((word / PATCH_WORDS + 1) * PATCH_WORDS, end);

      if (kind == MIXED)
        read_mixed (self, level, block_row, start, word - start, coverage);
      else
        memset (coverage, kind, (gsize) (word - start) * per_word);
      coverage += (gsize) (word - start) * per_word;
    }
}
