#pragma once

#include "qf-puzzle.h"

/* The solver for Fliptile with more than two states, as linear algebra modulo k. The first three
 * functions implement solve, count_best and nth_best of QfPuzzle. */

QfSolution *qf_modular_solve (const QfProblem *problem, QfControl *control, GError **error);
gboolean qf_modular_count_best (const QfSolution *solution, QfCount *count);
QfGrid *qf_modular_nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index,
                             QfControl *control, GError **error);

/* qf_fliptile_dup_remedies() for more than two states: the tiles that would each make an impossible
 * board solvable. */
const QfGrid *qf_modular_get_remedies (const QfSolution *solution);
