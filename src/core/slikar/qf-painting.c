#include "qf-painting.h"

/* Ties are broken by preference only in squares up to this side. That is enough to identify the
 * wrong pixel among a few, and it limits the work for a picture with ties everywhere. */
#define MAX_TIE_BREAK_SIDE 8

void
qf_paint_best (const QfQuadtree *tree, QfSquare square, QfGrid *canvas)
{
  const QfQuadrantChoice *choice;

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

/* Returns the distance between @preferred and a small square that is filled with one colour. */
static int
distance_of_fill (QfSquare square, QfTieBreak preferred, gboolean black)
{
  guint64 pixels = black ? ((guint64) 1 << square.side * square.side) - 1 : 0;
  int first_weight = MAX_TIE_BREAK_SIDE * MAX_TIE_BREAK_SIDE + 1;

  return first_weight * count_differences (square, preferred.first, pixels) +
         count_differences (square, preferred.second, pixels);
}

/* The least distance from @preferred of any best painting of a small square. Sets @nearest to the
 * choice of that painting, unless the square is one pixel. */
static int
distance_of_best (const QfQuadtree *tree, QfSquare square, QfTieBreak preferred,
                  const QfQuadrantChoice **nearest)
{
  int least = G_MAXINT;
  QfCostTable table;

  if (square.side == 1)
    return distance_of_fill (square, preferred, qf_quadtree_get_stats (tree, square).blacks);

  table = qf_quadtree_get_cost_table (tree, square);
  for (int i = 0; i < QF_N_CHOICES; i++)
    {
      const QfQuadrantChoice *choice = &qf_choices[i];
      const QfQuadrantChoice *unused;
      int distance;

      if (table.costs[i] > table.least)
        continue;

      distance =
          distance_of_fill (qf_square_get_quadrant (square, choice->white), preferred, FALSE) +
          distance_of_fill (qf_square_get_quadrant (square, choice->black), preferred, TRUE) +
          distance_of_best (tree, qf_square_get_quadrant (square, choice->cut[0]), preferred,
                            &unused) +
          distance_of_best (tree, qf_square_get_quadrant (square, choice->cut[1]), preferred,
                            &unused);
      if (distance < least)
        {
          least = distance;
          *nearest = choice;
        }
    }
  return least;
}

void
qf_paint_best_like (const QfQuadtree *tree, QfSquare square, QfTieBreak preferred, QfGrid *canvas)
{
  const QfQuadrantChoice *choice;

  if (square.side == 1)
    {
      qf_paint_best (tree, square, canvas);
      return;
    }

  choice = qf_quadtree_choose (tree, square);
  if (square.side <= MAX_TIE_BREAK_SIDE)
    distance_of_best (tree, square, preferred, &choice);

  qf_square_blacken (qf_square_get_quadrant (square, choice->black), canvas);
  qf_paint_best_like (tree, qf_square_get_quadrant (square, choice->cut[0]), preferred, canvas);
  qf_paint_best_like (tree, qf_square_get_quadrant (square, choice->cut[1]), preferred, canvas);
}

static void
append_cuts (GArray *cuts, const QfQuadtree *tree, QfSquare square)
{
  QfSquareCut cut = { square };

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
  QfSquare first = ((const QfSquareCut *) a)->square;
  QfSquare second = ((const QfSquareCut *) b)->square;

  if (first.side != second.side)
    return second.side - first.side;
  return first.row != second.row ? first.row - second.row : first.column - second.column;
}

GArray *
qf_list_cuts (const QfGrid *painting, QfControl *control, GError **error)
{
  /* A valid painting is its own best painting, so solving it recovers its choices. */
  g_autoptr (QfQuadtree) tree = qf_quadtree_new (painting, control, error);
  GArray *cuts;

  if (tree == NULL)
    return NULL;

  cuts = g_array_new (FALSE, FALSE, sizeof (QfSquareCut));
  append_cuts (cuts, tree, qf_quadtree_get_root (tree));
  g_array_sort (cuts, compare_cuts);
  return cuts;
}

const QfSquareCut *
qf_find_cut (const GArray *cuts, QfCell cell, int least_side)
{
  for (guint i = cuts->len; i > 0; i--)
    {
      const QfSquareCut *cut = &g_array_index (cuts, QfSquareCut, i - 1);

      if (cut->square.side >= least_side &&
          qf_rect_contains (qf_square_to_rect (cut->square), cell))
        return cut;
    }
  return NULL;
}

int
qf_square_cut_get_loss (const QfSquareCut *self, const QfGrid *painting, const QfQuadtree *ideal)
{
  QfCostTable table = qf_quadtree_get_cost_table (ideal, self->square);
  int cost = table.costs[self->choice - qf_choices];

  /* A 2 × 2 square is not cut any further, so its cost includes the other two pixels. */
  if (self->square.side == 2)
    cost = count_differences (self->square, qf_quadtree_get_picture (ideal),
                              qf_square_read (self->square, painting));
  return cost - table.least;
}
