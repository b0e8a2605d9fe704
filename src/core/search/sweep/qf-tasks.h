#pragma once

#include <stdatomic.h>

#include "qf-search-context.h"

/* All the indexes of a coset, cut into runs that threads take in turn. A thread always finishes the
 * task that it has taken, so this is all that must be kept in order to go on later. */
typedef struct
{
  double work; /* of them all */
  guint64 count;
  _Atomic guint64 n_asked_for;
} QfTasks;

void qf_tasks_init (QfTasks *self, int dimension, double work);

/* Returns FALSE if there are no more, or if @context says to stop. */
gboolean qf_tasks_take (QfTasks *self, const QfSearchContext *context, guint64 *task);

/* From 0 to 1. */
double qf_tasks_get_share_taken (const QfTasks *self);
gboolean qf_tasks_are_all_taken (const QfTasks *self);
QfEffort qf_tasks_get_effort (const QfTasks *self);
