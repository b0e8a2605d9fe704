#pragma once

#include "qf-grid.h"
#include "qf-types.h"

/* Within a puzzle, the first that applies wins. */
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

/* What is right or wrong with an answer, and where. Once shared, it never changes. */
struct _QfVerdict
{
  QfVerdictKind kind;
  char *summary;  /* a few words for a list: "20 pixels differ, 4 too many" */
  char *sentence; /* the whole reason, on one line */
  QfGrid *cells;  /* the cells that show it, or NULL */
  QfRect square;  /* the square that shows it, or an empty one */

  /* Both are optional: the choice in that square that is to blame, and what is left of the
   * sentence to say beside it and the summary. */
  QfExplanation *blame;
  char *gist;
};

/* Takes @summary and @sentence. */
QfVerdict *qf_verdict_new (QfVerdictKind kind, char *summary, char *sentence);
QfVerdict *qf_verdict_ref (const QfVerdict *self);
void qf_verdict_unref (QfVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfVerdict, qf_verdict_unref)

/* Judges @answer against @solution, which is Quadflip's own. An answer of another size than the
 * problem is malformed. Returns NULL only when cancelled. */
QfVerdict *qf_judge (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
                     QfControl *control, GError **error);

/* Returns @self with @cells as its answer, if @self is unproven and @cells solve @problem at least
 * as well. Otherwise returns another reference to @self. @cells may be NULL or invalid. The status
 * and the lower bound stay those of @self, so only the solver can prove an answer. */
QfSolution *qf_solution_improve (const QfSolution *self, const QfProblem *problem,
                                 const QfGrid *cells);
