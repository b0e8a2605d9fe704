/* A tile's signature has one bit for each invariant, set if the invariant contains that tile. A
 * board's signature is the sum of its wrong tiles' signatures, and the board is solvable exactly
 * when that sum is zero. So the repair is the shortest sum of tile signatures that equals the
 * board's signature. A breadth-first search lists the sums of 1, 2, 3… signatures. It stops at half
 * the length of the repair, when two listed sums add up to the board's signature. */

#include "qf-repair.h"

#include <glib/gi18n.h>

#include "qf-error.h"
#include "qf-fliptile-solver.h"
#include "qf-fliptile.h"
#include "qf-system-cache.h"

typedef struct
{
  guint32 signature;
  guint32 tile; /* the first tile with this signature, in reading order */
} Step;

typedef struct
{
  GArray *steps;  /* of Step: one for each distinct non-zero tile signature */
  guint32 target; /* the board's signature */

  /* Both arrays are indexed by sum. “lengths” is the sum's number of steps plus 1, or 0 if the sum
   * is not listed yet. “last_steps” is the index of the sum's last step. */
  guint8 *lengths;
  guint32 *last_steps;
  guint32 *queue; /* the listed sums, shortest first */
  guint n_queued;
} Search;

static void
search_clear (Search *self)
{
  g_clear_pointer (&self->steps, g_array_unref);
  g_free (self->lengths);
  g_free (self->last_steps);
  g_free (self->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* Prepares to search over the first @n_bits invariants of @system. */
static void
search_init (Search *self, const QfSystem *system, int n_bits, const guint64 *wrong)
{
  gsize n_words = qf_bits_words (system->n_cells);
  gsize n_sums = (gsize) 1 << n_bits;
  g_autofree QfMatrix *invariants = qf_matrix_new (n_bits, system->n_cells);
  g_autofree guint64 *seen = qf_bits_new (n_sums);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  self->lengths = g_new0 (guint8, n_sums);
  self->last_steps = g_new (guint32, n_sums);
  self->queue = g_new (guint32, n_sums);
  self->queue[self->n_queued++] = 0;
  self->lengths[0] = 1;

  for (int i = 0; i < n_bits; i++)
    {
      system->add_invariant (system, i, qf_matrix_row (invariants, i));
      self->target |= (guint32) qf_bits_dot (qf_matrix_row (invariants, i), wrong, n_words) << i;
    }

  for (gsize word = 0; word < n_words; word++)
    {
      guint64 signatures[64] = { 0 };

      for (int i = 0; i < n_bits; i++)
        signatures[i] = qf_matrix_row (invariants, i)[word];
      qf_bits_transpose (signatures);
      for (int i = 0; i < 64; i++)
        if (signatures[i] != 0 && !qf_bits_get (seen, signatures[i]))
          {
            Step step = { signatures[i], word * 64 + i };

            qf_bits_toggle (seen, step.signature);
            g_array_append_val (self->steps, step);
          }
    }
}

/* Lists the sums that are one step longer than @sum. */
static void
extend_sum (Search *self, guint32 sum)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      guint32 next = sum ^ g_array_index (self->steps, Step, i).signature;

      if (self->lengths[next] == 0)
        {
          self->lengths[next] = self->lengths[sum] + 1;
          self->last_steps[next] = i;
          self->queue[self->n_queued++] = next;
        }
    }
}

/* Finds the listed sum, at queue index @start or later, that needs the fewest further steps to
 * reach the target. Returns FALSE if no such sum is known to reach the target. */
static gboolean
find_half (const Search *self, guint start, guint32 *half)
{
  int least = G_MAXINT;

  for (guint i = start; i < self->n_queued; i++)
    {
      int rest = self->lengths[self->queue[i] ^ self->target];

      if (rest != 0 && rest < least)
        {
          least = rest;
          *half = self->queue[i];
        }
    }
  return least != G_MAXINT;
}

static void
add_tiles_of_sum (const Search *self, guint32 sum, guint64 *changes)
{
  while (sum != 0)
    {
      Step step = g_array_index (self->steps, Step, self->last_steps[sum]);

      qf_bits_toggle (changes, step.tile);
      sum ^= step.signature;
    }
}

/* The invariants are independent, so some sum always reaches the target. */
static gboolean
search_run (Search *self, guint64 *changes, QfControl *control, GError **error)
{
  guint32 half = 0;

  for (guint start = 0; !find_half (self, start, &half);)
    for (guint end = self->n_queued; start < end; start++)
      {
        if (qf_control_set_error_if_cancelled (control, error))
          return FALSE;
        extend_sum (self, self->queue[start]);
      }

  add_tiles_of_sum (self, half, changes);
  add_tiles_of_sum (self, half ^ self->target, changes);
  return TRUE;
}

/* Repairs the first invariants with the fewest tiles, and the remaining invariants with one tile
 * each. The first count is a lower bound, so the repair is minimal if the remaining invariants add
 * no tiles. */
static gboolean
repair_by_search (QfRepair *self, const QfProblem *problem, const QfSystem *system,
                  QfControl *control, GError **error)
{
  gsize n_words = qf_bits_words (system->n_cells);
  g_autoptr (QfGrid) wrong_tiles = qf_fliptile_find_wrong (problem, problem->cells);
  g_autofree guint64 *wrong = qf_bits_new (system->n_cells);
  g_autofree guint64 *changes = qf_bits_new (system->n_cells);
  g_auto (Search) search = { 0 };
  gint64 lower_bound;

  qf_system_pack (wrong_tiles, wrong);
  search_init (&search, system, MIN (system->n_invariants, QF_REPAIR_MAX_EXACT_INVARIANTS), wrong);
  if (!search_run (&search, changes, control, error))
    return FALSE;

  lower_bound = qf_bits_count (changes, n_words);
  qf_bits_add (wrong, changes, n_words);
  system->add_repair (system, wrong, changes);
  self->tiles = qf_system_unpack (changes, problem->size);
  self->is_fewest = qf_bits_count (changes, n_words) == lower_bound;
  return TRUE;
}

/* Looks for a one-tile repair, which works for any number of invariants. If there is none, a
 * two-tile repair is minimal. */
static gboolean
try_single_tile (QfRepair *self, const QfProblem *problem, QfControl *control, GError **error)
{
  g_autoptr (QfGrid) singles = qf_fliptile_find_remedies (problem, control, error);
  QfCell cell = { 0, -1 };

  if (singles == NULL)
    return FALSE;

  if (qf_grid_find_next (singles, &cell))
    {
      qf_grid_unref (self->tiles);
      self->tiles = qf_grid_new (problem->size);
      qf_grid_set (self->tiles, cell, TRUE);
    }
  self->is_fewest = qf_grid_count (self->tiles) <= 2;
  return TRUE;
}

QfRepair *
qf_repair_find (const QfProblem *problem, QfControl *control, GError **error)
{
  g_autoptr (QfSystem) system = NULL;
  g_autoptr (QfRepair) self = g_new0 (QfRepair, 1);

  g_return_val_if_fail (problem->puzzle == &qf_fliptile, NULL);

  if (problem->states.count > 2)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("Only a board with two states can be made solvable, and this one has %d"),
                   problem->states.count);
      return NULL;
    }

  system = qf_system_obtain (problem, control, error);
  if (system == NULL || !repair_by_search (self, problem, system, control, error) ||
      (!self->is_fewest && !try_single_tile (self, problem, control, error)))
    return NULL;
  return g_steal_pointer (&self);
}

void
qf_repair_free (QfRepair *self)
{
  qf_grid_unref (self->tiles);
  g_free (self);
}

QfProblem *
qf_repair_apply (const QfRepair *self, const QfProblem *problem)
{
  g_autoptr (QfGrid) cells = qf_grid_combine (problem->cells, QF_GRID_XOR, self->tiles);

  return qf_problem_with_cells (problem, cells);
}

char *
qf_repair_describe (const QfRepair *self)
{
  int count = (int) qf_grid_count (self->tiles);

  if (count == 0)
    return g_strdup (_ ("The board is already solvable"));
  if (self->is_fewest)
    return g_strdup_printf (ngettext ("Changed %'d tile to make the board solvable",
                                      "Changed %'d tiles, the fewest that make the board solvable",
                                      count),
                            count);
  return g_strdup_printf (
      ngettext ("Changed %'d tile to make the board solvable; this may not be the fewest",
                "Changed %'d tiles to make the board solvable; this may not be the fewest", count),
      count);
}

QfProblem *
qf_make_solvable (const QfProblem *problem, char **report, QfControl *control, GError **error)
{
  g_autoptr (QfRepair) repair = qf_repair_find (problem, control, error);

  if (repair == NULL)
    return NULL;

  *report = qf_repair_describe (repair);
  return qf_repair_apply (repair, problem);
}
