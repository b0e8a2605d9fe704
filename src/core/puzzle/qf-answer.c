#include "qf-answer.h"

#include "qf-solution.h"

QfAnswer *
qf_answer_new (QfAnswerKind kind)
{
  QfAnswer *self = g_atomic_rc_box_new0 (QfAnswer);

  self->kind = kind;
  return self;
}

QfAnswer *
qf_answer_new_for_cells (const QfGrid *cells)
{
  QfAnswer *self = qf_answer_new (QF_ANSWER_CELLS);

  self->cells = qf_grid_ref (cells);
  return self;
}

QfAnswer *
qf_answer_new_for_solution (const QfSolution *solution)
{
  QfAnswer *self;

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return qf_answer_new (QF_ANSWER_IMPOSSIBLE);

  self = qf_answer_new_for_cells (solution->cells);
  self->states_cost = TRUE;
  self->stated_cost = solution->cost;
  return self;
}

QfAnswer *
qf_answer_ref (const QfAnswer *self)
{
  return g_atomic_rc_box_acquire ((QfAnswer *) self);
}

static void
answer_clear (gpointer data)
{
  QfAnswer *self = data;

  qf_grid_unref (self->cells);
  qf_grid_unref (self->repeated);
  g_free (self->remark);
}

void
qf_answer_unref (QfAnswer *self)
{
  g_atomic_rc_box_release_full (self, answer_clear);
}
