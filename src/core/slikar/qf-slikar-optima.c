/* Counts the best paintings, and builds any of them from its index. A valid square of side 2 or
 * more is never of one colour, so above 2 × 2 different choices give different paintings. In such a
 * square, each best choice adds the product of its cut quadrants' counts. */

#include "qf-painting.h"
#include "qf-slikar.h"

#define BLOCK_SIDE 8
#define BLOCK_HASH_BITS 10
#define POLLED_SIDE 128

typedef struct
{
  guint64 pixels;
  QfCount count; /* zero until computed */
} KnownBlock;

/* Ties are common only in areas of one colour and in patterns, so the counts of such squares are
 * cached. */
typedef struct
{
  const QfQuadtree *tree;
  QfControl *control;
  QfCount plain[32]; /* by level, for a square of one colour; zero until computed */
  KnownBlock blocks[1 << BLOCK_HASH_BITS];
} Counter;

/* The number of best paintings of a square larger than 2 × 2, for each choice in it. */
typedef struct
{
  QfCount quadrants[QF_N_QUADRANTS]; /* zero for a quadrant that no best choice cuts */
  QfCount choices[QF_N_CHOICES];     /* zero for a choice that is not optimal */
  QfCount total;
} CountsByChoice;

static QfCount count_square (Counter *counter, QfSquare square);

static CountsByChoice
count_shares (Counter *counter, QfSquare square)
{
  QfCostTable table = qf_quadtree_get_cost_table (counter->tree, square);
  CountsByChoice shares = { 0 };

  for (int i = 0; i < QF_N_CHOICES; i++)
    {
      const guint8 *cut = qf_choices[i].cut;

      if (table.costs[i] > table.least)
        continue;

      for (int j = 0; j < 2; j++)
        if (shares.quadrants[cut[j]].mantissa == 0)
          shares.quadrants[cut[j]] =
              count_square (counter, qf_square_get_quadrant (square, cut[j]));
      shares.choices[i] = qf_count_multiply (shares.quadrants[cut[0]], shares.quadrants[cut[1]]);
      shares.total = qf_count_add (shares.total, shares.choices[i]);
    }
  return shares;
}

/* The cache entry for the count of @square, or NULL if it is not cached. */
static QfCount *
find_cached (Counter *counter, QfSquare square)
{
  if (square.side == BLOCK_SIDE)
    {
      guint64 pixels = qf_square_read (square, qf_quadtree_get_picture (counter->tree));
      KnownBlock *block = &counter->blocks[pixels * 0x9e3779b97f4a7c15 >> (64 - BLOCK_HASH_BITS)];

      if (block->pixels != pixels)
        *block = (KnownBlock){ pixels };
      return &block->count;
    }
  if (square.side > BLOCK_SIDE &&
      qf_quadtree_get_stats (counter->tree, square).blacks % (square.side * square.side) == 0)
    return &counter->plain[qf_square_get_level (square)];
  return NULL;
}

/* Once the job is cancelled, this function returns quickly with an invalid count. */
static QfCount
count_square (Counter *counter, QfSquare square)
{
  QfCount *cached;

  /* A 2 × 2 square is copied unchanged, unless it is of one colour: then any one of its pixels
   * changes. */
  if (square.side <= 2)
    return qf_count_exact (qf_quadtree_get_stats (counter->tree, square).cost == 0 ? 1 : 4);
  if (square.side >= POLLED_SIDE && qf_control_set_error_if_cancelled (counter->control, NULL))
    return qf_count_exact (1);

  cached = find_cached (counter, square);
  if (cached == NULL)
    return count_shares (counter, square).total;
  if (cached->mantissa == 0)
    *cached = count_shares (counter, square).total;
  return *cached;
}

gboolean
qf_slikar_count_best (const QfProblem *problem, const QfSolution *solution, QfControl *control,
                      QfCount *count)
{
  Counter counter = { qf_slikar_get_tree (solution), control };

  *count = count_square (&counter, qf_quadtree_get_root (counter.tree));
  return !qf_control_set_error_if_cancelled (control, NULL);
}

/* The paintings are numbered choice by choice. Within a choice, the index is a mixed-radix number
 * with two digits, one for each cut quadrant. */
static void
paint_nth (Counter *counter, QfSquare square, guint64 index, QfGrid *canvas)
{
  const QfQuadrantChoice *choice;
  CountsByChoice shares;
  guint64 base;
  int i = 0;

  if (index == 0 || square.side == 1)
    {
      qf_paint_best (counter->tree, square, canvas);
      return;
    }
  if (square.side == 2)
    {
      guint64 pixels = qf_square_read (square, qf_quadtree_get_picture (counter->tree));

      qf_square_write (square, canvas,
                       qf_two_by_two_is_legal (pixels) ? pixels : pixels ^ 1U << (index % 4));
      return;
    }

  shares = count_shares (counter, square);
  index %= qf_count_saturate (shares.total);
  while (index >= qf_count_saturate (shares.choices[i]))
    index -= qf_count_saturate (shares.choices[i++]);

  choice = &qf_choices[i];
  base = qf_count_saturate (shares.quadrants[choice->cut[0]]);
  qf_square_blacken (qf_square_get_quadrant (square, choice->black), canvas);
  paint_nth (counter, qf_square_get_quadrant (square, choice->cut[0]), index % base, canvas);
  paint_nth (counter, qf_square_get_quadrant (square, choice->cut[1]), index / base, canvas);
}

QfGrid *
qf_slikar_nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index,
                    QfControl *control, GError **error)
{
  Counter counter = { qf_slikar_get_tree (solution), control };
  g_autoptr (QfGrid) painting = qf_grid_new (problem->size);

  paint_nth (&counter, qf_quadtree_get_root (counter.tree), index, painting);
  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;
  return g_steal_pointer (&painting);
}
