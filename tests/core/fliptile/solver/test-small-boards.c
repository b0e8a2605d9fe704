/* The solver against a trial of every set of flips. A set of cells is a number here, with the first
 * cell as its highest bit, so that numbers are in the order of the tie-break. */

#include "qf-fliptile-solver.h"
#include "qf-reach.h"
#include "qf-test.h"

#define MAX_TILES 12
#define MAX_RANDOM_TILES 16

typedef struct
{
  QfSize size;
  const QfRules *rules;
  guint n_sets;
  guint holes;
  guint *turned;      /* by each set of flips */
  gboolean *solvable; /* for each set of tiles to turn */
} Oracle;

static guint
grid_to_set (const QfGrid *grid)
{
  QfSize size = qf_grid_get_size (grid);
  guint set = 0;

  for (int i = 0; i < size.rows * size.columns; i++)
    set = set << 1 | qf_grid_get (grid, (QfCell){ i / size.columns, i % size.columns });
  return set;
}

static QfCell
cell_of_bit (QfSize size, int bit)
{
  int i = size.rows * size.columns - 1 - bit;

  return (QfCell){ i / size.columns, i % size.columns };
}

static QfGrid *
set_to_grid (guint set, QfSize size)
{
  QfGrid *grid = qf_grid_new (size);

  for (; set != 0; set &= set - 1)
    qf_grid_toggle (grid, cell_of_bit (size, __builtin_ctz (set)));
  return grid;
}

static Oracle
oracle_make (QfSize size, const QfRules *rules)
{
  Oracle self = { size, rules, 1 << (size.rows * size.columns) };

  self.holes = rules->holes != NULL ? grid_to_set (rules->holes) : 0;
  self.turned = g_new0 (guint, self.n_sets);
  self.solvable = g_new0 (gboolean, self.n_sets);
  for (int bit = 0; bit < size.rows * size.columns; bit++)
    {
      g_autoptr (QfGrid) reach = qf_reach_of_cell (rules, size, cell_of_bit (size, bit));
      guint turned = grid_to_set (reach);

      for (guint flips = 0; flips < 1U << bit; flips++)
        self.turned[flips | 1U << bit] = self.turned[flips] ^ turned;
    }
  for (guint flips = 0; flips < self.n_sets; flips++)
    self.solvable[self.turned[flips]] = TRUE;
  return self;
}

static void
oracle_clear (Oracle *self)
{
  g_free (self->turned);
  g_free (self->solvable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Oracle, oracle_clear)

static GArray *
list_best (const Oracle *self, guint tiles)
{
  GArray *best = g_array_new (FALSE, FALSE, sizeof (guint));
  int fewest = G_MAXINT;

  for (guint flips = 0; flips < self->n_sets; flips++)
    if (self->turned[flips] == tiles && (flips & self->holes) == 0 &&
        __builtin_popcount (flips) <= fewest)
      {
        if (__builtin_popcount (flips) < fewest)
          g_array_set_size (best, 0);
        fewest = __builtin_popcount (flips);
        g_array_append_val (best, flips);
      }
  return best;
}

static void
check_impossible (const Oracle *self, const QfProblem *problem, const QfSolution *solution,
                  guint tiles)
{
  g_autoptr (QfGrid) remedies = qf_fliptile_find_remedies (problem, NULL, NULL);
  guint proof, true_remedies = 0;

  g_assert_cmpint (solution->status, ==, QF_STATUS_IMPOSSIBLE);
  g_assert_null (solution->cells);

  proof = grid_to_set (solution->proof);
  g_assert_true (__builtin_parity (proof & tiles));
  g_assert_cmpuint (proof & self->holes, ==, 0);
  for (guint cell = 1; cell < self->n_sets; cell *= 2)
    {
      g_assert_false (__builtin_parity (proof & self->turned[cell]));
      true_remedies |= self->solvable[tiles ^ cell] ? cell : 0;
    }
  g_assert_cmpuint (grid_to_set (remedies), ==, true_remedies);
}

static void
check_best (const QfProblem *problem, const QfSolution *solution, const GArray *best)
{
  guint first = g_array_index (best, guint, 0);

  g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
  g_assert_cmpuint (grid_to_set (solution->cells), ==, first);
  g_assert_cmpint (solution->cost, ==, __builtin_popcount (first));
  g_assert_cmpint (solution->lower_bound, ==, solution->cost);

  for (guint i = 0; i < best->len; i++)
    {
      g_autoptr (QfGrid) flips = qf_fliptile_nth_best (problem, solution, i, NULL, NULL);

      g_assert_cmpuint (grid_to_set (flips), ==, g_array_index (best, guint, i));
    }
}

static void
check_board (const Oracle *self, guint tiles)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (self->rules, self->size);
  g_autoptr (QfGrid) cells = set_to_grid (tiles ^ grid_to_set (goal), self->size);
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, self->rules, NULL);
  g_autoptr (QfSolution) solution = qf_fliptile_solve (problem, NULL, NULL);
  g_autoptr (GArray) best = list_best (self, tiles);
  QfCount count;

  g_assert_true (qf_fliptile_count_best (problem, solution, NULL, &count));
  g_assert_cmpuint (qf_count_saturate (count), ==, best->len);
  if (best->len == 0)
    check_impossible (self, problem, solution, tiles);
  else
    check_best (problem, solution, best);
}

static void
check_quiet_flips (const Oracle *self, GRand *rand)
{
  g_autoptr (QfGrid) blank = qf_grid_new (self->size);
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, blank, self->rules, NULL);
  g_autoptr (QfGrid) picked = qf_fliptile_pick_quiet_flips (problem, rand);
  guint quiet = grid_to_set (picked);
  guint n_quiet = 0;

  for (guint flips = 0; flips < self->n_sets; flips++)
    n_quiet += self->turned[flips] == 0 && (flips & self->holes) == 0;

  g_assert_cmpuint (1U << qf_fliptile_get_nullity (problem), ==, n_quiet);
  g_assert_cmpuint (self->turned[quiet], ==, 0);
  g_assert_cmpuint (quiet & self->holes, ==, 0);
  g_assert_cmpint (quiet != 0, ==, n_quiet > 1);
}

static void
test_every_plain_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());

  for (int rows = 1; rows <= MAX_TILES; rows++)
    for (int columns = 1; rows * columns <= MAX_TILES; columns++)
      {
        const QfRules plain = { 0 };
        g_auto (Oracle) oracle = oracle_make ((QfSize){ rows, columns }, &plain);

        for (guint tiles = 0; tiles < oracle.n_sets; tiles++)
          check_board (&oracle, tiles);
        check_quiet_flips (&oracle, rand);
      }
}

static void
check_random_rules (QfSize size, GRand *rand)
{
  QfSize reach_size = { 1 + 2 * g_test_rand_int_range (0, 3),
                        1 + 2 * g_test_rand_int_range (0, 3) };
  g_autoptr (QfGrid) reach = qf_test_random_grid (reach_size, 0.4);
  g_autoptr (QfGrid) goal = qf_test_random_grid (size, 0.5);
  g_autoptr (QfGrid) holes = qf_test_random_grid (size, g_test_rand_bit () ? 0.2 : 0);
  QfRules rules = {
    .reach = g_test_rand_bit () ? QF_REACH_DRAWN : g_test_rand_int_range (0, QF_REACH_NONE),
    .drawn_reach = reach,
    .wrap = g_test_rand_bit (),
    .goal = g_test_rand_int_range (0, QF_GOAL_DRAWN + 1),
    .drawn_goal = goal,
    .holes = holes,
  };
  g_autoptr (QfProblem) normalised = qf_problem_new (&qf_fliptile, goal, &rules, NULL);
  g_auto (Oracle) oracle = oracle_make (size, &normalised->rules);

  for (int i = 0; i < 4; i++)
    {
      guint set = g_test_rand_int_range (0, oracle.n_sets);

      check_board (&oracle, oracle.turned[set]);
      check_board (&oracle, set & ~oracle.holes);
    }
  check_quiet_flips (&oracle, rand);
}

static void
test_random_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());

  for (int i = 0; i < 1500; i++)
    {
      int rows = g_test_rand_int_range (1, 6);

      check_random_rules ((QfSize){ rows, g_test_rand_int_range (1, MAX_RANDOM_TILES / rows + 1) },
                          rand);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/small/every-plain-board", test_every_plain_board);
  g_test_add_func ("/solver/small/random-rules", test_random_rules);
  return g_test_run ();
}
