#include "qf-history.h"

/* A range of adjacent words in one row that an undo step changes. */
typedef struct
{
  int row;
  guint16 first_word, n_words;
} Run;

/* One undo step. Applying it twice restores the contents, so one function serves undo and redo. */
typedef struct
{
  QfProblem *other; /* the problem after applying the step, or NULL if only cells change */
  GArray *runs;     /* NULL unless only cells change */
  GArray *changes;  /* for each word in the runs, its old value XOR its new value */

  /* The answers and view options after applying the step, if the answers change. */
  GPtrArray *answers;
  QfViewOptions view_options;

  gsize bytes;
} Step;

struct _QfHistory
{
  GQueue undo_steps; /* the undo and redo stacks; the next step is at the head of each */
  GQueue redo_steps;
  guint n_dropped;
  gsize bytes;
  gsize max_bytes;
};

static void
step_free (Step *step)
{
  g_clear_pointer (&step->other, qf_problem_unref);
  g_clear_pointer (&step->answers, g_ptr_array_unref);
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

/* The bytes of @grid that are not shared with @other, which may be NULL. */
static gsize
count_own_bytes (const QfGrid *grid, const QfGrid *other)
{
  QfSize size = qf_grid_get_size (grid);
  gboolean may_share = other != NULL && qf_size_equal (size, qf_grid_get_size (other));
  gsize n_rows = 0;

  for (int row = 0; row < size.rows; row++)
    n_rows += !may_share || !qf_grid_shares_band (grid, other, row);
  return n_rows * qf_grid_get_row_words (grid) * sizeof (guint64);
}

static gsize
count_answer_bytes (const QfContents *contents, const QfContents *other)
{
  gsize bytes = contents->answers->len * sizeof (gpointer);

  for (guint i = 0; i < contents->answers->len; i++)
    {
      const QfAnswerSource *answer = contents->answers->pdata[i];
      const QfAnswerSource *version = qf_contents_find_answer (other, answer->id);

      if (answer->cells != NULL)
        bytes += count_own_bytes (answer->cells, version != NULL ? version->cells : NULL);
      else if (answer->text != NULL && version == NULL)
        bytes += g_bytes_get_size (answer->text);
    }
  return bytes;
}

/* Stores the answers in a step, without the program's output: an undo must not bring back the
 * output of an older program. */
static void
keep_answers (Step *step, const QfContents *contents)
{
  g_autoptr (QfContents) kept = qf_contents_without_output (contents);

  g_clear_pointer (&step->answers, g_ptr_array_unref);
  step->answers = g_ptr_array_ref (kept->answers);
  step->view_options = kept->view_options;
}

static void
record_problem (Step *step, const QfProblem *before, const QfProblem *after)
{
  if (!qf_problem_same_rules (before, after) || before->states.count > 2)
    {
      step->other = qf_problem_ref (before);
      step->bytes +=
          MAX (count_own_bytes (before->cells, NULL), count_own_bytes (after->cells, NULL));
      return;
    }

  step->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  step->changes = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (int row = 0; row < before->size.rows; row++)
    if (!qf_grid_shares_band (before->cells, after->cells, row))
      record_row (step, row, before->cells, after->cells);
  step->bytes += step->runs->len * sizeof (Run) + step->changes->len * sizeof (guint64);
}

static Step *
step_new (const QfContents *before, const QfContents *after)
{
  Step *step = g_new0 (Step, 1);

  step->bytes = sizeof (Step);
  if (!qf_problem_equal (before->problem, after->problem))
    record_problem (step, before->problem, after->problem);
  if (!qf_contents_same_answers (before, after))
    {
      keep_answers (step, before);
      step->bytes += MAX (count_answer_bytes (before, after), count_answer_bytes (after, before));
    }
  return step;
}

static QfProblem *
cross_problem (Step *step, const QfProblem *present)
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

static QfContents *
step_take (Step *step, const QfContents *present)
{
  g_autoptr (QfContents) contents = qf_contents_ref (present);
  g_autoptr (QfContents) answered = NULL;
  QfViewOptions view_options = step->view_options;

  if (step->other != NULL || step->runs != NULL)
    {
      g_autoptr (QfProblem) problem = cross_problem (step, present->problem);

      qf_contents_unref (contents);
      contents = qf_contents_with_problem (present, problem);
    }
  if (step->answers == NULL)
    return g_steal_pointer (&contents);

  answered = qf_contents_with_answers (contents, step->answers);
  keep_answers (step, present);
  return qf_contents_with_view_options (answered, view_options);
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
  g_queue_clear_full (&self->undo_steps, (GDestroyNotify) step_free);
  g_queue_clear_full (&self->redo_steps, (GDestroyNotify) step_free);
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
qf_history_record (QfHistory *self, const QfContents *before, const QfContents *after)
{
  Step *step = step_new (before, after);

  while (self->redo_steps.length > 0)
    drop_farthest (self, &self->redo_steps);

  g_queue_push_head (&self->undo_steps, step);
  self->bytes += step->bytes;

  for (; self->bytes > self->max_bytes && self->undo_steps.length > 1; self->n_dropped++)
    drop_farthest (self, &self->undo_steps);
}

gboolean
qf_history_can_undo (const QfHistory *self)
{
  return self->undo_steps.length > 0;
}

gboolean
qf_history_can_redo (const QfHistory *self)
{
  return self->redo_steps.length > 0;
}

static QfContents *
move (GQueue *from, GQueue *to, const QfContents *present)
{
  Step *step = g_queue_pop_head (from);

  g_queue_push_head (to, step);
  return step_take (step, present);
}

QfContents *
qf_history_undo (QfHistory *self, const QfContents *present)
{
  return move (&self->undo_steps, &self->redo_steps, present);
}

QfContents *
qf_history_redo (QfHistory *self, const QfContents *present)
{
  return move (&self->redo_steps, &self->undo_steps, present);
}

guint
qf_history_get_depth (const QfHistory *self)
{
  return self->n_dropped + self->undo_steps.length;
}

gsize
qf_history_get_bytes (const QfHistory *self)
{
  return self->bytes;
}
