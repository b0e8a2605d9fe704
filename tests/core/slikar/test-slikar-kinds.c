#include "oracle.h"

static OracleResult
solve_whole (const QfGrid *picture)
{
  int side = qf_grid_get_size (picture).rows;

  return oracle_solve (picture, (QfRect){ 0, 0, side, side });
}

static gboolean
is_nearly_paintable (const QfGrid *picture)
{
  int cost = solve_whole (picture).cost;

  return cost >= 1 && cost <= 3;
}

static gboolean
is_tied (const QfGrid *picture)
{
  return solve_whole (picture).n_best > 1;
}

/* Even a greedy painter who breaks ties luckily, and does all the rest perfectly, loses. */
static gboolean
beats_greed (const QfGrid *picture)
{
  int half = qf_grid_get_size (picture).rows / 2;
  int least_fill = G_MAXINT;
  int greedy_cost = G_MAXINT;
  int all_cut = 0;
  OracleResult parts[4];

  for (int i = 0; i < 4; i++)
    {
      parts[i] = oracle_solve (picture, (QfRect){ i / 2 * half, i % 2 * half, half, half });
      all_cut += parts[i].cost;
    }

  for (int white = 0; white < 4; white++)
    for (int black = 0; black < 4; black++)
      {
        int fill = parts[white].blacks + half * half - parts[black].blacks;
        int cost = fill + all_cut - parts[white].cost - parts[black].cost;

        if (white != black && (fill < least_fill || (fill == least_fill && cost < greedy_cost)))
          {
            least_fill = fill;
            greedy_cost = cost;
          }
      }
  return greedy_cost > solve_whole (picture).cost;
}

static void
test_promises (void)
{
  static const struct
  {
    const char *kind;
    int least_side;
    gboolean (*holds) (const QfGrid *picture);
  } promises[] = {
    { "blank", 1, qf_grid_is_blank },
    { "paintable", 1, oracle_is_legal },
    { "nearly-paintable", 2, is_nearly_paintable },
    { "tied", 2, is_tied },
    { "greedy-loses", 8, beats_greed },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (promises); i++)
    for (int side = 1; side <= 128; side *= 2)
      for (int round = 0; round < 256 / side; round++)
        {
          g_autoptr (QfProblem) problem = generate_problem (promises[i].kind, side);

          g_assert_cmpint (problem != NULL, ==, side >= promises[i].least_side);
          g_assert_true (problem == NULL || promises[i].holds (problem->cells));
        }
}

static void
test_densities (void)
{
  static const struct
  {
    const char *kind;
    double density;
  } kinds[] = { { "sparse", 0.1 }, { "random", 0.5 }, { "dense", 0.9 }, { "full", 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (QfProblem) problem = generate_problem (kinds[i].kind, 512);

      g_assert_cmpfloat_with_epsilon (qf_grid_count (problem->cells) / (512.0 * 512),
                                      kinds[i].density, 0.01);
    }
}

/* People quote seeds to one another, so a seed must keep its picture on every machine. */
static void
test_seeds_keep_their_pictures (void)
{
  g_autoptr (QfProblem) blank = generate_problem ("blank", 128);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (const QfGenerator *kind = qf_slikar.kinds; kind->name != NULL; kind++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (1);
      g_autoptr (QfGrid) picture = kind->generate (blank, rand, NULL);
      g_autofree char *text = qf_test_spell (picture);

      g_checksum_update (checksum, (const guchar *) text, -1);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "c50e88f45f202995c6d2d9a4fc0390f1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/slikar/kinds/promises", test_promises);
  g_test_add_func ("/slikar/kinds/densities", test_densities);
  g_test_add_func ("/slikar/kinds/seeds-keep-their-pictures", test_seeds_keep_their_pictures);
  return g_test_run ();
}
