#pragma once

#include "qf-puzzle.h"

/* Fliptile as linear algebra, for every rule. The first three are entries of the puzzle's table. */

QfSolution *qf_fliptile_solve (const QfProblem *problem, QfControl *control, GError **error);
gboolean qf_fliptile_count_best (const QfProblem *problem, const QfSolution *solution,
                                 QfControl *control, QfCount *count);
/* The best answers come in the order of the tie-break. */
QfGrid *qf_fliptile_nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index,
                              QfControl *control, GError **error);

/* The d for which a solvable board of this size and rules has 2^d answers. */
int qf_fliptile_get_nullity (const QfProblem *problem);

/* The tiles of an impossible board of which any one, changed alone, would make it solvable. */
QfGrid *qf_fliptile_find_remedies (const QfProblem *problem, QfControl *control, GError **error);

/* Flips that change nothing, chosen at random; blank only if the board has no others. */
QfGrid *qf_fliptile_pick_quiet_flips (const QfProblem *problem, GRand *rand);
