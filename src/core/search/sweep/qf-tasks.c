#include "qf-tasks.h"

#define TASK_BITS 19

void
qf_tasks_init (QfTasks *self, int dimension, double work)
{
  self->work = work;
  self->count = (guint64) 1 << MAX (dimension - TASK_BITS, 0);
  self->n_asked_for = 0;
}

gboolean
qf_tasks_take (QfTasks *self, const QfSearchContext *context, guint64 *task)
{
  if (qf_search_context_should_stop (context))
    return FALSE;

  *task = self->n_asked_for++;
  return *task < self->count;
}

double
qf_tasks_get_share_taken (const QfTasks *self)
{
  double share = (double) self->n_asked_for / (double) self->count;

  return MIN (share, 1);
}

gboolean
qf_tasks_are_all_taken (const QfTasks *self)
{
  return self->n_asked_for >= self->count;
}

QfWorkEstimate
qf_tasks_get_effort (const QfTasks *self)
{
  double done = self->work * qf_tasks_get_share_taken (self);

  return (QfWorkEstimate){ done, self->work - done };
}
