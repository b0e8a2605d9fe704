#include "qf-painting.h"

/* Ties are weighed in squares up to this side. That is enough to tell which of a few pixels is the
 * stray one, and bounds the work for a picture that is all ties. */
#define LIKENESS_SIDE 8

void
qf_paint_best (const QfQuadtree *tree, QfSquare square, QfGrid *canvas)
{
  const QfChoice *choice;

  if (square.side <= 2)
    {
      guint64 pixels = qf_square_read (square, qf_quadtree_get_picture (tree));
      gboolean is_legal = square.side == 1 || qf_two_by_two_is_legal (pixels);

      qf_square_write (square, canvas, is_legal ? pixels : pixels ^ 1);
      return;
    }

  choice = qf_quadtree_choose (tree, square);
  qf_square_blacken (qf_square_get_quadrant (square, choice->black), canvas);
  qf_paint_best (tree, qf_square_get_quadrant (square, choice->cut[0]), canvas);
  qf_paint_best (tree, qf_square_get_quadrant (square, choice->cut[1]), canvas);
}

static int
count_differences (QfSquare square, const QfGrid *grid, guint64 pixels)
{
  return __builtin_popcountll (qf_square_read (square, grid) ^ pixels);
}

/* How unlike @likeness a small square is when it is filled with one colour. */
static int
weigh_fill (QfSquare square, QfLikeness likeness, gboolean black)
{
  guint64 pixels = black ? ((guint64) 1 << square.side * square.side) - 1 : 0;
  int outweighs_second = LIKENESS_SIDE * LIKENESS_SIDE + 1;

  return outweighs_second * count_differences (square, likeness.first, pixels) +
         count_differences (square, likeness.second, pixels);
}

/* How unlike @likeness the likest best painting of a small square is. Sets @likest to its choice,
 * unless the square is one pixel. */
static int
weigh_best (const QfQuadtree *tree, QfSquare square, QfLikeness likeness, const QfChoice **likest)
{
  int least = G_MAXINT;
  QfCostTable table;

  if (square.side == 1)
    return weigh_fill (square, likeness, qf_quadtree_get_stats (tree, square).blacks);

  table = qf_quadtree_get_cost_table (tree, square);
  for (int i = 0; i < QF_N_CHOICES; i++)
    {
      const QfChoice *choice = &qf_choices[i];
      const QfChoice *unused;
      int weight;

      if (table.costs[i] > table.least)
        continue;

      weight =
          weigh_fill (qf_square_get_quadrant (square, choice->white), likeness, FALSE) +
          weigh_fill (qf_square_get_quadrant (square, choice->black), likeness, TRUE) +
          weigh_best (tree, qf_square_get_quadrant (square, choice->cut[0]), likeness, &unused) +
          weigh_best (tree, qf_square_get_quadrant (square, choice->cut[1]), likeness, &unused);
      if (weight < least)
        {
          least = weight;
          *likest = choice;
        }
    }
  return least;
}

void
qf_paint_best_like (const QfQuadtree *tree, QfSquare square, QfLikeness likeness, QfGrid *canvas)
{
  const QfChoice *choice;

  if (square.side == 1)
    {
      qf_paint_best (tree, square, canvas);
      return;
    }

  choice = qf_quadtree_choose (tree, square);
  if (square.side <= LIKENESS_SIDE)
    weigh_best (tree, square, likeness, &choice);

  qf_square_blacken (qf_square_get_quadrant (square, choice->black), canvas);
  qf_paint_best_like (tree, qf_square_get_quadrant (square, choice->cut[0]), likeness, canvas);
  qf_paint_best_like (tree, qf_square_get_quadrant (square, choice->cut[1]), likeness, canvas);
}

static void
append_cuts (GArray *cuts, const QfQuadtree *tree, QfSquare square)
{
  QfCut cut = { square };

  if (square.side == 1)
    return;

  cut.choice = qf_quadtree_choose (tree, square);
  g_array_append_val (cuts, cut);
  append_cuts (cuts, tree, qf_square_get_quadrant (square, cut.choice->cut[0]));
  append_cuts (cuts, tree, qf_square_get_quadrant (square, cut.choice->cut[1]));
}

static int
compare_cuts (gconstpointer a, gconstpointer b)
{
  QfSquare first = ((const QfCut *) a)->square;
  QfSquare second = ((const QfCut *) b)->square;

  if (first.side != second.side)
    return second.side - first.side;
  return first.row != second.row ? first.row - second.row : first.column - second.column;
}

GArray *
qf_list_cuts (const QfGrid *painting, QfControl *control, GError **error)
{
  /* Taken as an ideal, a legal painting is its own best painting. */
  g_autoptr (QfQuadtree) tree = qf_quadtree_new (painting, control, error);
  GArray *cuts;

  if (tree == NULL)
    return NULL;

  cuts = g_array_new (FALSE, FALSE, sizeof (QfCut));
  append_cuts (cuts, tree, qf_quadtree_get_root (tree));
  g_array_sort (cuts, compare_cuts);
  return cuts;
}

const QfCut *
qf_find_cut (const GArray *cuts, QfCell cell, int least_side)
{
  for (guint i = cuts->len; i > 0; i--)
    {
      const QfCut *cut = &g_array_index (cuts, QfCut, i - 1);

      if (cut->square.side >= least_side &&
          qf_rect_contains (qf_square_to_rect (cut->square), cell))
        return cut;
    }
  return NULL;
}

int
qf_cut_get_loss (const QfCut *self, const QfGrid *painting, const QfQuadtree *ideal)
{
  QfCostTable table = qf_quadtree_get_cost_table (ideal, self->square);
  int cost = table.costs[self->choice - qf_choices];

  /* Nothing comes after the cut of a 2 × 2 square, and its other two pixels are part of it. */
  if (self->square.side == 2)
    cost = count_differences (self->square, qf_quadtree_get_picture (ideal),
                              qf_square_read (self->square, painting));
  return cost - table.least;
}
