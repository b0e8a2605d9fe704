#include <glib/gi18n.h>

#include "qf-draw.h"
#include "qf-error.h"
#include "qf-slikar.h"
#include "qf-transform.h"

#define MAX_STRAYS 3

static gboolean
require_side (const QfProblem *blank, int least, GError **error)
{
  if (blank->size.rows >= least)
    return TRUE;

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
               _ ("A picture of this kind needs a side of at least %d"), least);
  return FALSE;
}

static QfGrid *
generate_random (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_grid_new_random (blank->size, 0.5, rand);
}

static QfGrid *
generate_sparse (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_grid_new_random (blank->size, 0.1, rand);
}

static QfGrid *
generate_dense (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_grid_new_random (blank->size, 0.9, rand);
}

static QfGrid *
generate_blank (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_grid_new (blank->size);
}

static QfGrid *
generate_full (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_grid_new_random (blank->size, 1, rand);
}

static void
scatter (QfGrid *picture, QfSquare square, double density, GRand *rand)
{
  g_autoptr (QfGrid) noise =
      qf_grid_new_random ((QfSize){ square.side, square.side }, density, rand);

  qf_draw_stamp (picture, noise, (QfCell){ square.row, square.column });
}

static void
scatter_patches (QfGrid *picture, QfSquare square, int depth, GRand *rand)
{
  if (depth == 0 || square.side == 1)
    {
      scatter (picture, square, g_rand_int_range (rand, 0, 5) / 4.0, rand);
      return;
    }

  for (int i = 0; i < QF_N_QUADRANTS; i++)
    scatter_patches (picture, qf_square_get_quadrant (square, i), g_rand_int_range (rand, 0, depth),
                     rand);
}

static QfGrid *
generate_patchy (const QfProblem *blank, GRand *rand, GError **error)
{
  QfGrid *picture = qf_grid_new (blank->size);

  scatter_patches (picture, qf_square_of_grid (picture), 6, rand);
  return picture;
}

static void
paint_at_random (QfGrid *picture, QfSquare square, GRand *rand)
{
  const QfQuadrantChoice *choice;

  if (square.side == 1)
    {
      qf_square_write (square, picture, g_rand_int_range (rand, 0, 2));
      return;
    }

  choice = &qf_choices[g_rand_int_range (rand, 0, QF_N_CHOICES)];
  qf_square_blacken (qf_square_get_quadrant (square, choice->black), picture);
  paint_at_random (picture, qf_square_get_quadrant (square, choice->cut[0]), rand);
  paint_at_random (picture, qf_square_get_quadrant (square, choice->cut[1]), rand);
}

static QfGrid *
generate_paintable (const QfProblem *blank, GRand *rand, GError **error)
{
  QfGrid *picture = qf_grid_new (blank->size);

  paint_at_random (picture, qf_square_of_grid (picture), rand);
  return picture;
}

static gboolean
is_paintable (const QfGrid *picture)
{
  g_autoptr (QfQuadtree) tree = qf_quadtree_new (picture, NULL, NULL);

  return qf_quadtree_get_stats (tree, qf_quadtree_get_root (tree)).cost == 0;
}

static QfGrid *
generate_nearly_paintable (const QfProblem *blank, GRand *rand, GError **error)
{
  QfGrid *picture;

  if (!require_side (blank, 2, error))
    return NULL;

  /* Each round starts from a valid painting, so only that round's changes have to be undone. */
  picture = generate_paintable (blank, rand, error);
  do
    for (int n_changes = g_rand_int_range (rand, 1, MAX_STRAYS + 1); n_changes > 0; n_changes--)
      {
        int row = g_rand_int_range (rand, 0, blank->size.rows);
        int column = g_rand_int_range (rand, 0, blank->size.columns);

        qf_grid_toggle (picture, (QfCell){ row, column });
      }
  while (is_paintable (picture));
  return picture;
}

/* TRUE if making the whitest quadrant white and the blackest black is never a best first choice. */
static gboolean
greedy_loses (const QfGrid *picture)
{
  g_autoptr (QfQuadtree) tree = qf_quadtree_new (picture, NULL, NULL);
  QfSquare root = qf_quadtree_get_root (tree);
  QfCostTable table = qf_quadtree_get_cost_table (tree, root);
  int blacks[QF_N_QUADRANTS];
  int fewest = G_MAXINT;
  int most = 0;

  for (int i = 0; i < QF_N_QUADRANTS; i++)
    {
      blacks[i] = qf_quadtree_get_stats (tree, qf_square_get_quadrant (root, i)).blacks;
      fewest = MIN (fewest, blacks[i]);
      most = MAX (most, blacks[i]);
    }

  for (int i = 0; i < QF_N_CHOICES; i++)
    if (blacks[qf_choices[i].white] == fewest && blacks[qf_choices[i].black] == most &&
        table.costs[i] == table.least)
      return FALSE;
  return TRUE;
}

/* Two quadrants are noise and two can be painted exactly. All are about half black, so pixel counts
 * seldom distinguish the two kinds. */
static QfGrid *
generate_greedy_loses (const QfProblem *blank, GRand *rand, GError **error)
{
  if (!require_side (blank, 8, error))
    return NULL;

  for (;;)
    {
      g_autoptr (QfGrid) picture = qf_grid_new (blank->size);
      QfSquare root = qf_square_of_grid (picture);
      const QfQuadrantChoice *choice = &qf_choices[g_rand_int_range (rand, 0, QF_N_CHOICES)];

      scatter (picture, qf_square_get_quadrant (root, choice->white), 0.5, rand);
      scatter (picture, qf_square_get_quadrant (root, choice->black), 0.5, rand);
      paint_at_random (picture, qf_square_get_quadrant (root, choice->cut[0]), rand);
      paint_at_random (picture, qf_square_get_quadrant (root, choice->cut[1]), rand);
      if (greedy_loses (picture))
        return g_steal_pointer (&picture);
    }
}

/* With four equal quadrants, every first choice is optimal. */
static QfGrid *
generate_tied (const QfProblem *blank, GRand *rand, GError **error)
{
  int half = blank->size.rows / 2;
  g_autoptr (QfGrid) quadrant = NULL;
  QfGrid *picture;

  if (!require_side (blank, 2, error))
    return NULL;

  quadrant = qf_grid_new_random ((QfSize){ half, half }, 0.5, rand);
  picture = qf_grid_new (blank->size);
  for (int i = 0; i < QF_N_QUADRANTS; i++)
    qf_draw_stamp (picture, quadrant, (QfCell){ i / 2 * half, i % 2 * half });
  return picture;
}

const QfGenerator qf_slikar_generators[] = {
  { "random", N_ ("About half of the pixels are black"), generate_random },
  { "sparse", N_ ("About one pixel in ten is black"), generate_sparse },
  { "dense", N_ ("About nine pixels in ten are black"), generate_dense },
  { "patchy", N_ ("Squares of different sizes and densities"), generate_patchy },
  { "blank", N_ ("All white"), generate_blank },
  { "full", N_ ("All black"), generate_full },
  { "paintable", N_ ("Can be painted exactly"), generate_paintable },
  { "nearly-paintable", N_ ("One to three pixels away from a quadtree painting"),
    generate_nearly_paintable },
  { "greedy-loses", N_ ("Filling the whitest and the blackest quadrant is not best"),
    generate_greedy_loses },
  { "tied", N_ ("Has several best paintings"), generate_tied },
  { NULL },
};

const QfStandardTest qf_slikar_standard_tests[] = {
  { { 4, 4 }, "sample-1", "0001000100111110" },
  { { 4, 4 }, "sample-2", "1111111111111111" },
  { { 8, 8 }, "sample-3", "0101000110100011010101111010111101010111101000110101000110100000" },
  { { 1, 1 }, "blank" },
  { { 1, 1 }, "full" },
  { { 2, 2 }, "blank" },
  { { 2, 2 }, "full" },
  { { 2, 2 }, "paintable" },
  { { 4, 4 }, "tied" },
  { { 4, 4 }, "nearly-paintable" },
  { { 8, 8 }, "greedy-loses" },
  { { 8, 8 }, "sparse" },
  { { 16, 16 }, "paintable" },
  { { 16, 16 }, "random" },
  { { 32, 32 }, "greedy-loses" },
  { { 32, 32 }, "dense" },
  { { 64, 64 }, "patchy" },
  { { 128, 128 }, "nearly-paintable" },
  { { 256, 256 }, "tied" },
  { { 512, 512 }, "blank" },
  { { 512, 512 }, "full" },
  { { 512, 512 }, "paintable" },
  { { 512, 512 }, "patchy" },
  { { 512, 512 }, "greedy-loses" },
  { { 512, 512 }, "random" },
  { { 0 } },
};
