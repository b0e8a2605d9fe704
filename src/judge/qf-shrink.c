#include "qf-shrink.h"

#include "qf-inputs.h"
#include "qf-series.h"
#include "qf-transform.h"

#define N_CORNERS 4
#define TRIES_PER_SIZE (N_CORNERS + 2)

/* The work on cells is limited by counting and not by the clock, so that a seed repeats it. A run
 * costs one, and more on a large grid or if it lasts until the timeout. */
#define BUDGET 2000
#define CELLS_PER_COST 16384
#define HANG_COST (BUDGET / 4)

typedef struct
{
  const QfProgram *program;
  QfControl *control;
  QfInputs *inputs;
  QfAttempt *best;
  int budget;

  /* The series in hand: it starts at @first and whitens @chunk black cells at a time. */
  guint first;
  guint chunk;
} Shrinker;

typedef QfProblem *(*MakeFunc) (guint index, gconstpointer shrinker);

static int
count_cells (const QfProblem *problem)
{
  return problem->size.rows * problem->size.columns;
}

/* Keeps the first of a series that fails in the same way. @index is its number, or the length. */
static gboolean
try_series (Shrinker *self, MakeFunc make, guint length, guint *index)
{
  QfSeries series = { self->program, length, make, self, self->best };

  if (!qf_series_run (&series, self->control, NULL))
    self->budget = 0;
  *index = series.n_passed;
  if (series.failure == NULL)
    return FALSE;

  qf_attempt_free (self->best);
  self->best = series.failure;
  return TRUE;
}

static QfProblem *
make_tiny (guint index, gconstpointer data)
{
  const Shrinker *self = data;

  return qf_inputs_dup_tiny (self->inputs, index);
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

/* A piece of a board need not behave like the whole, so fresh inputs are tried beside corners. */
static QfProblem *
make_smaller (guint index, gconstpointer data)
{
  const Shrinker *self = data;
  guint size_index = index / TRIES_PER_SIZE, choice = index % TRIES_PER_SIZE;

  if (choice >= N_CORNERS)
    return qf_inputs_generate (self->inputs, size_index, G_MAXUINT - index);
  return cut_corner (self->best->problem, qf_inputs_get_size (self->inputs, size_index), choice);
}

static void
shrink_size (Shrinker *self)
{
  guint length = qf_inputs_count_tiny_below (self->inputs, self->best->problem->size);
  guint index;

  if (try_series (self, make_tiny, length, &index))
    return;
  do
    length = qf_inputs_count_sizes_below (self->inputs, self->best->problem->size) * TRIES_PER_SIZE;
  while (self->budget > 0 && try_series (self, make_smaller, length, &index));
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

/* Whitening one tile often makes a board impossible, which a move never does. */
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

/* Goes on with a series that ends at @end, as far as the budget allows. */
static gboolean
try_cells (Shrinker *self, MakeFunc make, guint end)
{
  int cost = 1 + count_cells (self->best->problem) / CELLS_PER_COST;
  guint n_passed;
  gboolean found;

  if (self->first >= end || self->budget < cost)
    return FALSE;

  found =
      try_series (self, make, MIN (end - self->first, (guint) (self->budget / cost)), &n_passed);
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

QfAttempt *
qf_shrink (const QfProgram *program, QfAttempt *failure, guint32 seed, QfControl *control)
{
  g_autoptr (QfInputs) inputs = qf_inputs_new (failure->problem->puzzle, seed);
  Shrinker self = { program, control, inputs, failure, BUDGET };
  guint before;

  if (qf_rules_is_plain (&failure->problem->rules))
    shrink_size (&self);
  do
    {
      before = count_black (&self);
      shrink_cells_once (&self);
    }
  while (count_black (&self) < before);
  return self.best;
}
