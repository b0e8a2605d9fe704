#pragma once

#include <stdatomic.h>

#include "qf-search-context.h"

/* A work queue: the member indexes of a coset, cut into ranges that threads take in turn. A thread
 * always finishes its range, so this struct is all the state that is needed to resume. */
typedef struct
{
  double work; /* the estimated work of all tasks */
  guint64 count;
  _Atomic guint64 n_asked_for;
} QfTasks;

void qf_tasks_init (QfTasks *self, int dimension, double work);

/* Returns FALSE if there are no more, or if @context says to stop. */
gboolean qf_tasks_take (QfTasks *self, const QfSearchContext *context, guint64 *task);

/* The fraction of the tasks that have been taken, from 0 to 1. */
double qf_tasks_get_share_taken (const QfTasks *self);
gboolean qf_tasks_are_all_taken (const QfTasks *self);
QfWorkEstimate qf_tasks_get_effort (const QfTasks *self);
