#pragma once

#include "qf-puzzle.h"

/* Solves Fliptile with two states and any rules, as linear algebra over GF(2). The first three
 * functions are entries of the QfPuzzle table. */

QfSolution *qf_fliptile_solve (const QfProblem *problem, QfControl *control, GError **error);
gboolean qf_fliptile_count_best (const QfProblem *problem, const QfSolution *solution,
                                 QfControl *control, QfCount *count);
/* Returns one of the best answers, which are numbered in tie-break order. */
QfGrid *qf_fliptile_nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index,
                              QfControl *control, GError **error);

/* Returns the nullity d: a solvable board of this size and rules has 2^d answers. */
int qf_fliptile_get_nullity (const QfProblem *problem);

/* Returns the remedies of an impossible board: each tile whose change alone makes the board
 * solvable. */
QfGrid *qf_fliptile_find_remedies (const QfProblem *problem, QfControl *control, GError **error);

/* Returns a random set of flips that changes nothing. It is empty only if no other such set
 * exists. */
QfGrid *qf_fliptile_pick_quiet_flips (const QfProblem *problem, GRand *rand);
