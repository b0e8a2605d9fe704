/* Generates Fliptile's test inputs. For a kind of input that guarantees a property, random boards
 * are generated until the solver confirms the property. Nothing depends on the clock, so a seed
 * gives the same board on every machine. */

#include <glib/gi18n.h>

#include "qf-error.h"
#include "qf-fliptile-solver.h"
#include "qf-fliptile.h"
#include "qf-reach.h"
#include "qf-transform.h"

#define MAX_ATTEMPTS 200
#define MAX_DRAWS 64

/* The largest nullity d for which 2^d solutions are quick to search. The first limit is for boards
 * small enough for custom rules, and the second for larger boards. */
#define MAX_NULLITY_SMALL 32
#define MAX_NULLITY_LARGE 16

/* Makes one random board from @quiet, a set of flips that changes nothing. Returns NULL if the
 * board lacks the wanted property. */
typedef QfGrid *(*Attempt) (const QfProblem *blank, const QfGrid *quiet, GRand *rand);

static QfGrid *
random_values (const QfProblem *blank, double density, GRand *rand)
{
  return qf_grid_new_random_values (blank->size, blank->states.count, density, rand);
}

static QfGrid *
random_tiles (const QfProblem *blank, double density, GRand *rand)
{
  g_autoptr (QfGrid) cells = random_values (blank, density, rand);

  return qf_rules_trim_tiles (&blank->rules, cells);
}

static QfGrid *
board_solved_by (const QfProblem *blank, const QfGrid *flips)
{
  g_autoptr (QfGrid) turned = qf_reach_of_flips (&blank->rules, flips);
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&blank->rules, blank->size);

  return qf_tiles_add (goal, turned, -1, blank->states.count);
}

QfGrid *
qf_fliptile_scramble (const QfProblem *problem, double density, GRand *rand)
{
  g_autoptr (QfGrid) flips = random_values (problem, density, rand);

  return board_solved_by (problem, flips);
}

static QfGrid *
generate_random (const QfProblem *blank, GRand *rand, GError **error)
{
  return random_tiles (blank, 0.5, rand);
}

static QfGrid *
generate_sparse (const QfProblem *blank, GRand *rand, GError **error)
{
  return random_tiles (blank, 0.1, rand);
}

static QfGrid *
generate_dense (const QfProblem *blank, GRand *rand, GError **error)
{
  return random_tiles (blank, 0.9, rand);
}

static QfGrid *
generate_blank (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_grid_new (blank->size);
}

static QfGrid *
generate_full (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_rules_dup_goal (
      &(QfRules){ .goal = QF_GOAL_BLACK, .holes = blank->holes, .states = blank->states },
      blank->size);
}

static QfGrid *
generate_solvable (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_fliptile_scramble (blank, 0.5, rand);
}

static QfGrid *
generate_few_flips (const QfProblem *blank, GRand *rand, GError **error)
{
  return qf_fliptile_scramble (blank, 0.05, rand);
}

/* If a size has any impossible board, at least half of its boards are impossible. */
static QfGrid *
generate_impossible (const QfProblem *blank, GRand *rand, GError **error)
{
  g_autoptr (QfControl) no_search = qf_control_new (&(QfJobLimits){ .n_threads = 1 }, NULL);
  gboolean may_exist =
      !qf_rules_has_plain_moves (&blank->rules) || qf_fliptile_get_nullity (blank) > 0;

  qf_control_stop (no_search);
  for (int i = 0; may_exist && i < MAX_DRAWS; i++)
    {
      g_autoptr (QfGrid) cells = random_tiles (blank, 0.5, rand);
      g_autoptr (QfProblem) problem = qf_problem_with_cells (blank, cells);
      g_autoptr (QfSolution) solution = blank->puzzle->solve (problem, no_search, NULL);

      if (solution->status == QF_STATUS_IMPOSSIBLE)
        return g_steal_pointer (&cells);
    }

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("Every %d × %d board can be solved"),
               blank->size.rows, blank->size.columns);
  return NULL;
}

/* Random flips that are sparse enough to often be a best answer. */
static QfGrid *
light_flips (const QfProblem *blank, GRand *rand)
{
  return random_tiles (blank, g_rand_int_range (rand, 0, 5) / 16.0, rand);
}

/* Tries to make a board with two best answers. A quiet pattern is a set of flips that changes
 * nothing, so its two halves have the same effect. Halves of equal size tie for the best, unless a
 * third answer is shorter. */
static QfGrid *
attempt_tie (const QfProblem *blank, const QfGrid *quiet, GRand *rand)
{
  g_autoptr (QfGrid) flips = NULL;
  g_autoptr (QfGrid) cells = NULL;
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (QfSolution) solution = NULL;
  g_autoptr (QfGrid) light = light_flips (blank, rand);
  int left = (int) qf_grid_count (quiet);
  int wanted = left / 2;
  QfCount count;

  if (left % 2 != 0)
    return NULL;

  flips = qf_grid_copy (light);
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (quiet, &cell); left--)
    {
      gboolean chosen = g_rand_int_range (rand, 0, left) < wanted;

      qf_grid_set (flips, cell, chosen);
      wanted -= chosen;
    }

  cells = board_solved_by (blank, flips);
  problem = qf_problem_with_cells (blank, cells);
  solution = qf_fliptile_solve (problem, NULL, NULL);
  if (!qf_fliptile_count_best (problem, solution, NULL, &count) || qf_count_saturate (count) < 2)
    return NULL;
  return g_steal_pointer (&cells);
}

/* If the best answer flips the first tile of a quiet pattern (flips that change nothing), adding
 * the pattern gives an answer that sorts earlier, and that must therefore be longer. */
static QfGrid *
attempt_longer_first (const QfProblem *blank, const QfGrid *quiet, GRand *rand)
{
  g_autoptr (QfGrid) light = light_flips (blank, rand);
  g_autoptr (QfGrid) flips = qf_grid_copy (light);
  g_autoptr (QfGrid) cells = NULL;
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (QfSolution) solution = NULL;
  QfCell first = { 0, -1 };

  qf_grid_find_next (quiet, &first);
  qf_grid_set (flips, first, TRUE);

  cells = board_solved_by (blank, flips);
  problem = qf_problem_with_cells (blank, cells);
  solution = qf_fliptile_solve (problem, NULL, NULL);
  return qf_grid_get (solution->cells, first) ? g_steal_pointer (&cells) : NULL;
}

static gboolean
check_several_answers (const QfProblem *blank, GError **error)
{
  QfSize size = blank->size;
  gboolean small = MAX (size.rows, size.columns) <= QF_RULES_MAX_SIDE;
  int nullity = qf_fliptile_get_nullity (blank);

  if (nullity == 0)
    g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("Every %d × %d board has exactly one answer"),
                 size.rows, size.columns);
  else if (nullity > (small ? MAX_NULLITY_SMALL : MAX_NULLITY_LARGE))
    g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                 _ ("A %d × %d board has too many answers to make sure of this kind"), size.rows,
                 size.columns);
  else
    return TRUE;
  return FALSE;
}

static QfGrid *
keep_trying (Attempt attempt, const QfProblem *blank, GRand *rand, GError **error)
{
  if (blank->states.count > 2)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("This kind is only for two states"));
      return NULL;
    }
  if (!check_several_answers (blank, error))
    return NULL;

  for (int i = 0; i < MAX_ATTEMPTS; i++)
    {
      g_autoptr (QfGrid) quiet = qf_fliptile_pick_quiet_flips (blank, rand);
      QfGrid *cells = attempt (blank, quiet, rand);

      if (cells != NULL)
        return cells;
    }

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("No %d × %d board of this kind was found"),
               blank->size.rows, blank->size.columns);
  return NULL;
}

static QfGrid *
generate_tied (const QfProblem *blank, GRand *rand, GError **error)
{
  return keep_trying (attempt_tie, blank, rand, error);
}

static QfGrid *
generate_longer_first (const QfProblem *blank, GRand *rand, GError **error)
{
  return keep_trying (attempt_longer_first, blank, rand, error);
}

const QfGenerator qf_fliptile_generators[] = {
  { "random", N_ ("About half of the tiles are black"), generate_random },
  { "sparse", N_ ("About one tile in ten is black"), generate_sparse },
  { "dense", N_ ("About nine tiles in ten are black"), generate_dense },
  { "blank", N_ ("Every tile is white"), generate_blank },
  { "full", N_ ("Every tile is black"), generate_full },
  { "solvable", N_ ("A random board that can be solved"), generate_solvable },
  { "few-flips", N_ ("Solved by flipping about one tile in twenty"), generate_few_flips },
  { "impossible", N_ ("No flips solve it"), generate_impossible },
  { "tied", N_ ("Several answers are shortest, so the tie-break decides"), generate_tied },
  { "longer-first", N_ ("A longer answer sorts before the best one"), generate_longer_first },
  { NULL },
};

/* Every 15 × 15 board has exactly one answer, so ties and impossible boards need other sizes. */
const QfStandardTest qf_fliptile_standard_tests[] = {
  { { 4, 4 }, "sample", "1001011001101001" },
  { { 1, 1 }, "blank" },
  { { 1, 1 }, "full" },
  { { 1, 2 }, "tied", "11" },
  { { 1, 2 }, "impossible", "10" },
  { { 2, 1 }, "tied", "11" },
  { { 2, 2 }, "full" },
  { { 1, 5 }, "longer-first", "00011" },
  { { 2, 3 }, "solvable" },
  { { 3, 2 }, "impossible" },
  { { 3, 3 }, "full" },
  { { 4, 4 }, "tied", "0000011110000000" },
  { { 4, 4 }, "longer-first" },
  { { 5, 5 }, "full" },
  { { 5, 5 }, "impossible" },
  { { 1, 15 }, "solvable" },
  { { 15, 1 }, "solvable" },
  { { 7, 10 }, "sparse" },
  { { 9, 9 }, "tied" },
  { { 9, 9 }, "longer-first" },
  { { 11, 11 }, "tied" },
  { { 13, 6 }, "dense" },
  { { 14, 14 }, "longer-first" },
  { { 14, 14 }, "impossible" },
  { { 15, 14 }, "tied" },
  { { 14, 15 }, "tied" },
  { { 14, 15 }, "impossible" },
  { { 15, 15 }, "blank" },
  { { 15, 15 }, "few-flips" },
  { { 15, 15 }, "full" },
  { { 15, 15 }, "random" },
  { { 0 } },
};
