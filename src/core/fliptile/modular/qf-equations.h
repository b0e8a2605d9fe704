#pragma once

#include "qf-modular-part.h"
#include "qf-puzzle.h"

/* A board as equations modulo k. Vectors have a number for each cell, in reading order. All these
 * fail only when cancelled. */

/* Finds one answer and the parts of all the others. Both are NULL if the board is impossible. */
gboolean qf_equations_solve (const QfProblem *problem, guint8 **origin, GPtrArray **parts,
                             QfControl *control, GError **error);
/* For an impossible board: weights whose sum no press changes and the goal does not have, and the
 * tiles of which any one, changed alone, would make it solvable. */
gboolean qf_equations_refute (const QfProblem *problem, QfGrid **proof, QfGrid **remedies,
                              QfControl *control, GError **error);

QfGrid *qf_equations_unpack (const guint8 *vector, QfSize size);
