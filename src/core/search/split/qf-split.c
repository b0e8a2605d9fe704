#include "qf-split.h"

#include <math.h>

#include "qf-rounds.h"

/* A shortlist holds 2^FIRST_SPARE_BITS times the square root of the number of words. A proof pairs
 * at most about a tenth of them, and the others make the sieves more selective. */
#define FIRST_SPARE_BITS 5
/* If the shortlists are too short for a proof, they are rebuilt 2^GROWTH_BITS times as large. */
#define GROWTH_BITS 3
#define MAX_ROOM_BITS 23

struct _QfSplit
{
  QfClassCodes *classes;
  QfPairing pairings[QF_N_PAIRINGS];

  int spare_bits;
  QfShortlist *lists[QF_N_CLASSES];
  QfRounds *rounds; /* NULL unless the rounds are running */
  gint64 depth;     /* the rounds that are deeper than this are done */
  gint64 bound;

  double work_of_old_lists;
  QfWorkEstimate pairing; /* excludes the work of the rounds that are running */
};

static int
count_room_bits (const QfSplit *self, int number)
{
  return (self->classes->of[number].words.dimension + 1) / 2 + self->spare_bits;
}

static void
begin_lists (QfSplit *self)
{
  for (int i = 0; i < QF_N_CLASSES; i++)
    self->lists[i] = qf_shortlist_new (&self->classes->of[i],
                                       (gsize) 1 << MIN (count_room_bits (self, i), MAX_ROOM_BITS));
  self->depth = G_MAXINT32;
  self->pairing.left = qf_rounds_guess (self->classes);
}

static gboolean
make_pairings (QfSplit *self)
{
  QfPairing *next = self->pairings;

  for (int first = 0; first < QF_N_CLASSES; first++)
    for (int second = 0; second < QF_N_CLASSES; second++)
      if (first != second && !qf_pairing_init (next++, self->classes, first, second))
        return FALSE;
  return TRUE;
}

QfSplit *
qf_split_new (const QfCoset *coset, const QfSplit *earlier)
{
  QfClassCodes *classes = qf_classes_new (coset);
  g_autoptr (QfSplit) self = NULL;

  if (classes == NULL)
    return NULL;

  if (earlier != NULL)
    {
      self = g_memdup2 (earlier, sizeof (QfSplit));
      self->classes = classes;
      for (int i = 0; i < QF_N_CLASSES && earlier->lists[i] != NULL; i++)
        self->lists[i] = qf_shortlist_copy (earlier->lists[i]);
      return g_steal_pointer (&self);
    }

  self = g_new0 (QfSplit, 1);
  self->classes = classes;
  self->spare_bits = FIRST_SPARE_BITS;
  if (!make_pairings (self))
    return NULL;

  begin_lists (self);
  return g_steal_pointer (&self);
}

static void
drop_lists (QfSplit *self)
{
  for (int i = 0; i < QF_N_CLASSES && self->lists[i] != NULL; i++)
    {
      self->work_of_old_lists += qf_shortlist_get_effort (self->lists[i]).done;
      g_clear_pointer (&self->lists[i], qf_shortlist_free);
    }
  self->pairing.left = INFINITY;
}

void
qf_split_free (QfSplit *self)
{
  drop_lists (self);
  qf_classes_free (self->classes);
  g_free (self);
}

static gboolean
finish_lists (QfSplit *self, const QfSearchContext *context)
{
  gint64 least_weights = 0;

  for (int i = 0; i < QF_N_CLASSES; i++)
    {
      QfShortlist *list = self->lists[i];

      if (!qf_shortlist_run (list, &self->classes->of[i], context))
        return FALSE;

      least_weights += qf_shortlist_get_horizon (list) - qf_shortlist_get_depth (list, 0);
      self->bound = MAX (self->bound, least_weights);
    }
  return TRUE;
}

/* The greatest depth of a listed word that is at most @depth, or -1. */
static gint64
find_depth (const QfSplit *self, gint64 depth)
{
  gint64 found = -1;

  for (int i = 0; i < QF_N_CLASSES; i++)
    found = MAX (found, qf_shortlist_get_depth (self->lists[i],
                                                qf_shortlist_count (self->lists[i], depth + 1)));
  return found;
}

/* A lower bound on the weight of a member that has at most one word deeper than @depth. */
static gint64
bound_at (const QfSplit *self, gint64 depth)
{
  gint64 bound = -find_depth (self, G_MAXINT32) - (QF_N_CLASSES - 1) * depth;

  for (int i = 0; i < QF_N_CLASSES; i++)
    bound += qf_shortlist_get_horizon (self->lists[i]);
  return bound;
}

/* The remaining pairs can be counted, but early in the search the best weight is still too high for
 * that count to be realistic. */
static double
estimate_rounds (const QfSplit *self, gint64 weight)
{
  double done = self->pairing.done + qf_rounds_get_work_done (self->rounds);
  double most = MAX (qf_rounds_guess (self->classes), 4 * done);
  double left = 0;

  for (gint64 depth = self->depth; depth >= 0 && bound_at (self, depth) <= weight && left < most;
       depth = find_depth (self, depth - 1))
    left += qf_rounds_estimate (self->rounds, depth, weight);
  return MIN (left, most);
}

typedef enum
{
  PROVEN,
  STOPPED,
  LISTS_TOO_SHORT,
  TOO_SLOW,
} SplitOutcome;

static SplitOutcome
run_rounds (QfSplit *self, const QfSearchContext *context, double rival_work)
{
  for (;; self->depth--)
    {
      gint64 weight = qf_best_set_get_weight (context->best_set);
      double work;

      self->depth = find_depth (self, self->depth);
      self->bound = MAX (self->bound, bound_at (self, self->depth));
      if (self->bound > weight)
        return PROVEN;
      if (self->depth < 0)
        return LISTS_TOO_SHORT;

      work = qf_rounds_estimate (self->rounds, self->depth, weight);
      if (qf_split_get_effort (self).done + work > rival_work)
        return TOO_SLOW;
      if (work >= QF_WORKER_POOL_MOMENT)
        self->pairing.left =
            qf_rounds_get_work_done (self->rounds) + estimate_rounds (self, weight);

      if (!qf_rounds_run (self->rounds, self->depth, context))
        return STOPPED;
      context->watch (context->watch_data);
    }
}

static SplitOutcome
try_lists (QfSplit *self, const QfSearchContext *context, double rival_work)
{
  SplitOutcome ending;
  double done;

  if (!finish_lists (self, context))
    return STOPPED;

  self->rounds = qf_rounds_new (self->classes, self->pairings, self->lists);
  ending = run_rounds (self, context, rival_work);
  done = qf_rounds_get_work_done (self->rounds);
  self->pairing = (QfWorkEstimate){ self->pairing.done + done, MAX (self->pairing.left - done, 0) };
  g_clear_pointer (&self->rounds, qf_rounds_free);
  return ending;
}

static gboolean
has_room_to_grow (const QfSplit *self)
{
  for (int i = 0; i < QF_N_CLASSES; i++)
    if (count_room_bits (self, i) < MAX_ROOM_BITS)
      return TRUE;
  return FALSE;
}

gboolean
qf_split_run (QfSplit *self, const QfSearchContext *context, double rival_work)
{
  while (self->lists[0] != NULL)
    {
      SplitOutcome ending = try_lists (self, context, rival_work);

      if (ending == STOPPED)
        return FALSE;

      drop_lists (self);
      if (ending == LISTS_TOO_SHORT && has_room_to_grow (self))
        {
          self->spare_bits += GROWTH_BITS;
          begin_lists (self);
        }
    }
  return self->bound > qf_best_set_get_weight (context->best_set);
}

gint64
qf_split_get_bound (const QfSplit *self)
{
  return self->bound;
}

QfWorkEstimate
qf_split_get_effort (const QfSplit *self)
{
  double running = self->rounds != NULL ? qf_rounds_get_work_done (self->rounds) : 0;
  QfWorkEstimate effort = { self->work_of_old_lists + self->pairing.done + running,
                            MAX (self->pairing.left - running, 0) };

  for (int i = 0; i < QF_N_CLASSES && self->lists[i] != NULL; i++)
    {
      QfWorkEstimate listing = qf_shortlist_get_effort (self->lists[i]);

      effort = (QfWorkEstimate){ effort.done + listing.done, effort.left + listing.left };
    }
  return effort;
}
