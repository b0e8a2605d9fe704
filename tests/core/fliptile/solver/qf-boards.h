#pragma once

#include "qf-fliptile-solver.h"
#include "qf-test.h"

/* Boards too large to try every set of flips on, and checks that need only the rules. */

/* Solved by random flips, made with the chance @density. The optional @n_flips gets their number.
 */
QfProblem *qf_test_scramble (QfSize size, const QfRules *rules, double density, gint64 *n_flips);
QfProblem *qf_test_all_black (int side);

QfSolution *qf_test_solve (const QfProblem *problem, const QfJobLimits *limits);

/* For a problem whose goal is white. */
void qf_assert_flips_solve (const QfProblem *problem, const QfGrid *flips);
/* The answer works and costs what is said, or else the proof holds. */
void qf_assert_solution_holds (const QfProblem *problem, const QfSolution *solution);
