#include "qf-sweep.h"

#include <math.h>
#include <pthread.h>

#include "qf-tasks.h"
#include "qf-terms.h"
#include "qf-walsh.h"

#define SECONDS_PER_MEMBER 0.15e-9
#define SECONDS_PER_PLACE 10e-9

/* The lightest members are counted for each region, a range of tasks, so that finding the nth of
 * them repeats only one region. */
#define MAX_REGION_BITS 10

typedef struct
{
  gint64 weight;
  guint64 count;
} BestCount;

struct _QfSweep
{
  QfTasks tasks;
  guint64 n_regions;

  pthread_mutex_t lock; /* protects the fields below */
  BestCount *regions;
};

typedef struct
{
  QfSweep *sweep;
  const QfSearchContext *context;
  const QfWalsh *walsh;
} Run;

typedef struct
{
  BestCount best;
  guint64 first_index;
} BestMembers;

double
qf_sweep_estimate (const QfCoset *coset)
{
  if (coset->dimension > QF_TERMS_MAX_DIMENSION)
    return INFINITY;
  return ldexp (SECONDS_PER_MEMBER, coset->dimension) + SECONDS_PER_PLACE * coset->length;
}

QfSweep *
qf_sweep_new (const QfCoset *coset)
{
  QfSweep *self = g_new0 (QfSweep, 1);

  qf_tasks_init (&self->tasks, coset->dimension, qf_sweep_estimate (coset));
  self->n_regions = MIN (self->tasks.count, 1 << MAX_REGION_BITS);
  pthread_mutex_init (&self->lock, NULL);
  self->regions = g_new (BestCount, self->n_regions);
  for (guint64 i = 0; i < self->n_regions; i++)
    self->regions[i] = (BestCount){ .weight = G_MAXINT64 };
  return self;
}

QfSweep *
qf_sweep_copy (const QfSweep *self)
{
  QfSweep *copy = g_memdup2 (self, sizeof (QfSweep));

  pthread_mutex_init (&copy->lock, NULL);
  copy->regions = g_memdup2 (self->regions, self->n_regions * sizeof (BestCount));
  return copy;
}

void
qf_sweep_free (QfSweep *self)
{
  pthread_mutex_destroy (&self->lock);
  g_free (self->regions);
  g_free (self);
}

static void
best_count_add (BestCount *self, BestCount other)
{
  if (other.weight < self->weight)
    *self = other;
  else if (other.weight == self->weight)
    self->count += other.count;
}

static gint64
note_find (guint64 index, gint64 weight, gpointer user_data)
{
  BestMembers *finds = user_data;

  if (weight < finds->best.weight || finds->best.count == 0)
    finds->first_index = index;
  best_count_add (&finds->best, (BestCount){ weight, 1 });
  return weight;
}

static void
do_task (const Run *run, gpointer scratch, guint64 task)
{
  QfSweep *self = run->sweep;
  guint64 n_blocks = qf_walsh_count_blocks (run->walsh) / self->tasks.count;
  BestMembers finds = { .best.weight = qf_best_set_get_weight (run->context->best_set) };
  guint64 choice;

  for (guint64 block = task * n_blocks; block < (task + 1) * n_blocks; block++)
    qf_walsh_scan (run->walsh, scratch, block, finds.best.weight, note_find, &finds);
  if (finds.best.count == 0)
    return;

  choice = qf_index_to_choice (finds.first_index, run->context->coset->dimension);
  qf_best_set_offer (run->context->best_set, &choice, finds.best.weight);

  pthread_mutex_lock (&self->lock);
  best_count_add (&self->regions[task / (self->tasks.count / self->n_regions)], finds.best);
  pthread_mutex_unlock (&self->lock);
}

static void
work (gpointer data)
{
  const Run *run = data;
  gpointer scratch = qf_walsh_new_scratch (run->walsh);
  guint64 task;

  while (qf_tasks_take (&run->sweep->tasks, run->context, &task))
    do_task (run, scratch, task);
  g_aligned_free (scratch);
}

gboolean
qf_sweep_run (QfSweep *self, const QfSearchContext *context)
{
  /* A very short sweep always finishes, even past the time limit. */
  const QfSearchContext untimed = { context->coset, context->best_set };
  Run run = { self, self->tasks.work < QF_WORKER_POOL_MOMENT ? &untimed : context };
  g_autoptr (QfWalsh) walsh = qf_walsh_new (context->coset, run.context->control);
  QfWorkerPoolJob job = { work, &run, self->tasks.work, QF_WALSH_MAX_SCRATCH_BYTES };

  run.walsh = walsh;
  if (walsh != NULL)
    qf_worker_pool_run (&job, context->control, context->watch, context->watch_data);
  return qf_tasks_are_all_taken (&self->tasks);
}

QfWorkEstimate
qf_sweep_get_effort (QfSweep *self)
{
  return qf_tasks_get_effort (&self->tasks);
}

static guint64
count_in_region (const QfSweep *self, guint64 region, gint64 weight)
{
  return self->regions[region].weight == weight ? self->regions[region].count : 0;
}

guint64
qf_sweep_count (const QfSweep *self, gint64 weight)
{
  guint64 count = 0;

  for (guint64 region = 0; region < self->n_regions; region++)
    count += count_in_region (self, region, weight);
  return count;
}

typedef struct
{
  guint64 n_to_go; /* the lightest members still to visit, including the wanted one */
  guint64 index;
} NthMemberSearch;

static gint64
count_down (guint64 index, gint64 weight, gpointer user_data)
{
  NthMemberSearch *countdown = user_data;

  if (countdown->n_to_go > 0)
    *countdown = (NthMemberSearch){ countdown->n_to_go - 1, index };
  return weight;
}

guint64 *
qf_sweep_dup_nth_choice (const QfSweep *self, const QfCoset *coset, gint64 weight, guint64 n,
                         QfControl *control, GError **error)
{
  /* This only looks up a known member, so it ignores the time limit and Stop, but not
   * cancelling. */
  g_autoptr (QfControl) untimed = qf_control_new (NULL, qf_control_get_cancellable (control));
  g_autoptr (QfWalsh) walsh = qf_walsh_new (coset, untimed);
  NthMemberSearch countdown = { .n_to_go = n + 1 };
  guint64 region = 0, block, choice;
  gpointer scratch;

  g_assert (n < qf_sweep_count (self, weight));

  if (qf_control_set_error_if_cancelled (untimed, error))
    return NULL;

  while (countdown.n_to_go > count_in_region (self, region, weight))
    countdown.n_to_go -= count_in_region (self, region++, weight);

  scratch = qf_walsh_new_scratch (walsh);
  block = region * (qf_walsh_count_blocks (walsh) / self->n_regions);
  while (countdown.n_to_go > 0 && !qf_control_set_error_if_cancelled (untimed, error))
    qf_walsh_scan (walsh, scratch, block++, weight, count_down, &countdown);
  g_aligned_free (scratch);

  choice = qf_index_to_choice (countdown.index, coset->dimension);
  return countdown.n_to_go == 0 ? g_memdup2 (&choice, sizeof choice) : NULL;
}
