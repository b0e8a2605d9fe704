#pragma once

#include "qf-grid.h"
#include "qf-types.h"

#define QF_STEP_NONE (-1)

/* How much a scene says about a problem that has no solution. */
typedef enum
{
  QF_DETAIL_PROOF,   /* the advice, and the proof */
  QF_DETAIL_ADVICE,  /* what to check, and the cells that would make it solvable */
  QF_DETAIL_NOTHING, /* no details, since the user is still entering the board */
} QfProofDetail;

/* The input of qf_annotate(): an answer, and how to show it. The pointers are borrowed, except in a
 * copy. */
struct _QfComparison
{
  const QfProblem *problem;
  const QfSolution *solution;

  const QfAnswer *answer;   /* of any kind and size; it may be made from the solution */
  const char *answer_name;  /* NULL for an answer from the solver */
  const QfVerdict *verdict; /* the answer's verdict; NULL for an answer from the solver */

  /* The answer to compare with, or NULL to compare with the ideal. Its cells have the problem's
   * size. */
  const QfAnswer *reference;
  const char *reference_name;

  int step; /* how many steps have been taken, or QF_STEP_NONE */
  QfProofDetail detail;
  gboolean problem_is_new;  /* the problem has no file; if blank, it has not been drawn yet */
  gboolean hides_marks;     /* show a painting without its marks */
  gboolean shows_plan;      /* outline the squares that a painting cuts and fills */
  gboolean answer_is_draft; /* the answer is being drawn, so broken rules are not marked */

  /* If not NULL, the steps show the puzzle's method, starting with these flips in the first row. It
   * is one row as wide as the problem. */
  const QfGrid *first_row;
};

QfComparison *qf_comparison_copy (const QfComparison *self);
void qf_comparison_free (QfComparison *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfComparison, qf_comparison_free)
