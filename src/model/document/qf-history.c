#include "qf-history.h"

/* Neighbouring words of one row that a step changes. */
typedef struct
{
  int row;
  guint16 first_word, n_words;
} Run;

/* Taking a step twice leads back, so one function serves undo and redo. */
typedef struct
{
  QfProblem *other; /* the problem on the far side of the step, or NULL if only cells change */
  GArray *runs;
  GArray *changes; /* the runs' words, before XOR after */
  gsize bytes;
} Step;

struct _QfHistory
{
  GQueue behind; /* the nearest step is at the head of each */
  GQueue ahead;
  guint n_dropped;
  gsize bytes;
  gsize max_bytes;
};

static void
step_free (Step *step)
{
  g_clear_pointer (&step->other, qf_problem_unref);
  g_clear_pointer (&step->runs, g_array_unref);
  g_clear_pointer (&step->changes, g_array_unref);
  g_free (step);
}

static void
record_row (Step *step, int row, const QfGrid *before, const QfGrid *after)
{
  const guint64 *old = qf_grid_get_row (before, row);
  const guint64 *new = qf_grid_get_row (after, row);
  int row_words = qf_grid_get_row_words (before);
  guint64 changes[QF_GRID_MAX_SIDE / 64];

  for (int i = 0; i < row_words; i++)
    {
      Run run = { row, i, 0 };

      for (; i < row_words && old[i] != new[i]; i++)
        changes[run.n_words++] = old[i] ^ new[i];
      if (run.n_words > 0)
        {
          g_array_append_val (step->runs, run);
          g_array_append_vals (step->changes, changes, run.n_words);
        }
    }
}

static gsize
cell_bytes (const QfProblem *problem)
{
  return sizeof (guint64) * qf_grid_get_row_words (problem->cells) * problem->size.rows;
}

static Step *
step_new (const QfProblem *before, const QfProblem *after)
{
  Step *step = g_new0 (Step, 1);

  if (before->puzzle != after->puzzle || !qf_size_equal (before->size, after->size) ||
      !qf_rules_equal (&before->rules, &after->rules))
    {
      step->other = qf_problem_ref (before);
      step->bytes = sizeof (Step) + MAX (cell_bytes (before), cell_bytes (after));
      return step;
    }

  step->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  step->changes = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (int row = 0; row < before->size.rows; row++)
    if (!qf_grid_shares_band (before->cells, after->cells, row))
      record_row (step, row, before->cells, after->cells);

  step->bytes =
      sizeof (Step) + step->runs->len * sizeof (Run) + step->changes->len * sizeof (guint64);
  return step;
}

static QfProblem *
step_take (Step *step, const QfProblem *present)
{
  g_autoptr (QfGrid) cells = NULL;
  const guint64 *change;

  if (step->other != NULL)
    {
      QfProblem *other = step->other;

      step->other = qf_problem_ref (present);
      return other;
    }

  cells = qf_grid_copy (present->cells);
  change = &g_array_index (step->changes, guint64, 0);
  for (guint i = 0; i < step->runs->len; i++)
    {
      Run run = g_array_index (step->runs, Run, i);
      guint64 *words = qf_grid_edit_row (cells, run.row) + run.first_word;

      for (int j = 0; j < run.n_words; j++)
        words[j] ^= *change++;
    }
  return qf_problem_with_cells (present, cells);
}

QfHistory *
qf_history_new (gsize max_bytes)
{
  QfHistory *self = g_new0 (QfHistory, 1);

  self->max_bytes = max_bytes;
  return self;
}

void
qf_history_free (QfHistory *self)
{
  g_queue_clear_full (&self->behind, (GDestroyNotify) step_free);
  g_queue_clear_full (&self->ahead, (GDestroyNotify) step_free);
  g_free (self);
}

static void
drop_farthest (QfHistory *self, GQueue *steps)
{
  Step *step = g_queue_pop_tail (steps);

  self->bytes -= step->bytes;
  step_free (step);
}

void
qf_history_record (QfHistory *self, const QfProblem *before, const QfProblem *after)
{
  Step *step = step_new (before, after);

  while (self->ahead.length > 0)
    drop_farthest (self, &self->ahead);

  g_queue_push_head (&self->behind, step);
  self->bytes += step->bytes;

  for (; self->bytes > self->max_bytes && self->behind.length > 1; self->n_dropped++)
    drop_farthest (self, &self->behind);
}

gboolean
qf_history_can_undo (const QfHistory *self)
{
  return self->behind.length > 0;
}

gboolean
qf_history_can_redo (const QfHistory *self)
{
  return self->ahead.length > 0;
}

static QfProblem *
move (GQueue *from, GQueue *to, const QfProblem *present)
{
  Step *step = g_queue_pop_head (from);

  g_queue_push_head (to, step);
  return step_take (step, present);
}

QfProblem *
qf_history_undo (QfHistory *self, const QfProblem *present)
{
  return move (&self->behind, &self->ahead, present);
}

QfProblem *
qf_history_redo (QfHistory *self, const QfProblem *present)
{
  return move (&self->ahead, &self->behind, present);
}

guint
qf_history_get_depth (const QfHistory *self)
{
  return self->n_dropped + self->behind.length;
}

gsize
qf_history_get_bytes (const QfHistory *self)
{
  return self->bytes;
}
