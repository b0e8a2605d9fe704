#include "qf-solution-cache.h"
#include "qf-test.h"

static QfProblem *
new_row (int columns)
{
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ 1, columns });

  return qf_problem_new (&qf_fliptile, cells, NULL, NULL);
}

static void
add (QfSolutionCache *cache, int columns, double seconds)
{
  g_autoptr (QfProblem) problem = new_row (columns);
  g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);

  qf_solution_cache_add (cache, (QfCachedSolution){ problem, solution, seconds, TRUE });
}

static gboolean
has (QfSolutionCache *cache, int columns)
{
  g_autoptr (QfProblem) problem = new_row (columns);

  return qf_solution_cache_find (cache, problem) != NULL;
}

static void
test_slow_ones_stay (void)
{
  g_autoptr (QfSolutionCache) cache = qf_solution_cache_new ();
  int n_kept = 0;

  add (cache, 1, 5);
  for (int columns = 2; columns <= 50; columns++)
    add (cache, columns, 0.001);

  for (int columns = 1; columns <= 50; columns++)
    n_kept += has (cache, columns);
  g_assert_cmpint (n_kept, ==, QF_SOLUTION_CACHE_SIZE);
  g_assert_true (has (cache, 1));
  g_assert_true (has (cache, 50));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solution-cache/slow-ones-stay", test_slow_ones_stay);
  return g_test_run ();
}
