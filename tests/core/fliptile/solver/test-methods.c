/* The split and the search by parts on real boards, against a sweep of all their answers. */

#include <math.h>

#include "qf-boards.h"
#include "qf-cpu.h"
#include "qf-split.h"
#include "qf-sweep.h"
#include "qf-system-cache.h"
#include "qf-test-coset.h"
#include "qf-transform.h"

static const QfRules plain;

/* A board's answers, and what the sweep says of them. */
typedef struct
{
  const QfProblem *problem;
  QfSystem *system;
  guint64 *origin;
  QfCoset coset;

  QfSweep *sweep;
  gint64 cost;
  guint64 count;
} Swept;

static int
class_of (gconstpointer layout, gsize tile)
{
  const QfSize *size = layout;
  gsize row = tile / size->columns, column = tile % size->columns;

  return (int) (row % 2 + column % 2 * 2);
}

static Swept
sweep_board (const QfProblem *problem)
{
  QfSystem *system = qf_system_obtain (problem, NULL, NULL);
  g_autofree guint64 *tiles = qf_bits_new (system->n_cells);
  Swept self = { problem, system, qf_bits_new (system->n_cells) };
  g_autoptr (QfBestSet) best_set = NULL;
  QfSearchContext context;

  qf_system_pack (problem->cells, tiles);
  g_assert_true (system->solve (system, tiles, self.origin));
  self.coset = (QfCoset){ system->n_cells, system->nullity, self.origin,   system->add_quiet,
                          system,          class_of,        &problem->size };

  best_set = qf_test_best_set_new (&self.coset);
  context = qf_test_context (&self.coset, best_set, NULL);
  self.sweep = qf_sweep_new (&self.coset);
  g_assert_true (qf_sweep_run (self.sweep, &context));
  self.cost = qf_best_set_get_weight (best_set);
  self.count = qf_sweep_count (self.sweep, self.cost);
  return self;
}

static void
swept_clear (Swept *self)
{
  qf_system_unref (self->system);
  g_free (self->origin);
  qf_sweep_free (self->sweep);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Swept, swept_clear)

static guint64 *
dup_nth_choice (const Swept *self, guint64 n)
{
  return qf_sweep_dup_nth_choice (self->sweep, &self->coset, self->cost, n, NULL, NULL);
}

/* Runs the split itself, which the solver would not choose for so few answers. */
static void
check_split (const Swept *self)
{
  g_autoptr (QfBestSet) best_set = qf_test_best_set_new (&self->coset);
  g_autoptr (QfSplit) split = qf_split_new (&self->coset, NULL);
  QfSearchContext context = qf_test_context (&self->coset, best_set, NULL);
  guint64 count;

  g_assert_nonnull (split);
  g_assert_true (qf_split_run (split, &context, INFINITY));
  g_assert_cmpint (qf_best_set_get_weight (best_set), ==, self->cost);
  g_assert_true (qf_best_set_count (best_set, &count));
  g_assert_cmpuint (count, ==, self->count);

  for (guint n = 0; n < count; n += 1 + n / 2)
    {
      g_autofree guint64 *found = qf_best_set_dup_choice (best_set, n);
      g_autofree guint64 *right = dup_nth_choice (self, n);

      g_assert_cmpuint (*found, ==, *right);
    }
}

static void
check_solver (const Swept *self, const QfJobLimits *limits)
{
  g_autoptr (QfSolution) solution = qf_test_solve (self->problem, limits);
  QfCount count;

  g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
  g_assert_cmpint (solution->cost, ==, self->cost);
  g_assert_true (qf_fliptile_count_best (self->problem, solution, NULL, &count));
  g_assert_cmpuint (qf_count_saturate (count), ==, self->count);

  for (guint64 n = 0; n < self->count; n += 1 + n / 2)
    {
      g_autoptr (QfGrid) found = qf_fliptile_nth_best (self->problem, solution, n, NULL, NULL);
      g_autofree guint64 *choice = dup_nth_choice (self, n);
      g_autofree guint64 *member = qf_coset_dup_member (&self->coset, choice);
      g_autoptr (QfGrid) right = qf_system_unpack (member, self->problem->size);

      g_assert_true (qf_grid_equal (found, right));
    }
}

/* A random board of @size, a lightly scrambled one, and the black one, if a sweep is quick. */
static gboolean
check_size (QfSize size, const QfRules *rules)
{
  const int most_nullity = g_test_thorough () ? 32 : 26;
  g_autoptr (QfProblem) random = qf_test_scramble (size, rules, 0.5, NULL);
  g_autoptr (QfProblem) light = NULL, black = NULL;
  g_autoptr (QfGrid) white = NULL, all = NULL;
  int nullity = qf_fliptile_get_nullity (random);

  if (nullity == 0 || nullity > most_nullity)
    return FALSE;

  light = qf_test_scramble (size, rules, g_test_rand_double_range (0.2, 0.45), NULL);
  white = qf_grid_new (size);
  all = qf_grid_invert (white);
  black = qf_problem_with_cells (random, all);

  for (int i = 0; i < 3; i++)
    {
      g_auto (Swept) swept = sweep_board (((QfProblem *[]){ random, light, black })[i]);

      check_split (&swept);
      check_solver (&swept, NULL);
    }
  return TRUE;
}

static void
test_rectangles (void)
{
  int n_by_parity[2][2] = { 0 };

  for (int rows = 2; rows <= 50; rows++)
    for (int columns = 2; columns <= 50; columns++)
      n_by_parity[rows % 2][columns % 2] += check_size ((QfSize){ rows, columns }, &plain);

  for (int i = 0; i < 4; i++)
    g_assert_cmpint (n_by_parity[i / 2][i % 2], >, 50);
}

static void
test_even_tori (void)
{
  int n_checked = 0;

  for (int rows = 4; rows <= 24; rows += 2)
    for (int columns = rows; columns <= 24; columns += 2)
      n_checked += check_size ((QfSize){ rows, columns }, &(QfRules){ .wrap = TRUE });
  g_assert_cmpint (n_checked, >, 10);
}

/* The solver chooses the split here. */
static void
test_every_path (void)
{
  g_autoptr (QfProblem) problem = qf_test_scramble ((QfSize){ 47, 47 }, &plain, 0.5, NULL);
  g_auto (Swept) swept = sweep_board (problem);

  for (QfCpuLevel level = QF_CPU_BASELINE; level <= QF_CPU_AVX512 && qf_cpu_cap_level (level);
       level++)
    for (int n_threads = 1; n_threads <= 5; n_threads += 2)
      check_solver (&swept, &(QfJobLimits){ .n_threads = n_threads });
}

/* Too many answers to sweep, and enough work for threads. */
static void
test_threads_agree (void)
{
  g_autoptr (QfProblem) problem = qf_test_scramble ((QfSize){ 55, 71 }, &plain, 0.5, NULL);
  g_autoptr (QfSolution) alone = qf_test_solve (problem, &(QfJobLimits){ .n_threads = 1 });
  g_autoptr (QfSolution) together = qf_test_solve (problem, &(QfJobLimits){ .n_threads = 4 });

  g_assert_cmpint (alone->status, ==, QF_STATUS_OPTIMAL);
  g_assert_cmpint (together->status, ==, QF_STATUS_OPTIMAL);
  g_assert_true (qf_grid_equal (alone->cells, together->cells));
}

/* Squares of @side, @n_across by @n_across, with a line of holes between them. */
static QfProblem *
scramble_islands (int side, int n_across)
{
  const int whole = n_across * (side + 1) - 1;
  g_autoptr (QfGrid) holes = qf_grid_new ((QfSize){ whole, whole });

  for (int line = side; line < whole; line += side + 1)
    {
      qf_grid_fill (holes, (QfRect){ line, 0, 1, whole }, TRUE);
      qf_grid_fill (holes, (QfRect){ 0, line, whole, 1 }, TRUE);
    }
  return qf_test_scramble ((QfSize){ whole, whole }, &(QfRules){ .holes = holes }, 0.5, NULL);
}

static void
test_parts_match_the_sweep (void)
{
  for (int round = 0; round < 10; round++)
    {
      g_autoptr (QfProblem) fours = scramble_islands (4, 2);
      g_autoptr (QfProblem) fives = scramble_islands (5, 3);
      g_autoptr (QfProblem) cross =
          qf_test_scramble ((QfSize){ 30, 30 }, &(QfRules){ .reach = QF_REACH_CROSS }, 0.5, NULL);

      for (int i = 0; i < 3; i++)
        {
          g_auto (Swept) swept = sweep_board (((QfProblem *[]){ fours, fives, cross })[i]);

          check_solver (&swept, NULL);
        }
    }
}

/* The whole has 2^144 answers. Its best is the best of each island, solved alone. */
static void
test_nine_islands (void)
{
  g_autoptr (QfProblem) problem = scramble_islands (19, 3);
  g_autoptr (QfSolution) solution = qf_test_solve (problem, NULL);

  g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
  for (int i = 0; i < 9; i++)
    {
      const QfRect place = { i / 3 * 20, i % 3 * 20, 19, 19 };
      g_autoptr (QfGrid) cells = qf_grid_extract (problem->cells, place);
      g_autoptr (QfGrid) flips = qf_grid_extract (solution->cells, place);
      g_autoptr (QfProblem) island = qf_problem_new (&qf_fliptile, cells, NULL, NULL);
      g_autoptr (QfSolution) alone = qf_test_solve (island, NULL);

      g_assert_true (qf_grid_equal (flips, alone->cells));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/methods/split/rectangles", test_rectangles);
  g_test_add_func ("/solver/methods/split/even-tori", test_even_tori);
  g_test_add_func ("/solver/methods/split/every-path", test_every_path);
  g_test_add_func ("/solver/methods/split/threads-agree", test_threads_agree);
  g_test_add_func ("/solver/methods/parts/match-the-sweep", test_parts_match_the_sweep);
  g_test_add_func ("/solver/methods/parts/nine-islands", test_nine_islands);
  return g_test_run ();
}
