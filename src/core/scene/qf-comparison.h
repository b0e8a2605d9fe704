#pragma once

#include "qf-grid.h"
#include "qf-types.h"

#define QF_STEP_NONE (-1)

/* How much is said of a problem that has no answer. */
typedef enum
{
  QF_DETAIL_PROOF,   /* the advice, and the proof */
  QF_DETAIL_ADVICE,  /* what to check, and the cells that would mend it */
  QF_DETAIL_NOTHING, /* it is still being entered */
} QfDetail;

/* What a person has asked to see. It owns nothing, unless it is a copy. */
struct _QfComparison
{
  const QfProblem *problem;
  const QfSolution *solution;

  const QfAnswer *answer;   /* of any kind and size; it may be made from the solution */
  const char *answer_name;  /* NULL for one of Quadflip's own */
  const QfVerdict *verdict; /* on the answer; NULL for one of Quadflip's own */

  /* Another answer to lay it over, with cells of the problem's size, or NULL for the ideal. */
  const QfAnswer *reference;
  const char *reference_name;

  int step; /* how many steps have been taken, or QF_STEP_NONE */
  QfDetail detail;
  gboolean problem_is_new;  /* so if it is blank, it has yet to be drawn */
  gboolean hides_marks;     /* show a painting without its marks */
  gboolean shows_plan;      /* outline the squares that a painting cuts and fills */
  gboolean answer_is_draft; /* it is being drawn, so that it breaks rules is no news */

  /* With these moves in the first row, the steps are those of the puzzle's method, and not of the
   * answer. It is one row as wide as the problem, or NULL. */
  const QfGrid *first_row;
};

QfComparison *qf_comparison_copy (const QfComparison *self);
void qf_comparison_free (QfComparison *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfComparison, qf_comparison_free)
