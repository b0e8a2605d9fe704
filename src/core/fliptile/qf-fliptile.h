#pragma once

#include "qf-puzzle.h"

/* The parts of Fliptile's table, which qf-fliptile.c puts together, and what they share. */

extern const QfKind qf_fliptile_kinds[];
extern const QfRecipe qf_fliptile_recipes[];

QfGrid *qf_fliptile_scramble (const QfProblem *problem, double density, GRand *rand);
QfVerdict *qf_fliptile_judge (const QfProblem *problem, const QfSolution *solution,
                              const QfAnswer *answer, QfControl *control, GError **error);
QfScene *qf_fliptile_annotate (const QfComparison *comparison, QfControl *control, GError **error);
/* Gives @scene its overlay. Fails only when cancelled. */
gboolean qf_fliptile_show_impossible (QfScene *scene, const QfComparison *comparison,
                                      QfControl *control, GError **error);
gboolean qf_fliptile_has_method (const QfProblem *problem);
QfScene *qf_fliptile_show_method (const QfComparison *comparison);

char *qf_fliptile_headline (const QfSolution *solution);
char *qf_fliptile_assurance (const QfSolution *solution);
char *qf_fliptile_describe_goal (const QfProblem *problem);
char *qf_fliptile_describe_rules (const QfProblem *problem);
char *qf_fliptile_describe_progress (const QfProblem *position, guint moves);
char *qf_fliptile_describe_par (const QfProblem *position, guint moves, const QfSolution *par);

/* The tiles of an impossible board of which any one, changed alone, would make it solvable. Its
 * value is what to add to its state. */
QfGrid *qf_fliptile_dup_remedies (const QfProblem *problem, const QfSolution *solution,
                                  QfControl *control, GError **error);

/* The board once every cell of @flips has been flipped as often as its value says. */
QfGrid *qf_fliptile_play (const QfProblem *problem, const QfGrid *flips);
/* The tiles of @board that differ from the goal. */
QfGrid *qf_fliptile_find_wrong (const QfProblem *problem, const QfGrid *board);
/* Marks @wrong, some such tiles, on @diagram. */
void qf_fliptile_mark_wrong (QfDiagram *diagram, const QfGrid *wrong);
/* TRUE if its tiles are just white and black, and the goal is white. */
gboolean qf_fliptile_wants_white (const QfProblem *problem);
gboolean qf_fliptile_is_solved (const QfProblem *problem, const QfGrid *board);

/* The first cell, row by row, where two answers differ; the one that flips it less sorts first.
 * Returns FALSE if they are the same. */
gboolean qf_fliptile_find_decider (const QfGrid *a, const QfGrid *b, QfCell *cell);
/* Every flip that an answer of cells makes, with those that cancel. */
gint64 qf_fliptile_count_flips (const QfAnswer *answer);
