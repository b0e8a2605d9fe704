#include "qf-solution.h"

QfSolution *
qf_solution_new (QfSolutionStatus status)
{
  QfSolution *self = g_atomic_rc_box_new0 (QfSolution);

  self->status = status;
  return self;
}

QfSolution *
qf_solution_ref (const QfSolution *self)
{
  return g_atomic_rc_box_acquire ((QfSolution *) self);
}

static void
solution_clear (gpointer data)
{
  QfSolution *self = data;

  qf_grid_unref (self->cells);
  qf_grid_unref (self->proof);
  if (self->detail != NULL)
    self->free_detail (self->detail);
}

void
qf_solution_unref (QfSolution *self)
{
  g_atomic_rc_box_release_full (self, solution_clear);
}
