/* A word's depth is how much lighter it is than its shortlist's weight limit. The round for depth q
 * pairs each word of that depth (the “second” word) with each word of another class that is at
 * least as deep (the “first”). The pair determines the member's other two words, which must be deep
 * too. They almost never are, and two lookup tables show that without computing their weights. */

#include "qf-rounds.h"

#include <math.h>
#include <pthread.h>

#define SECONDS_PER_PAIR 1e-9
/* The cost of the few pairs that pass both sieves and have their weight computed. */
#define SECONDS_PER_PAIR_AND_PLACE 0.1e-12
/* The number of pairs tried, divided by the square root of the number of members. Measured on
 * random boards. */
#define PAIRS_PER_ROOT 0.5

/* A thread takes the pairs in square blocks with this many words on each side. */
#define BLOCK_SIDE 1024
#define FIRSTS_PER_POLL 8

/* A filter that rejects heavy words. For each value of the low bits of an index, it holds 1 plus
 * the greatest depth of a listed word with those bits, or 0. Values saturate at G_MAXUINT8. */
typedef struct
{
  guint8 *depths;
  guint32 mask;
} Sieve;

struct _QfRounds
{
  const QfClassCodes *classes;
  const QfPairing *pairings;
  QfShortlist *const *lists;
  Sieve sieves[QF_N_CLASSES];
  gint64 horizon; /* the sum of the four lists' weight limits; a member weighs this minus its four
                     depths */

  pthread_mutex_t lock; /* protects the fields below */
  double work_done;
};

/* A block of pairs: a range of words from each of two shortlists. */
typedef struct
{
  const QfPairing *pairing;
  gsize start[2], end[2];
} PairBlock;

typedef struct
{
  QfRounds *rounds;
  const QfSearchContext *context;
  gint64 depth;
  GArray *tiles;

  /* Protected by the lock. */
  guint next_block;
  guint n_finished;
} Round;

/* Precomputed data for the second word of each pair in a block. */
typedef struct
{
  gsize length;
  QfMemberIndex shares[BLOCK_SIDE];
  guint32 slots[2][BLOCK_SIDE]; /* each word's contribution to the sieve index of the two other
                                  classes */
  guint16 passed[BLOCK_SIDE];   /* the words that passed the latest call of sift() */
} SecondWords;

static Sieve
sieve_make (const QfShortlist *list)
{
  const gsize n_words = qf_shortlist_count (list, 0);
  const QfCodeword *words = qf_shortlist_get_words (list);
  const gint64 horizon = qf_shortlist_get_horizon (list);
  const gsize n_slots = (gsize) 1 << g_bit_storage (n_words);
  Sieve self = { g_new0 (guint8, n_slots), n_slots - 1 };

  for (gsize i = n_words; i-- > 0;)
    self.depths[words[i].index & self.mask] =
        MIN (horizon - (gint64) words[i].weight + 1, G_MAXUINT8);
  return self;
}

QfRounds *
qf_rounds_new (const QfClassCodes *classes, const QfPairing pairings[QF_N_PAIRINGS],
               QfShortlist *const lists[QF_N_CLASSES])
{
  QfRounds *self = g_new (QfRounds, 1);

  *self = (QfRounds){ classes, pairings, lists };
  for (int i = 0; i < QF_N_CLASSES; i++)
    {
      self->sieves[i] = sieve_make (lists[i]);
      self->horizon += qf_shortlist_get_horizon (lists[i]);
    }
  pthread_mutex_init (&self->lock, NULL);
  return self;
}

void
qf_rounds_free (QfRounds *self)
{
  for (int i = 0; i < QF_N_CLASSES; i++)
    g_free (self->sieves[i].depths);
  pthread_mutex_destroy (&self->lock);
  g_free (self);
}

/* All the pairs of two classes that a round has to try. */
static PairBlock
find_pairs (const QfRounds *self, const QfPairing *pairing, gint64 depth, gint64 weight)
{
  const int *classes = pairing->classes;
  /* If two words are equally deep, the one from the lower class counts as the first, so that no
   * pair is tried twice. */
  gint64 first_depth = MAX (depth + (classes[0] > classes[1]), self->horizon - weight - 3 * depth);

  return (PairBlock){
    .pairing = pairing,
    .start = { 0, qf_shortlist_count (self->lists[classes[1]], depth + 1) },
    .end = { qf_shortlist_count (self->lists[classes[0]], first_depth),
             qf_shortlist_count (self->lists[classes[1]], depth) },
  };
}

static double
estimate_pair (const QfClassCodes *classes)
{
  return SECONDS_PER_PAIR + SECONDS_PER_PAIR_AND_PLACE * (double) classes->of[0].words.length;
}

static double
estimate_block (const QfRounds *self, const PairBlock *block)
{
  return estimate_pair (self->classes) * block->pairing->n_blanks *
         (double) (block->end[0] - block->start[0]) * (double) (block->end[1] - block->start[1]);
}

double
qf_rounds_estimate (const QfRounds *self, gint64 depth, gint64 weight)
{
  double work = 0;

  for (int i = 0; i < QF_N_PAIRINGS; i++)
    {
      PairBlock all = find_pairs (self, &self->pairings[i], depth, weight);

      work += estimate_block (self, &all);
    }
  return work;
}

double
qf_rounds_guess (const QfClassCodes *classes)
{
  return estimate_pair (classes) * PAIRS_PER_ROOT * exp2 (classes->dimension / 2.0);
}

static void
prepare_seconds (const QfRounds *self, const PairBlock *block, SecondWords *seconds)
{
  const int *classes = block->pairing->classes;
  const QfCodeword *words = qf_shortlist_get_words (self->lists[classes[1]]) + block->start[1];

  seconds->length = block->end[1] - block->start[1];
  for (gsize i = 0; i < seconds->length; i++)
    {
      seconds->shares[i] = qf_pairing_get_share (block->pairing, 1, words[i].index);
      for (int j = 0; j < 2; j++)
        seconds->slots[j][i] =
            seconds->shares[i].index[classes[2 + j]] & self->sieves[classes[2 + j]].mask;
    }
}

/* Lists the second words for which the depths of the two remaining words may add up to @needed.
 * This is the hot loop, and it is branch-free because a branch would often be mispredicted. */
static gsize
sift (const Round *round, const int classes[QF_N_CLASSES], const QfMemberIndex *first,
      SecondWords *seconds, gint64 needed)
{
  const Sieve third = round->rounds->sieves[classes[2]], fourth = round->rounds->sieves[classes[3]];
  const guint32 third_slot = first->index[classes[2]] & third.mask;
  const guint32 fourth_slot = first->index[classes[3]] & fourth.mask;
  /* If the fourth word were deeper than the second, another round would cover the member. */
  const int least_third = CLAMP (needed - round->depth + 1, 0, G_MAXUINT8);
  const int least_sum = CLAMP (needed + 2, 0, G_MAXUINT8);
  const gsize length = seconds->length;
  guint16 *passed = seconds->passed;
  gsize n_left = 0, n_passed = 0;

#pragma GCC unroll 4
  for (gsize i = 0; i < length; i++)
    {
      passed[n_left] = i;
      n_left += third.depths[third_slot ^ seconds->slots[0][i]] >= least_third;
    }

  for (gsize k = 0; k < n_left; k++)
    {
      gsize i = passed[k];
      int sum = third.depths[third_slot ^ seconds->slots[0][i]] +
                fourth.depths[fourth_slot ^ seconds->slots[1][i]];

      passed[n_passed] = i;
      n_passed += sum >= least_sum;
    }
  return n_passed;
}

static gint64
measure_depth (const QfRounds *self, int number, const QfMemberIndex *member)
{
  return qf_shortlist_get_horizon (self->lists[number]) -
         qf_class_weigh (&self->classes->of[number], member->index[number]);
}

/* Pairs first word number @n of @block with all its second words. @limit is the best weight so
 * far. */
static void
try_first (const Round *round, const PairBlock *block, gsize n, SecondWords *seconds, gint64 limit)
{
  const QfRounds *self = round->rounds;
  const int *classes = block->pairing->classes;
  const QfCodeword *second_words =
      qf_shortlist_get_words (self->lists[classes[1]]) + block->start[1];
  const guint64 index = qf_shortlist_get_words (self->lists[classes[0]])[n].index;
  const QfMemberIndex share = qf_pairing_get_share (block->pairing, 0, index);
  const gint64 most =
      self->horizon - qf_shortlist_get_depth (self->lists[classes[0]], n) - round->depth;
  const guint16 *passed = seconds->passed;

  for (int blank = 0; blank < block->pairing->n_blanks; blank++)
    {
      QfMemberIndex first = share;
      gsize n_passed;

      qf_member_index_add (&first, &block->pairing->blanks[blank]);
      n_passed = sift (round, classes, &first, seconds, most - limit);
      for (gsize i = 0; i < n_passed; i++)
        {
          QfMemberIndex member = first;
          gint64 weight;

          qf_member_index_add (&member, &seconds->shares[passed[i]]);
          if (member.index[classes[0]] != index ||
              member.index[classes[1]] != second_words[passed[i]].index)
            continue;

          weight = most - measure_depth (self, classes[2], &member);
          if (weight - round->depth > limit)
            continue;

          weight -= measure_depth (self, classes[3], &member);
          if (weight <= limit)
            {
              qf_best_set_offer (round->context->best_set, member.choice, weight);
              limit = weight;
            }
        }
    }
}

/* Returns FALSE if the search was stopped. */
static gboolean
try_block (const Round *round, const PairBlock *block, SecondWords *seconds)
{
  gint64 limit = 0;

  prepare_seconds (round->rounds, block, seconds);
  for (gsize n = block->start[0]; n < block->end[0]; n++)
    {
      if ((n - block->start[0]) % FIRSTS_PER_POLL == 0)
        {
          if (qf_search_context_should_stop (round->context))
            return FALSE;
          limit = qf_best_set_get_weight (round->context->best_set);
        }
      try_first (round, block, n, seconds, limit);
    }
  return TRUE;
}

/* Marks the block @finished as done, unless it is NULL, and returns the next block. */
static const PairBlock *
take_block (Round *round, const PairBlock *finished)
{
  const PairBlock *next = NULL;

  pthread_mutex_lock (&round->rounds->lock);
  if (finished != NULL)
    {
      round->n_finished++;
      round->rounds->work_done += estimate_block (round->rounds, finished);
    }
  if (round->next_block < round->tiles->len)
    next = &g_array_index (round->tiles, PairBlock, round->next_block++);
  pthread_mutex_unlock (&round->rounds->lock);
  return next;
}

static void
work (gpointer data)
{
  Round *round = data;
  g_autofree SecondWords *seconds = g_new (SecondWords, 1);
  const PairBlock *block = take_block (round, NULL);

  while (block != NULL && try_block (round, block, seconds))
    block = take_block (round, block);
}

static void
cut_into_blocks (const PairBlock *all, GArray *tiles)
{
  for (gsize first = all->start[0]; first < all->end[0]; first += BLOCK_SIDE)
    for (gsize second = all->start[1]; second < all->end[1]; second += BLOCK_SIDE)
      {
        PairBlock block = {
          .pairing = all->pairing,
          .start = { first, second },
          .end = { MIN (first + BLOCK_SIDE, all->end[0]), MIN (second + BLOCK_SIDE, all->end[1]) },
        };

        g_array_append_val (tiles, block);
      }
}

gboolean
qf_rounds_run (QfRounds *self, gint64 depth, const QfSearchContext *context)
{
  const gint64 weight = qf_best_set_get_weight (context->best_set);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (PairBlock));
  Round round = { self, context, depth, tiles };
  QfWorkerPoolJob job = { work, &round, qf_rounds_estimate (self, depth, weight),
                          sizeof (SecondWords) };

  for (int i = 0; i < QF_N_PAIRINGS; i++)
    {
      PairBlock all = find_pairs (self, &self->pairings[i], depth, weight);

      cut_into_blocks (&all, tiles);
    }
  qf_worker_pool_run (&job, context->control, context->watch, context->watch_data);
  return round.n_finished == tiles->len;
}

double
qf_rounds_get_work_done (QfRounds *self)
{
  double done;

  pthread_mutex_lock (&self->lock);
  done = self->work_done;
  pthread_mutex_unlock (&self->lock);
  return done;
}
