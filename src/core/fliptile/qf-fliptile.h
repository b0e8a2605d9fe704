#pragma once

#include "qf-puzzle.h"

/* The functions of Fliptile's QfPuzzle table, which qf-fliptile.c assembles, and their shared
 * helpers. */

extern const QfGenerator qf_fliptile_generators[];
extern const QfStandardTest qf_fliptile_standard_tests[];

QfGrid *qf_fliptile_scramble (const QfProblem *problem, double density, GRand *rand);
QfVerdict *qf_fliptile_judge (const QfProblem *problem, const QfSolution *solution,
                              const QfAnswer *answer, QfControl *control, GError **error);
QfScene *qf_fliptile_annotate (const QfComparison *comparison, QfControl *control, GError **error);
/* Sets the overlay of @scene for an impossible board. Fails only when cancelled. */
gboolean qf_fliptile_show_impossible (QfScene *scene, const QfComparison *comparison,
                                      QfControl *control, GError **error);
gboolean qf_fliptile_has_method (const QfProblem *problem);
QfScene *qf_fliptile_show_method (const QfComparison *comparison);

char *qf_fliptile_headline (const QfSolution *solution);
char *qf_fliptile_describe_status (const QfSolution *solution);
char *qf_fliptile_describe_goal (const QfProblem *problem);
char *qf_fliptile_describe_rules (const QfProblem *problem);
char *qf_fliptile_describe_progress (const QfProblem *position, guint moves);
char *qf_fliptile_describe_par (const QfProblem *position, guint moves, const QfSolution *par);

/* Returns the remedies of an impossible board. A remedy is a tile whose change alone makes the
 * board solvable. Each cell's value is the amount to add to that tile's state. */
QfGrid *qf_fliptile_dup_remedies (const QfProblem *problem, const QfSolution *solution,
                                  QfControl *control, GError **error);

/* Returns the board after each cell of @flips has been flipped as many times as its value. */
QfGrid *qf_fliptile_play (const QfProblem *problem, const QfGrid *flips);
/* The tiles of @board that differ from the goal. */
QfGrid *qf_fliptile_find_wrong (const QfProblem *problem, const QfGrid *board);
/* Marks the tiles in @wrong, which differ from the goal, on @diagram. */
void qf_fliptile_mark_wrong (QfDiagram *diagram, const QfGrid *wrong);
/* TRUE if the board has two states, white and black, and the goal is all white. */
gboolean qf_fliptile_wants_white (const QfProblem *problem);
gboolean qf_fliptile_is_solved (const QfProblem *problem, const QfGrid *board);

/* Finds the cell that breaks a tie: the first, in reading order, where two answers differ. The
 * answer that flips it less sorts first. Returns FALSE if the answers are equal. */
gboolean qf_fliptile_find_tie_break (const QfGrid *a, const QfGrid *b, QfCell *cell);
/* The total number of flips in an answer, including those that cancel each other. */
gint64 qf_fliptile_count_flips (const QfAnswer *answer);
