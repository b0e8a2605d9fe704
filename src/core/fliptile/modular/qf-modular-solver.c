/* The independent parts are searched round-robin, so that each has a good answer whenever the
 * search stops. */

#include "qf-modular-solver.h"

#include <math.h>
#include <string.h>

#include "qf-equations.h"
#include "qf-local-search.h"
#include "qf-reach.h"
#include "qf-residues.h"

/* The work in one part's time slice, which takes a few milliseconds. */
#define WORK_PER_TURN (32 << 20)
/* A branch search that finishes this fraction in each turn will end soon, so it gets no local
 * search. */
#define PROMISING_FRACTION_PER_TURN 1e-4

/* The search state, which is kept in QfSolution.detail. */
typedef struct
{
  guint8 *origin;
  GPtrArray *parts;
  QfBranchSearch *branch_searches; /* one for each part */
  int n_turns;
  double seconds;
} Search;

static void
search_free (gpointer data)
{
  Search *self = data;

  for (guint i = 0; self->parts != NULL && i < self->parts->len; i++)
    qf_branch_search_clear (&self->branch_searches[i]);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_free (self->branch_searches);
  g_free (self->origin);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

/* The returned search has no parts if the board is impossible. */
static Search *
search_new (const QfProblem *problem, QfControl *control, GError **error)
{
  const QfSolution *resume = qf_control_get_limits (control)->resume;
  const Search *earlier = resume != NULL ? resume->detail : NULL;
  g_autoptr (Search) self = g_new0 (Search, 1);

  if (!qf_equations_solve (problem, &self->origin, &self->parts, control, error))
    return NULL;
  if (self->parts == NULL)
    return g_steal_pointer (&self);

  self->n_turns = earlier != NULL ? earlier->n_turns : 0;
  self->seconds = earlier != NULL ? earlier->seconds : 0;
  self->branch_searches = g_new0 (QfBranchSearch, self->parts->len);
  for (guint i = 0; i < self->parts->len; i++)
    qf_branch_search_init (&self->branch_searches[i], self->parts->pdata[i],
                           earlier != NULL ? &earlier->branch_searches[i] : NULL);
  return g_steal_pointer (&self);
}

static void
place_member (guint8 *presses, const QfModularPart *part, const guint8 *member)
{
  for (int i = 0; i < part->length; i++)
    presses[part->cells[i]] = member[i];
}

static guint8 *
dup_best (const Search *self, QfSize size)
{
  guint8 *presses = g_memdup2 (self->origin, (gsize) size.rows * size.columns);

  for (guint i = 0; i < self->parts->len; i++)
    place_member (presses, self->parts->pdata[i], self->branch_searches[i].best);
  return presses;
}

/* Returns the progress of the least advanced part. */
static double
get_fraction (const Search *self)
{
  double least = 1;

  for (guint i = 0; i < self->parts->len; i++)
    if (!self->branch_searches[i].done)
      least = fmin (
          least, qf_branch_search_get_fraction (&self->branch_searches[i], self->parts->pdata[i]));
  return least;
}

static double
estimate_seconds_left (const Search *self)
{
  double fraction = get_fraction (self);

  return fraction > 0 ? self->seconds * (1 - fraction) / fraction : INFINITY;
}

static gint64
count_least_presses (const QfProblem *problem)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal_near (&problem->rules, problem->cells);
  g_autoptr (QfGrid) wrong = qf_tiles_compare (problem->cells, goal);

  return qf_reach_count_least_flips (&problem->rules, problem->size, qf_grid_count (wrong));
}

static QfSolution *
solution_new (const Search *self, const QfProblem *problem)
{
  g_autofree guint8 *presses = dup_best (self, problem->size);
  QfSolution *solution = qf_solution_new (QF_STATUS_OPTIMAL);

  solution->cells = qf_equations_unpack (presses, problem->size);
  solution->lower_bound = solution->cost = qf_grid_sum (solution->cells);
  for (guint i = 0; i < self->parts->len; i++)
    if (!self->branch_searches[i].done)
      {
        solution->status = QF_STATUS_UNPROVEN;
        solution->lower_bound -= self->branch_searches[i].weight;
      }

  if (solution->status == QF_STATUS_UNPROVEN)
    {
      solution->lower_bound = MAX (solution->lower_bound, count_least_presses (problem));
      solution->seconds_to_prove = estimate_seconds_left (self);
    }
  return solution;
}

/* Searches one part for a short time. Returns TRUE if its search is not finished. */
static gboolean
take_turn (Search *self, guint index, QfLocalSearch **local_search)
{
  const QfModularPart *part = self->parts->pdata[index];
  QfBranchSearch *branch_search = &self->branch_searches[index];

  if (!branch_search->done)
    qf_branch_search_advance (branch_search, part, WORK_PER_TURN, 0);
  if (branch_search->done)
    return FALSE;

  if (self->n_turns == 0 || qf_branch_search_get_fraction (branch_search, part) <
                                self->n_turns * PROMISING_FRACTION_PER_TURN)
    {
      if (*local_search == NULL)
        *local_search = qf_local_search_new (part, self->n_turns);
      qf_local_search_advance (*local_search, branch_search, WORK_PER_TURN);
    }
  return TRUE;
}

static void
post_state (const Search *self, const QfProblem *problem, QfControl *control, gint64 *posted_cost)
{
  double seconds_left = estimate_seconds_left (self);
  gint64 cost = 0;

  qf_control_post_progress (control, get_fraction (self), isinf (seconds_left) ? -1 : seconds_left);
  for (guint i = 0; i < self->parts->len; i++)
    cost += self->branch_searches[i].weight;
  if (cost < *posted_cost)
    {
      g_autoptr (QfSolution) best = solution_new (self, problem);

      qf_control_post_best (control, best);
      *posted_cost = cost;
    }
}

static void
run (Search *self, const QfProblem *problem, QfControl *control)
{
  guint n_parts = self->parts->len;
  g_autofree QfLocalSearch **local_searchs = g_new0 (QfLocalSearch *, n_parts);
  g_autoptr (GTimer) timer = g_timer_new ();
  double seconds_before = self->seconds;
  gint64 posted_cost = G_MAXINT64;
  gboolean more = TRUE;

  /* The first round always runs, even if the search is stopped at once. It finishes every small
   * part. */
  for (gboolean first = TRUE; more && (first || !qf_control_should_stop (control)); first = FALSE)
    {
      more = FALSE;
      for (guint i = 0; i < n_parts && !qf_control_set_error_if_cancelled (control, NULL); i++)
        more |= take_turn (self, i, &local_searchs[i]);

      self->n_turns++;
      self->seconds = seconds_before + g_timer_elapsed (timer, NULL);
      if (more)
        post_state (self, problem, control, &posted_cost);
    }

  for (guint i = 0; i < n_parts; i++)
    g_clear_pointer (&local_searchs[i], qf_local_search_free);
}

/* Makes the solution of an impossible board. Its “detail” is the grid of one-tile remedies. */
static QfSolution *
refute (const QfProblem *problem, QfControl *control, GError **error)
{
  g_autoptr (QfSolution) solution = qf_solution_new (QF_STATUS_IMPOSSIBLE);
  QfGrid *remedies;

  if (!qf_equations_refute (problem, &solution->proof, &remedies, control, error))
    return NULL;

  solution->detail = remedies;
  solution->free_detail = (GDestroyNotify) qf_grid_unref;
  return g_steal_pointer (&solution);
}

QfSolution *
qf_modular_solve (const QfProblem *problem, QfControl *control, GError **error)
{
  g_autoptr (Search) search = search_new (problem, control, error);
  QfSolution *solution;

  if (search == NULL)
    return NULL;
  if (search->parts == NULL)
    return refute (problem, control, error);

  run (search, problem, control);
  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;

  solution = solution_new (search, problem);
  solution->detail = g_steal_pointer (&search);
  solution->free_detail = search_free;
  return solution;
}

gboolean
qf_modular_count_best (const QfSolution *solution, QfCount *count)
{
  const Search *search = solution->status == QF_STATUS_OPTIMAL ? solution->detail : NULL;

  *count = qf_count_exact (search != NULL);
  for (guint i = 0; search != NULL && i < search->parts->len; i++)
    *count = qf_count_multiply (*count, qf_count_exact (search->branch_searches[i].count));
  return solution->status != QF_STATUS_UNPROVEN;
}

QfGrid *
qf_modular_nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index,
                     QfControl *control, GError **error)
{
  const Search *search = solution->detail;
  g_autofree guint8 *presses = NULL;

  if (index == 0)
    return qf_grid_ref (solution->cells);

  /* @index has a digit for each part, and the last part's digit is the least significant. */
  presses = dup_best (search, problem->size);
  for (int i = (int) search->parts->len - 1; i >= 0 && index > 0; i--)
    {
      const QfModularPart *part = search->parts->pdata[i];
      const QfBranchSearch *proven = &search->branch_searches[i];
      g_auto (QfBranchSearch) branch_search = { 0 };

      qf_branch_search_init (&branch_search, part, NULL);
      qf_branch_search_offer (&branch_search, part, proven->best);
      while (!branch_search.done)
        {
          if (qf_control_set_error_if_cancelled (control, error))
            return NULL;
          qf_branch_search_advance (&branch_search, part, WORK_PER_TURN, index % proven->count + 1);
        }
      place_member (presses, part, branch_search.best);
      index /= proven->count;
    }
  return qf_equations_unpack (presses, problem->size);
}

const QfGrid *
qf_modular_get_remedies (const QfSolution *solution)
{
  return solution->detail;
}
