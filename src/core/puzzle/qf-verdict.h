#pragma once

#include "qf-grid.h"
#include "qf-types.h"

/* The outcomes of judging an answer. If several apply, the first in this list is reported. */
typedef enum
{
  QF_VERDICT_MALFORMED,
  QF_VERDICT_UNPAINTABLE,
  QF_VERDICT_WRONG_NUMBER,
  QF_VERDICT_WRONGLY_IMPOSSIBLE,
  QF_VERDICT_MISSED_IMPOSSIBLE,
  QF_VERDICT_LEAVES_TILES,
  QF_VERDICT_NOT_BEST,
  QF_VERDICT_NOT_FIRST,
  QF_VERDICT_UNPROVEN,
  QF_VERDICT_RIGHT,
} QfVerdictKind;

/* The result of judging an answer: what is right or wrong, and where. It is immutable once
 * shared. */
struct _QfVerdict
{
  QfVerdictKind kind;
  char *summary;  /* a few words for a list: "20 pixels differ, 4 too many" */
  char *sentence; /* the whole reason, on one line */
  QfGrid *cells;  /* the cells to highlight, or NULL */
  QfRect square;  /* the square to outline, or an empty rectangle */

  /* Both are optional: the wrong choice made in @square, and a short form of @sentence to show next
   * to that choice. */
  QfExplanation *wrong_choice;
  char *short_sentence;
};

/* Takes ownership of @summary and @sentence. */
QfVerdict *qf_verdict_new (QfVerdictKind kind, char *summary, char *sentence);
QfVerdict *qf_verdict_ref (const QfVerdict *self);
void qf_verdict_unref (QfVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfVerdict, qf_verdict_unref)

/* Judges @answer against the solver's @solution. An answer of another size than the problem is
 * malformed. Returns NULL only when cancelled. */
QfVerdict *qf_judge (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
                     QfControl *control, GError **error);

/* Returns @self with @cells as its answer, if @self is unproven and @cells solve @problem at least
 * as well. Otherwise returns another reference to @self. @cells may be NULL or invalid. The status
 * and the lower bound do not change, so only the solver can prove that an answer is best. */
QfSolution *qf_solution_improve (const QfSolution *self, const QfProblem *problem,
                                 const QfGrid *cells);
