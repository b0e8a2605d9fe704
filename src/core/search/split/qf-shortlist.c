/* Sweeps all words of a class, and lowers the weight limit (“horizon”) as the list fills. */

#include "qf-shortlist.h"

#include <math.h>
#include <pthread.h>

#include "qf-sweep.h"
#include "qf-tasks.h"
#include "qf-terms.h"
#include "qf-walsh.h"

#define SECONDS_PER_WORD_AND_TERM 12e-15

#define WORDS_PER_DELIVERY 256
#define FIRST_SHARE_OF_ROOM (1.0 / 32)

struct _QfShortlist
{
  QfTasks tasks;
  gsize room;

  pthread_mutex_t lock; /* protects the fields below until the list is complete */
  gboolean complete;
  gint64 horizon;
  GArray *words;  /* while incomplete: unsorted, and some may be over the weight limit */
  GArray *counts; /* gsize: the number of words of each weight; cumulative once complete */
  gsize n_within; /* the number of words within the weight limit */
};

typedef struct
{
  QfShortlist *list;
  const QfSearchContext *context;
  const QfWalsh *walsh;
} Run;

/* The words that one thread has found and not yet added to the list. */
typedef struct
{
  QfShortlist *list;
  gint64 horizon;
  guint n_words;
  QfCodeword words[WORDS_PER_DELIVERY];
} WordBuffer;

static gsize *
count_of (const QfShortlist *self, gint64 weight)
{
  return &g_array_index (self->counts, gsize, weight);
}

/* On a large board the terms of the weight sum dominate the time, since every block adds all of
 * them. */
static double
estimate (const QfCoset *words)
{
  g_autoptr (GArray) terms = qf_terms_collect (words, NULL);

  return qf_sweep_estimate (words) +
         ldexp (SECONDS_PER_WORD_AND_TERM * terms->len, words->dimension);
}

QfShortlist *
qf_shortlist_new (const QfClassCode *klass, gsize room)
{
  QfShortlist *self = g_new0 (QfShortlist, 1);

  qf_tasks_init (&self->tasks, klass->words.dimension, estimate (&klass->words));
  self->room = room;
  pthread_mutex_init (&self->lock, NULL);
  self->horizon = klass->words.length;
  self->words = g_array_new (FALSE, FALSE, sizeof (QfCodeword));
  self->counts = g_array_new (FALSE, TRUE, sizeof (gsize));
  g_array_set_size (self->counts, self->horizon + 1);
  return self;
}

QfShortlist *
qf_shortlist_copy (const QfShortlist *self)
{
  QfShortlist *copy = g_memdup2 (self, sizeof (QfShortlist));

  pthread_mutex_init (&copy->lock, NULL);
  copy->words = g_array_copy (self->words);
  copy->counts = g_array_copy (self->counts);
  return copy;
}

void
qf_shortlist_free (QfShortlist *self)
{
  pthread_mutex_destroy (&self->lock);
  g_array_unref (self->words);
  g_array_unref (self->counts);
  g_free (self);
}

static void
drop_heavy_words (QfShortlist *self)
{
  QfCodeword *words = &g_array_index (self->words, QfCodeword, 0);
  guint n_kept = 0;

  for (guint i = 0; i < self->words->len; i++)
    {
      words[n_kept] = words[i];
      n_kept += (gint64) words[i].weight <= self->horizon;
    }
  g_array_set_size (self->words, n_kept);
}

/* The list's capacity grows in proportion to the sweep's progress. The weight limit then soon falls
 * to about its final value, and few words are added only to be dropped. */
static gsize
get_room_so_far (const QfShortlist *self)
{
  double share = qf_tasks_get_share_taken (&self->tasks);

  return (gsize) (MAX (share, FIRST_SHARE_OF_ROOM) * (double) self->room);
}

static void
deliver (WordBuffer *finds)
{
  QfShortlist *self = finds->list;

  pthread_mutex_lock (&self->lock);
  g_array_append_vals (self->words, finds->words, finds->n_words);
  for (guint i = 0; i < finds->n_words; i++)
    {
      ++*count_of (self, finds->words[i].weight);
      self->n_within += (gint64) finds->words[i].weight <= self->horizon;
    }

  while (self->n_within > get_room_so_far (self))
    self->n_within -= *count_of (self, self->horizon--);
  if (self->words->len > self->room + self->room / 2)
    drop_heavy_words (self);

  finds->horizon = self->horizon;
  finds->n_words = 0;
  pthread_mutex_unlock (&self->lock);
}

static gint64
note_find (guint64 index, gint64 weight, gpointer user_data)
{
  WordBuffer *finds = user_data;

  finds->words[finds->n_words++] = (QfCodeword){ index, weight };
  if (finds->n_words == WORDS_PER_DELIVERY)
    deliver (finds);
  return finds->horizon;
}

static void
work (gpointer data)
{
  const Run *run = data;
  const guint64 n_blocks = qf_walsh_count_blocks (run->walsh) / run->list->tasks.count;
  gpointer scratch = qf_walsh_new_scratch (run->walsh);
  WordBuffer finds = { run->list };
  guint64 task;

  deliver (&finds); /* fetches the current weight limit */
  while (qf_tasks_take (&run->list->tasks, run->context, &task))
    for (guint64 block = task * n_blocks; block < (task + 1) * n_blocks; block++)
      qf_walsh_scan (run->walsh, scratch, block, finds.horizon, note_find, &finds);
  deliver (&finds);
  g_aligned_free (scratch);
}

/* A counting sort. */
static void
sort_words (QfShortlist *self)
{
  g_autoptr (GArray) unsorted = g_steal_pointer (&self->words);
  gsize start = 0;

  for (gint64 weight = 0; weight <= self->horizon; weight++)
    {
      gsize count = *count_of (self, weight);

      *count_of (self, weight) = start;
      start += count;
    }

  self->words = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (QfCodeword)), self->n_within);
  for (guint i = 0; i < unsorted->len; i++)
    {
      QfCodeword word = g_array_index (unsorted, QfCodeword, i);

      if ((gint64) word.weight <= self->horizon)
        g_array_index (self->words, QfCodeword, (*count_of (self, word.weight))++) = word;
    }
}

gboolean
qf_shortlist_run (QfShortlist *self, const QfClassCode *klass, const QfSearchContext *context)
{
  g_autoptr (QfWalsh) walsh =
      self->complete ? NULL : qf_walsh_new (&klass->words, context->control);
  Run run = { self, context, walsh };
  QfWorkerPoolJob job = { work, &run, self->tasks.work, QF_WALSH_MAX_SCRATCH_BYTES };

  if (walsh == NULL)
    return self->complete;

  qf_worker_pool_run (&job, context->control, context->watch, context->watch_data);
  self->complete = qf_tasks_are_all_taken (&self->tasks);
  if (self->complete)
    sort_words (self);
  return self->complete;
}

QfWorkEstimate
qf_shortlist_get_effort (QfShortlist *self)
{
  return qf_tasks_get_effort (&self->tasks);
}

gint64
qf_shortlist_get_horizon (const QfShortlist *self)
{
  return self->horizon;
}

const QfCodeword *
qf_shortlist_get_words (const QfShortlist *self)
{
  return (const QfCodeword *) self->words->data;
}

gsize
qf_shortlist_count (const QfShortlist *self, gint64 depth)
{
  return depth > self->horizon ? 0 : *count_of (self, self->horizon - MAX (depth, 0));
}

gint64
qf_shortlist_get_depth (const QfShortlist *self, gsize n)
{
  if (n >= self->words->len)
    return -1;
  return self->horizon - (gint64) g_array_index (self->words, QfCodeword, n).weight;
}
