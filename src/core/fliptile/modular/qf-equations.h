#pragma once

#include "qf-modular-part.h"
#include "qf-puzzle.h"

/* A board with k states as linear equations modulo k. A vector has a number for each cell, in
 * reading order. The functions fail only when cancelled. */

/* Finds one answer, @origin, and the independent @parts that generate all others. Both are NULL if
 * the board is impossible. */
gboolean qf_equations_solve (const QfProblem *problem, guint8 **origin, GPtrArray **parts,
                             QfControl *control, GError **error);
/* For an impossible board. @proof gets tile weights whose sum no flip changes and that differs from
 * the goal's sum. @remedies gets each tile that would make the board solvable if it alone
 * changed. */
gboolean qf_equations_refute (const QfProblem *problem, QfGrid **proof, QfGrid **remedies,
                              QfControl *control, GError **error);

QfGrid *qf_equations_unpack (const guint8 *vector, QfSize size);
