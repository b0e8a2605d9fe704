#pragma once

#include "qf-painting.h"
#include "qf-puzzle.h"

/* The functions of SLIKAR's QfPuzzle table, which qf-puzzle-table.h describes. */

/* Returns the quadtree of the ideal picture, which is stored in every solution. */
static inline const QfQuadtree *
qf_slikar_get_tree (const QfSolution *solution)
{
  return solution->detail;
}

extern const QfGenerator qf_slikar_generators[];
extern const QfStandardTest qf_slikar_standard_tests[];

gboolean qf_slikar_count_best (const QfProblem *problem, const QfSolution *solution,
                               QfControl *control, QfCount *count);
QfGrid *qf_slikar_nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index,
                            QfControl *control, GError **error);
QfVerdict *qf_slikar_judge (const QfProblem *problem, const QfSolution *solution,
                            const QfAnswer *answer, QfControl *control, GError **error);
QfScene *qf_slikar_annotate (const QfComparison *comparison, QfControl *control, GError **error);
QfExplanation *qf_slikar_explain_step (const QfComparison *comparison, QfCell cell,
                                       QfControl *control, GError **error);

/* Lists the cost of @cut of @painting against the picture of @ideal, and of every other choice in
 * that square. */
QfExplanation *qf_slikar_explain_cut (const QfSquareCut *cut, const QfGrid *painting,
                                      const QfQuadtree *ideal);

/* Returns the number of steps, one for each level of the quadtree; 0 if the answer is not a valid
 * painting. */
int qf_slikar_count_steps (const QfComparison *comparison);
