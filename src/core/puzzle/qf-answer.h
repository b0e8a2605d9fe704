#pragma once

#include "qf-grid.h"
#include "qf-types.h"

typedef enum
{
  QF_ANSWER_CELLS,
  QF_ANSWER_IMPOSSIBLE,
  QF_ANSWER_MALFORMED,
} QfAnswerKind;

/* What someone claims the answer is, right or wrong. Once shared, it never changes. */
struct _QfAnswer
{
  QfAnswerKind kind;

  /* For QF_ANSWER_CELLS: the painting, or as values the flips of each cell, modulo the states. */
  QfGrid *cells;

  /* The number before a painting. A drawn answer has none, and is not judged on it. */
  gboolean states_cost;
  gint64 stated_cost;

  /* A Fliptile cell counts flips. These are the cells flipped all the way round (or NULL), and
   * the flips in them that cancel. */
  QfGrid *repeated;
  gint64 wasted_flips;

  /* Why it is malformed, or a remark on how a readable one is spelled, or NULL. */
  char *remark;
};

QfAnswer *qf_answer_new (QfAnswerKind kind);
QfAnswer *qf_answer_new_for_cells (const QfGrid *cells);
QfAnswer *qf_answer_new_for_solution (const QfSolution *solution);
QfAnswer *qf_answer_ref (const QfAnswer *self);
void qf_answer_unref (QfAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfAnswer, qf_answer_unref)
