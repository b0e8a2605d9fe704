#pragma once

#include "qf-grid.h"
#include "qf-types.h"

typedef enum
{
  QF_ANSWER_CELLS,
  QF_ANSWER_IMPOSSIBLE,
  QF_ANSWER_MALFORMED,
} QfAnswerKind;

/* A proposed answer to a problem, which may be right or wrong. It is immutable once shared. */
struct _QfAnswer
{
  QfAnswerKind kind;

  /* For QF_ANSWER_CELLS: the painting, or the number of flips of each cell modulo the number of
   * states. */
  QfGrid *cells;

  /* The cost that a SLIKAR output states on its first line. A drawn answer states no cost, so this
   * check is skipped for it. */
  gboolean states_cost;
  gint64 stated_cost;

  /* Fliptile only: the cells flipped at least as often as there are states (or NULL), and the
   * number of flips that cancel out as a result. */
  QfGrid *repeated;
  gint64 wasted_flips;

  /* Why the answer is malformed, or a note on the formatting of a readable answer, or NULL. */
  char *remark;
};

QfAnswer *qf_answer_new (QfAnswerKind kind);
QfAnswer *qf_answer_new_for_cells (const QfGrid *cells);
QfAnswer *qf_answer_new_for_solution (const QfSolution *solution);
QfAnswer *qf_answer_ref (const QfAnswer *self);
void qf_answer_unref (QfAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfAnswer, qf_answer_unref)
