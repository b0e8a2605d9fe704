#include "qf-boards.h"

#include "qf-reach.h"

QfProblem *
qf_test_scramble (QfSize size, const QfRules *rules, double density, gint64 *n_flips)
{
  g_autoptr (QfGrid) flips = qf_test_random_grid (size, density);
  g_autoptr (QfGrid) cells = qf_reach_of_flips (rules, flips);

  if (n_flips != NULL)
    *n_flips = qf_grid_count (flips);
  return qf_problem_new (&qf_fliptile, cells, rules, NULL);
}

QfProblem *
qf_test_all_black (int side)
{
  g_autoptr (QfGrid) white = qf_grid_new ((QfSize){ side, side });
  g_autoptr (QfGrid) black = qf_grid_invert (white);

  return qf_problem_new (&qf_fliptile, black, NULL, NULL);
}

QfSolution *
qf_test_solve (const QfProblem *problem, const QfJobLimits *limits)
{
  g_autoptr (QfControl) control = qf_control_new (limits, NULL);
  QfSolution *solution = qf_fliptile_solve (problem, control, NULL);

  qf_assert_solution_holds (problem, solution);
  return solution;
}

void
qf_assert_flips_solve (const QfProblem *problem, const QfGrid *flips)
{
  g_autoptr (QfGrid) turned = qf_reach_of_flips (&problem->rules, flips);

  g_assert_true (qf_grid_equal (turned, problem->cells));
}

/* Only for a symmetric reach, where every flip meets a pattern evenly just if it is quiet. */
static void
assert_proof_holds (const QfProblem *problem, const QfGrid *proof)
{
  g_autoptr (QfGrid) turned = qf_reach_of_flips (&problem->rules, proof);
  g_autoptr (QfGrid) covered = qf_grid_combine (proof, QF_GRID_AND, problem->cells);

  g_assert_true (qf_grid_is_blank (turned));
  g_assert_cmpint (qf_grid_count (covered) % 2, ==, 1);
}

void
qf_assert_solution_holds (const QfProblem *problem, const QfSolution *solution)
{
  if (solution->status == QF_STATUS_IMPOSSIBLE)
    {
      assert_proof_holds (problem, solution->proof);
      return;
    }

  qf_assert_flips_solve (problem, solution->cells);
  g_assert_cmpint (solution->cost, ==, qf_grid_count (solution->cells));
  g_assert_cmpint (solution->lower_bound, <=, solution->cost);
  if (solution->status == QF_STATUS_OPTIMAL)
    g_assert_cmpint (solution->lower_bound, ==, solution->cost);
}
