/* A round pairs each word of its depth, the second word, with each word of another class that is
 * deep enough to be the first. The pair gives the indexes of the member's other two words, which
 * have to be deep as well. They hardly ever are, and two tables show that without weighing them. */

#include "qf-rounds.h"

#include <math.h>
#include <pthread.h>

#define SECONDS_PER_PAIR 1e-9
/* For the few pairs that pass the sieves and are weighed. */
#define SECONDS_PER_PAIR_AND_PLACE 0.1e-12
/* As measured on random boards, for each square root of the number of members. */
#define PAIRS_PER_ROOT 0.5

/* A thread takes a tile of this many first words by as many second ones. */
#define TILE_SIDE 1024
#define FIRSTS_PER_POLL 8

/* For each value of the low bits of an index, one more than the depth of the deepest listed word
 * that has them, or 0. It stops at G_MAXUINT8. */
typedef struct
{
  guint8 *depths;
  guint32 mask;
} Sieve;

struct _QfRounds
{
  const QfClasses *classes;
  const QfPairing *pairings;
  QfShortlist *const *lists;
  Sieve sieves[QF_N_CLASSES];
  gint64 horizon; /* of all the lists together: a member weighs this less its four depths */

  pthread_mutex_t lock; /* guards the rest */
  double work_done;
};

/* Some words of two lists, by their numbers. */
typedef struct
{
  const QfPairing *pairing;
  gsize start[2], end[2];
} Tile;

typedef struct
{
  QfRounds *rounds;
  const QfSearchContext *context;
  gint64 depth;
  GArray *tiles;

  /* Under the lock. */
  guint next_tile;
  guint n_finished;
} Round;

/* The second words of a tile. */
typedef struct
{
  gsize length;
  QfAddress shares[TILE_SIDE];
  guint32 slots[2][TILE_SIDE]; /* what they add to the slot in the two other classes' sieves */
  guint16 passed[TILE_SIDE];   /* those that the latest sift let through */
} Seconds;

static Sieve
sieve_make (const QfShortlist *list)
{
  const gsize n_words = qf_shortlist_count (list, 0);
  const QfWord *words = qf_shortlist_get_words (list);
  const gint64 horizon = qf_shortlist_get_horizon (list);
  const gsize n_slots = (gsize) 1 << g_bit_storage (n_words);
  Sieve self = { g_new0 (guint8, n_slots), n_slots - 1 };

  for (gsize i = n_words; i-- > 0;)
    self.depths[words[i].index & self.mask] =
        MIN (horizon - (gint64) words[i].weight + 1, G_MAXUINT8);
  return self;
}

QfRounds *
qf_rounds_new (const QfClasses *classes, const QfPairing pairings[QF_N_PAIRINGS],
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
static Tile
find_pairs (const QfRounds *self, const QfPairing *pairing, gint64 depth, gint64 weight)
{
  const int *classes = pairing->classes;
  /* Of two words that are equally deep, that of the lower class is the first. */
  gint64 first_depth = MAX (depth + (classes[0] > classes[1]), self->horizon - weight - 3 * depth);

  return (Tile){
    .pairing = pairing,
    .start = { 0, qf_shortlist_count (self->lists[classes[1]], depth + 1) },
    .end = { qf_shortlist_count (self->lists[classes[0]], first_depth),
             qf_shortlist_count (self->lists[classes[1]], depth) },
  };
}

static double
estimate_pair (const QfClasses *classes)
{
  return SECONDS_PER_PAIR + SECONDS_PER_PAIR_AND_PLACE * (double) classes->of[0].words.length;
}

static double
estimate_tile (const QfRounds *self, const Tile *tile)
{
  return estimate_pair (self->classes) * tile->pairing->n_blanks *
         (double) (tile->end[0] - tile->start[0]) * (double) (tile->end[1] - tile->start[1]);
}

double
qf_rounds_estimate (const QfRounds *self, gint64 depth, gint64 weight)
{
  double work = 0;

  for (int i = 0; i < QF_N_PAIRINGS; i++)
    {
      Tile all = find_pairs (self, &self->pairings[i], depth, weight);

      work += estimate_tile (self, &all);
    }
  return work;
}

double
qf_rounds_guess (const QfClasses *classes)
{
  return estimate_pair (classes) * PAIRS_PER_ROOT * exp2 (classes->dimension / 2.0);
}

static void
prepare_seconds (const QfRounds *self, const Tile *tile, Seconds *seconds)
{
  const int *classes = tile->pairing->classes;
  const QfWord *words = qf_shortlist_get_words (self->lists[classes[1]]) + tile->start[1];

  seconds->length = tile->end[1] - tile->start[1];
  for (gsize i = 0; i < seconds->length; i++)
    {
      seconds->shares[i] = qf_pairing_get_share (tile->pairing, 1, words[i].index);
      for (int j = 0; j < 2; j++)
        seconds->slots[j][i] =
            seconds->shares[i].index[classes[2 + j]] & self->sieves[classes[2 + j]].mask;
    }
}

/* Lists the second words with which the other two may have depths that add up to @needed. The time
 * goes here, and a branch would often be guessed wrongly. */
static gsize
sift (const Round *round, const int classes[QF_N_CLASSES], const QfAddress *first, Seconds *seconds,
      gint64 needed)
{
  const Sieve third = round->rounds->sieves[classes[2]], fourth = round->rounds->sieves[classes[3]];
  const guint32 third_slot = first->index[classes[2]] & third.mask;
  const guint32 fourth_slot = first->index[classes[3]] & fourth.mask;
  /* The fourth word is no deeper than the second, or the member is another round's. */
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
measure_depth (const QfRounds *self, int number, const QfAddress *member)
{
  return qf_shortlist_get_horizon (self->lists[number]) -
         qf_class_weigh (&self->classes->of[number], member->index[number]);
}

/* Tries first word number @n of @tile with all its second words, while the record is at @limit. */
static void
try_first (const Round *round, const Tile *tile, gsize n, Seconds *seconds, gint64 limit)
{
  const QfRounds *self = round->rounds;
  const int *classes = tile->pairing->classes;
  const QfWord *second_words = qf_shortlist_get_words (self->lists[classes[1]]) + tile->start[1];
  const guint64 index = qf_shortlist_get_words (self->lists[classes[0]])[n].index;
  const QfAddress share = qf_pairing_get_share (tile->pairing, 0, index);
  const gint64 most =
      self->horizon - qf_shortlist_get_depth (self->lists[classes[0]], n) - round->depth;
  const guint16 *passed = seconds->passed;

  for (int blank = 0; blank < tile->pairing->n_blanks; blank++)
    {
      QfAddress first = share;
      gsize n_passed;

      qf_address_add (&first, &tile->pairing->blanks[blank]);
      n_passed = sift (round, classes, &first, seconds, most - limit);
      for (gsize i = 0; i < n_passed; i++)
        {
          QfAddress member = first;
          gint64 weight;

          qf_address_add (&member, &seconds->shares[passed[i]]);
          if (member.index[classes[0]] != index ||
              member.index[classes[1]] != second_words[passed[i]].index)
            continue;

          weight = most - measure_depth (self, classes[2], &member);
          if (weight - round->depth > limit)
            continue;

          weight -= measure_depth (self, classes[3], &member);
          if (weight <= limit)
            {
              qf_record_offer (round->context->record, member.choice, weight);
              limit = weight;
            }
        }
    }
}

/* Returns FALSE if it was told to stop. */
static gboolean
try_tile (const Round *round, const Tile *tile, Seconds *seconds)
{
  gint64 limit = 0;

  prepare_seconds (round->rounds, tile, seconds);
  for (gsize n = tile->start[0]; n < tile->end[0]; n++)
    {
      if ((n - tile->start[0]) % FIRSTS_PER_POLL == 0)
        {
          if (qf_search_context_should_stop (round->context))
            return FALSE;
          limit = qf_record_get_weight (round->context->record);
        }
      try_first (round, tile, n, seconds, limit);
    }
  return TRUE;
}

/* Hands in the @finished tile, if any, and returns the next. */
static const Tile *
take_tile (Round *round, const Tile *finished)
{
  const Tile *next = NULL;

  pthread_mutex_lock (&round->rounds->lock);
  if (finished != NULL)
    {
      round->n_finished++;
      round->rounds->work_done += estimate_tile (round->rounds, finished);
    }
  if (round->next_tile < round->tiles->len)
    next = &g_array_index (round->tiles, Tile, round->next_tile++);
  pthread_mutex_unlock (&round->rounds->lock);
  return next;
}

static void
work (gpointer data)
{
  Round *round = data;
  g_autofree Seconds *seconds = g_new (Seconds, 1);
  const Tile *tile = take_tile (round, NULL);

  while (tile != NULL && try_tile (round, tile, seconds))
    tile = take_tile (round, tile);
}

static void
cut_into_tiles (const Tile *all, GArray *tiles)
{
  for (gsize first = all->start[0]; first < all->end[0]; first += TILE_SIDE)
    for (gsize second = all->start[1]; second < all->end[1]; second += TILE_SIDE)
      {
        Tile tile = {
          .pairing = all->pairing,
          .start = { first, second },
          .end = { MIN (first + TILE_SIDE, all->end[0]), MIN (second + TILE_SIDE, all->end[1]) },
        };

        g_array_append_val (tiles, tile);
      }
}

gboolean
qf_rounds_run (QfRounds *self, gint64 depth, const QfSearchContext *context)
{
  const gint64 weight = qf_record_get_weight (context->record);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  Round round = { self, context, depth, tiles };
  QfWorkerPoolJob job = { work, &round, qf_rounds_estimate (self, depth, weight),
                          sizeof (Seconds) };

  for (int i = 0; i < QF_N_PAIRINGS; i++)
    {
      Tile all = find_pairs (self, &self->pairings[i], depth, weight);

      cut_into_tiles (&all, tiles);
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
