/* The costs are computed bottom-up. An 8 × 8 block is one byte of each of eight rows, and all its
 * sums fit in a byte, so a vector register processes as many blocks as it has bytes. Only squares
 * of side 16 and more are stored. Smaller squares are rarely needed, and are recomputed on
 * demand. */

#include "qf-quadtree.h"

#define BLOCK_SIDE 8
#define FIRST_STORED_LEVEL 4
#define N_LEVELS 15

G_STATIC_ASSERT (1 << (N_LEVELS - 1) == QF_GRID_MAX_SIDE);

/* The squares of one size, in reading order. */
typedef struct
{
  int *blacks;
  int *costs;
} Level;

struct _QfQuadtree
{
  QfGrid *picture;
  int side;
  int row_bytes;
  Level levels[N_LEVELS];
  int storage[];
};

typedef struct
{
  guint8 blacks, cost;
} ByteStats;

QF_DEFINE_JOIN (join_bytes, ByteStats, guint8)

/* Replaces each pair of bits with the number of set bits in that pair. */
QF_INLINE guint8
count_pairs (guint8 bits)
{
  return bits - (bits >> 1 & 0x55);
}

/* Counts the black pixels of the 2 × 2 square whose top left pixel is bit @shift of @top. */
QF_INLINE guint8
count_2x2 (const guint8 *top, gsize stride, int shift)
{
  guint8 sums = (count_pairs (top[0]) >> (shift & 2) & 0x33) +
                (count_pairs (top[stride]) >> (shift & 2) & 0x33);

  return sums >> (shift & 4) & 0xf;
}

QF_INLINE ByteStats
stats_2x2 (guint8 blacks)
{
  return (ByteStats){ blacks, (blacks & 3) == 0 };
}

/* In a 4 × 4 square it is always best to fill the whitest quadrant white and the blackest black. */
QF_INLINE ByteStats
stats_4x4 (const guint8 *top, gsize stride, int shift)
{
  guint8 a = count_2x2 (top, stride, shift);
  guint8 b = count_2x2 (top, stride, shift + 2);
  guint8 c = count_2x2 (top + 2 * stride, stride, shift);
  guint8 d = count_2x2 (top + 2 * stride, stride, shift + 2);
  guint8 top_low = MIN (a, b), top_high = MAX (a, b);
  guint8 bottom_low = MIN (c, d), bottom_high = MAX (c, d);
  guint8 filled = MIN (top_low, bottom_low) + 4 - MAX (top_high, bottom_high);
  guint8 cut =
      stats_2x2 (MAX (top_low, bottom_low)).cost + stats_2x2 (MIN (top_high, bottom_high)).cost;

  return (ByteStats){ a + b + c + d, filled + cut };
}

QF_INLINE ByteStats
stats_8x8 (const guint8 *top, gsize stride)
{
  const guint8 *middle = top + 4 * stride;

  return join_bytes (stats_4x4 (top, stride, 0), stats_4x4 (top, stride, 4),
                     stats_4x4 (middle, stride, 0), stats_4x4 (middle, stride, 4), 16);
}

/* Returns the byte offset of block number @block in a row of words. */
QF_INLINE int
byte_of_block (int block)
{
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? block : block ^ 7;
}

/* The statistics of one row of blocks. */
typedef struct
{
  guint8 blacks[QF_GRID_MAX_SIDE / BLOCK_SIDE];
  guint8 costs[QF_GRID_MAX_SIDE / BLOCK_SIDE];
} Blocks;

QF_INLINE void
measure_block (const guint8 *top, gsize stride, Blocks *blocks, int i)
{
  ByteStats stats = stats_8x8 (top + byte_of_block (i), stride);

  blocks->blacks[i] = stats.blacks;
  blocks->costs[i] = stats.cost;
}

QF_INLINE QfSquareStats
get_block (const Blocks *blocks, int i)
{
  return (QfSquareStats){ blocks->blacks[i], blocks->costs[i] };
}

QF_INLINE QfSquareStats
get_stored (Level level, int i)
{
  return (QfSquareStats){ level.blacks[i], level.costs[i] };
}

QF_INLINE void
store (Level level, int i, QfSquareStats stats)
{
  level.blacks[i] = stats.blacks;
  level.costs[i] = stats.cost;
}

QF_INLINE Level
get_level_row (const QfQuadtree *self, int level, int row)
{
  int start = row * (self->side >> level);

  return (Level){ self->levels[level].blacks + start, self->levels[level].costs + start };
}

QF_INLINE void
join_blocks (const Blocks *halves, Level squares, int i)
{
  store (squares, i,
         qf_square_stats_join (get_block (&halves[0], 2 * i), get_block (&halves[0], 2 * i + 1),
                               get_block (&halves[1], 2 * i), get_block (&halves[1], 2 * i + 1),
                               BLOCK_SIDE * BLOCK_SIDE));
}

QF_INLINE void
join_stored (Level top, Level bottom, int area, Level squares, int i)
{
  store (squares, i,
         qf_square_stats_join (get_stored (top, 2 * i), get_stored (top, 2 * i + 1),
                               get_stored (bottom, 2 * i), get_stored (bottom, 2 * i + 1), area));
}

/* Fills one row of the first stored level from the picture. */
QF_INLINE void
measure_pixels_body (QfQuadtree *self, int row)
{
  Level squares = get_level_row (self, FIRST_STORED_LEVEL, row);
  int n_squares = self->side >> FIRST_STORED_LEVEL;
  gsize stride = self->row_bytes;
  Blocks halves[2];

  for (int half = 0; half < 2; half++)
    {
      const guint8 *top =
          (const guint8 *) qf_grid_get_row (self->picture, (2 * row + half) * BLOCK_SIDE);

#pragma omp simd
      for (int i = 0; i < 2 * n_squares; i++)
        measure_block (top, stride, &halves[half], i);
    }

#pragma omp simd
  for (int i = 0; i < n_squares; i++)
    join_blocks (halves, squares, i);
}

QF_DEFINE_CLONES (measure_pixels, (QfQuadtree * self, int row), (self, row))

/* Fills one row of @level from two rows of the level below. */
QF_INLINE void
measure_squares_body (QfQuadtree *self, int level, int row)
{
  Level squares = get_level_row (self, level, row);
  Level top = get_level_row (self, level - 1, 2 * row);
  Level bottom = get_level_row (self, level - 1, 2 * row + 1);
  int n_squares = self->side >> level;
  int area = 1 << 2 * (level - 1);

#pragma omp simd
  for (int i = 0; i < n_squares; i++)
    join_stored (top, bottom, area, squares, i);
}

QF_DEFINE_CLONES (measure_squares, (QfQuadtree * self, int level, int row), (self, level, row))

static QfQuadtree *
quadtree_alloc (const QfGrid *picture)
{
  int side = qf_grid_get_size (picture).rows;
  gsize across = side >> FIRST_STORED_LEVEL;
  gsize n_squares =
      across * across * 4 / 3; /* each level has a quarter as many squares as the one below */
  QfQuadtree *self = g_malloc (sizeof (QfQuadtree) + 2 * n_squares * sizeof (int));
  int *next = self->storage;

  self->picture = qf_grid_ref (picture);
  self->side = side;
  self->row_bytes = qf_grid_get_row_words (picture) * (int) sizeof (guint64);
  for (int level = FIRST_STORED_LEVEL; across > 0; level++, across /= 2)
    {
      self->levels[level] = (Level){ next, next + across * across };
      next += 2 * across * across;
    }
  return self;
}

QfQuadtree *
qf_quadtree_new (const QfGrid *picture, QfControl *control, GError **error)
{
  g_autoptr (QfQuadtree) self = quadtree_alloc (picture);

  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;

  for (int row = 0; row < self->side >> FIRST_STORED_LEVEL; row++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return NULL;

      /* After every second row, compute a row of the level above, while the two rows are still in
       * the CPU cache. */
      measure_pixels (self, row);
      for (int level = FIRST_STORED_LEVEL + 1, below = row; below % 2 == 1; level++, below /= 2)
        measure_squares (self, level, below / 2);
    }
  return g_steal_pointer (&self);
}

void
qf_quadtree_free (QfQuadtree *self)
{
  qf_grid_unref (self->picture);
  g_free (self);
}

const QfGrid *
qf_quadtree_get_picture (const QfQuadtree *self)
{
  return self->picture;
}

QfSquare
qf_quadtree_get_root (const QfQuadtree *self)
{
  return (QfSquare){ 0, 0, self->side };
}

QF_INLINE QfSquareStats
get_stats (const QfQuadtree *self, QfSquare square)
{
  int level = qf_square_get_level (square);
  int shift = square.column % BLOCK_SIDE;
  const guint8 *top;
  ByteStats stats;

  if (level >= FIRST_STORED_LEVEL)
    return get_stored (get_level_row (self, level, square.row >> level), square.column >> level);

  top = (const guint8 *) qf_grid_get_row (self->picture, square.row) +
        byte_of_block (square.column / BLOCK_SIDE);
  if (square.side == 8)
    stats = stats_8x8 (top, self->row_bytes);
  else if (square.side == 4)
    stats = stats_4x4 (top, self->row_bytes, shift);
  else if (square.side == 2)
    stats = stats_2x2 (count_2x2 (top, self->row_bytes, shift));
  else
    stats = (ByteStats){ *top >> shift & 1, 0 };
  return (QfSquareStats){ stats.blacks, stats.cost };
}

QfSquareStats
qf_quadtree_get_stats (const QfQuadtree *self, QfSquare square)
{
  return get_stats (self, square);
}

QfCostTable
qf_quadtree_get_cost_table (const QfQuadtree *self, QfSquare square)
{
  int area = square.side * square.side / QF_N_QUADRANTS;
  QfSquareStats quadrants[QF_N_QUADRANTS];
  QfCostTable table = { .least = G_MAXINT };

  for (int i = 0; i < QF_N_QUADRANTS; i++)
    quadrants[i] = get_stats (self, qf_square_get_quadrant (square, i));

#pragma GCC unroll 12
  for (int i = 0; i < QF_N_CHOICES; i++)
    {
      QfQuadrantChoice choice = qf_choices[i];

      table.costs[i] = quadrants[choice.white].blacks + area - quadrants[choice.black].blacks +
                       quadrants[choice.cut[0]].cost + quadrants[choice.cut[1]].cost;
      table.least = MIN (table.least, table.costs[i]);
    }
  return table;
}

const QfQuadrantChoice *
qf_quadtree_choose (const QfQuadtree *self, QfSquare square)
{
  QfCostTable table = qf_quadtree_get_cost_table (self, square);
  int first = 0;

  for (int i = QF_N_CHOICES - 1; i >= 0; i--)
    first = table.costs[i] == table.least ? i : first;
  return &qf_choices[first];
}
