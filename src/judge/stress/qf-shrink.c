#include "qf-shrink.h"

#include "qf-stress-inputs.h"
#include "qf-test-loop.h"
#include "qf-transform.h"

#define N_CORNERS 4
#define TRIES_PER_SIZE (N_CORNERS + 2)
/* Non-square sizes with more cells than this are tried only once, since there are many and they are
 * slow to run. */
#define MOST_CELLS_TRIED_FULLY 64

/* The budget for shrinking the cells counts runs, not time, so that a seed always gives the same
 * result. A run costs 1, or more on a large grid or if it times out. */
#define BUDGET 2000
#define CONTEST_MAX_COST 60
#define CELLS_PER_COST 16384
#define HANG_COST (BUDGET / 4)

/* Timeouts are not repeatable anyway, so shrinking an input that times out also has a deadline. */
#define TIMEOUTS_ALLOWED 8
#define LEAST_SECONDS_ALLOWED 10

typedef struct
{
  QfProgram program;
  QfControl *control;
  QfStressInputs *inputs;
  QfAttempt *best;
  int budget;
  gint64 deadline;

  /* The current candidates start at index @first, and each clears @chunk black cells. */
  guint first;
  guint chunk;
  QfProblem *(*make) (guint index, gconstpointer shrinker);
} Shrinker;

typedef QfProblem *(*MakeFunc) (guint index, gconstpointer shrinker);

static int
count_cells (const QfProblem *problem)
{
  return problem->size.rows * problem->size.columns;
}

static QfProblem *
make_in_time (guint index, gpointer data)
{
  const Shrinker *self = data;

  return g_get_monotonic_time () < self->deadline ? self->make (index, self) : NULL;
}

/* Keeps the first candidate that fails in the same way. Sets @index to that candidate's index, or
 * to @length if there is none. */
static gboolean
try_candidates (Shrinker *self, MakeFunc make, guint length, guint *index)
{
  QfTestLoop loop = {
    &self->program, length, make_in_time, .data = self, .stops_at_failure = TRUE, .like = self->best
  };

  self->make = make;
  if (!qf_test_loop_run (&loop, qf_control_get_cancellable (self->control), NULL))
    self->budget = 0;
  *index = loop.n_before_failure;
  if (loop.failure == NULL)
    return FALSE;

  qf_attempt_unref (self->best);
  self->best = loop.failure;
  return TRUE;
}

static QfProblem *
make_tiny (guint index, gconstpointer data)
{
  const Shrinker *self = data;

  return qf_stress_inputs_dup_tiny (self->inputs, index);
}

static QfProblem *
cut_corner (const QfProblem *problem, QfSize size, guint corner)
{
  QfSize spare = { problem->size.rows - size.rows, problem->size.columns - size.columns };
  gboolean bottom = corner / 2 != 0, right = corner % 2 != 0;
  g_autoptr (QfGrid) cells = NULL;

  if (spare.rows < (bottom ? 1 : 0) || spare.columns < (right ? 1 : 0))
    return NULL;
  cells =
      qf_grid_extract (problem->cells, (QfRect){ bottom ? spare.rows : 0, right ? spare.columns : 0,
                                                 size.rows, size.columns });
  return qf_problem_new (problem->puzzle, cells, NULL, NULL);
}

/* Makes a smaller input. A cropped board may not fail as the whole one did, so newly generated
 * inputs are tried too. */
static QfProblem *
make_smaller (guint index, gconstpointer data)
{
  const Shrinker *self = data;
  guint size_index = index / TRIES_PER_SIZE, choice = index % TRIES_PER_SIZE;
  QfSize size = qf_stress_inputs_get_size (self->inputs, size_index);

  if (choice > 0 && size.rows != size.columns && size.rows * size.columns > MOST_CELLS_TRIED_FULLY)
    return NULL;
  if (choice >= N_CORNERS)
    return qf_stress_inputs_generate (self->inputs, size_index, G_MAXUINT - index);
  return cut_corner (self->best->problem, size, choice);
}

static QfProblem *
make_square (guint index, gconstpointer data)
{
  const Shrinker *self = data;
  QfSize size = qf_stress_inputs_get_size (self->inputs, index);

  return size.rows == size.columns ? cut_corner (self->best->problem, size, 0) : NULL;
}

static void
shrink_size (Shrinker *self)
{
  guint length = qf_stress_inputs_count_tiny_below (self->inputs, self->best->problem->size);
  guint index;

  if (try_candidates (self, make_tiny, length, &index))
    return;
  /* A run near the time limit takes seconds, so try the few square sizes before all others. */
  if (self->best->fault == QF_FAULT_HANG)
    try_candidates (self, make_square,
                    qf_stress_inputs_count_sizes_below (self->inputs, self->best->problem->size),
                    &index);
  do
    length = qf_stress_inputs_count_sizes_below (self->inputs, self->best->problem->size) *
             TRIES_PER_SIZE;
  while (self->budget > 0 && try_candidates (self, make_smaller, length, &index));
}

static QfProblem *
make_whiter (guint index, gconstpointer data)
{
  const Shrinker *self = data;
  const QfProblem *problem = self->best->problem;
  g_autoptr (QfGrid) cells = qf_grid_copy (problem->cells);
  guint start = (self->first + index) * self->chunk;
  QfCell cell = { 0, -1 };

  for (guint i = 0; i < start + self->chunk && qf_grid_find_next (problem->cells, &cell); i++)
    if (i >= start)
      qf_grid_set (cells, cell, FALSE);
  return qf_problem_with_cells (problem, cells);
}

/* Clearing one tile often makes a board unsolvable, so also try flips, which keep it solvable. */
static QfProblem *
make_moved (guint index, gconstpointer data)
{
  const Shrinker *self = data;
  const QfProblem *problem = self->best->problem;
  int place = (int) (self->first + index), columns = problem->size.columns;
  g_autoptr (QfGrid) turned =
      problem->puzzle->move (problem, (QfCell){ place / columns, place % columns });
  g_autoptr (QfGrid) cells = qf_grid_combine (problem->cells, QF_GRID_XOR, turned);

  if (qf_grid_count (cells) >= qf_grid_count (problem->cells))
    return NULL;
  return qf_problem_with_cells (problem, cells);
}

static int
estimate_cost (const QfProblem *problem)
{
  int side = problem->puzzle->contest_max_side, n_cells = count_cells (problem);
  double share = MIN ((double) n_cells / side / side, 1);

  return 1 + MAX (n_cells / CELLS_PER_COST, (int) (CONTEST_MAX_COST * share * share));
}

/* Tries the candidates from @first up to @end, as far as the budget allows. */
static gboolean
try_cells (Shrinker *self, MakeFunc make, guint end)
{
  int cost = estimate_cost (self->best->problem);
  guint n_passed;
  gboolean found;

  if (self->first >= end || self->budget < cost)
    return FALSE;

  found = try_candidates (self, make, MIN (end - self->first, (guint) (self->budget / cost)),
                          &n_passed);
  self->first += n_passed;
  self->budget -= (int) n_passed * cost;
  if (found)
    self->budget -= self->best->fault == QF_FAULT_HANG ? HANG_COST : cost;
  return found;
}

static guint
count_black (const Shrinker *self)
{
  return qf_grid_count (self->best->problem->cells);
}

static void
shrink_cells_once (Shrinker *self)
{
  for (self->chunk = count_black (self); self->chunk > 0; self->chunk /= 2)
    {
      self->first = 0;
      while (try_cells (self, make_whiter, (count_black (self) + self->chunk - 1) / self->chunk))
        continue;
    }

  self->first = 0;
  if (self->best->problem->puzzle->move != NULL)
    while (try_cells (self, make_moved, count_cells (self->best->problem)))
      continue;
}

static QfProblem *
make_same (guint index, gconstpointer data)
{
  const Shrinker *self = data;

  return qf_problem_ref (self->best->problem);
}

/* An input that only just exceeds a limit might pass on the next run, so shrinking doubles the
 * limits. Returns FALSE if the original failure stays within the doubled limits. */
static gboolean
widen_limits (Shrinker *self)
{
  double seconds = MAX (TIMEOUTS_ALLOWED * self->program.timeout, LEAST_SECONDS_ALLOWED);
  guint index;

  self->program.lenient = TRUE;
  if (!try_candidates (self, make_same, 1, &index))
    return FALSE;
  if (self->best->fault == QF_FAULT_HANG)
    self->deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  return TRUE;
}

QfAttempt *
qf_shrink (const QfProgram *program, QfAttempt *failure, guint32 seed, QfControl *control)
{
  g_autoptr (QfStressInputs) inputs = qf_stress_inputs_new (failure->problem->puzzle, seed);
  Shrinker self = { *program, control, inputs, failure, BUDGET, G_MAXINT64 };
  gboolean passed_limit = failure->fault == QF_FAULT_HANG || failure->fault == QF_FAULT_MEMORY;
  guint before;

  /* No input is simpler than one white cell. */
  if (count_cells (failure->problem) == 1 && count_black (&self) == 0)
    return failure;
  if (passed_limit && !widen_limits (&self))
    return failure;

  if (qf_problem_is_plain (self.best->problem))
    shrink_size (&self);
  do
    {
      before = count_black (&self);
      shrink_cells_once (&self);
    }
  while (count_black (&self) < before);
  return self.best;
}
