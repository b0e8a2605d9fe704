#include "qf-stress-inputs.h"

#include "qf-test-set.h"

#define TINY_CELLS 5

struct _QfStressInputs
{
  const QfPuzzle *puzzle;
  guint32 seed;
  guint n_kinds;
  GArray *sizes; /* of QfSize */
  guint n_tiny_sizes;
  GPtrArray *tiny;    /* of QfProblem */
  GPtrArray *largest; /* of QfProblem */
};

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const QfSize *first = a, *second = b;
  int difference = first->rows * first->columns - second->rows * second->columns;

  return difference != 0 ? difference : first->rows - second->rows;
}

static GArray *
list_sizes (const QfPuzzle *puzzle)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (QfSize));

  for (int rows = 1; rows <= puzzle->contest_max_side; rows++)
    for (int columns = 1; columns <= puzzle->contest_max_side; columns++)
      {
        QfSize size = { rows, columns };

        if (qf_size_equal (puzzle->round_size_up (size), size))
          g_array_append_val (sizes, size);
      }
  g_array_sort (sizes, compare_sizes);
  return sizes;
}

static void
add_every_grid (QfStressInputs *self, QfSize size)
{
  int n_cells = size.rows * size.columns;

  for (guint bits = 0; bits < 1u << n_cells; bits++)
    {
      g_autoptr (QfGrid) cells = qf_grid_new (size);

      for (int i = 0; i < n_cells; i++)
        qf_grid_set (cells, (QfCell){ i / size.columns, i % size.columns }, (bits >> i & 1) != 0);
      g_ptr_array_add (self->tiny, qf_problem_new (self->puzzle, cells, NULL, NULL));
    }
}

static GPtrArray *
list_largest (const QfPuzzle *puzzle)
{
  g_autoptr (GPtrArray) tests = qf_test_set_new_standard (puzzle);
  GPtrArray *largest = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_problem_unref);

  for (guint i = tests->len; i > 0; i--)
    {
      const QfProblem *problem = ((QfTestCase *) tests->pdata[i - 1])->problem;

      if (MAX (problem->size.rows, problem->size.columns) == puzzle->contest_max_side)
        g_ptr_array_add (largest, qf_problem_ref (problem));
    }
  return largest;
}

QfStressInputs *
qf_stress_inputs_new (const QfPuzzle *puzzle, guint32 seed)
{
  QfStressInputs *self = g_new0 (QfStressInputs, 1);

  self->puzzle = puzzle;
  self->seed = seed;
  while (puzzle->kinds[self->n_kinds].name != NULL)
    self->n_kinds++;

  self->largest = list_largest (puzzle);
  self->sizes = list_sizes (puzzle);
  self->n_tiny_sizes = qf_stress_inputs_count_sizes_below (self, (QfSize){ 1, TINY_CELLS + 1 });
  self->tiny = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_problem_unref);
  for (guint i = 0; i < self->n_tiny_sizes; i++)
    add_every_grid (self, qf_stress_inputs_get_size (self, i));
  return self;
}

void
qf_stress_inputs_free (QfStressInputs *self)
{
  g_array_unref (self->sizes);
  g_ptr_array_unref (self->tiny);
  g_ptr_array_unref (self->largest);
  g_free (self);
}

guint
qf_stress_inputs_count_sizes_below (const QfStressInputs *self, QfSize size)
{
  guint count = 0;

  while (count < self->sizes->len &&
         compare_sizes (&g_array_index (self->sizes, QfSize, count), &size) < 0)
    count++;
  return count;
}

QfSize
qf_stress_inputs_get_size (const QfStressInputs *self, guint index)
{
  return g_array_index (self->sizes, QfSize, index);
}

guint
qf_stress_inputs_count_tiny_below (const QfStressInputs *self, QfSize size)
{
  guint count = 0;

  while (count < self->tiny->len &&
         compare_sizes (&((QfProblem *) self->tiny->pdata[count])->size, &size) < 0)
    count++;
  return count;
}

QfProblem *
qf_stress_inputs_dup_tiny (const QfStressInputs *self, guint index)
{
  return qf_problem_ref (self->tiny->pdata[index]);
}

/* Returns NULL if there is no such input of that size. */
static QfProblem *
generate (const QfStressInputs *self, const QfGenerator *kind, guint size_index, GRand *rand)
{
  g_autoptr (QfGrid) white = qf_grid_new (qf_stress_inputs_get_size (self, size_index));
  g_autoptr (QfProblem) blank = qf_problem_new (self->puzzle, white, NULL, NULL);
  g_autoptr (QfGrid) cells = kind->generate (blank, rand, NULL);

  return cells != NULL ? qf_problem_with_cells (blank, cells) : NULL;
}

/* The kinds that exist only at some sizes are listed last. Alternating between the two ends of the
 * list keeps those kinds from being consecutive, so that no size is skipped. */
static const QfGenerator *
choose_kind (const QfStressInputs *self, guint number)
{
  guint turn = (self->seed + number) % self->n_kinds;

  return &self->puzzle->kinds[turn % 2 == 0 ? turn / 2 : self->n_kinds - 1 - turn / 2];
}

QfProblem *
qf_stress_inputs_generate (const QfStressInputs *self, guint size_index, guint number)
{
  const guint32 seeds[] = { self->seed, number };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  const QfGenerator *kind = choose_kind (self, number);

  for (guint below = 0; below <= size_index; below++)
    {
      QfProblem *problem = generate (self, kind, size_index - below, rand);

      if (problem != NULL)
        return problem;
    }
  return generate (self, &self->puzzle->kinds[0], size_index, rand);
}

QfProblem *
qf_stress_inputs_dup_for_run (const QfStressInputs *self, guint index, guint n_runs)
{
  guint n_tiny = MIN (self->tiny->len, n_runs / 3);
  guint n_fixed = n_tiny + MIN (self->largest->len, n_runs / 3);
  guint n_sizes = self->sizes->len - self->n_tiny_sizes;
  /* The last 5% of the steps stay at the largest size, so that it is tried with every kind. */
  guint64 n_steps = n_sizes + n_sizes / 20;
  guint step;

  if (index < n_tiny)
    return qf_stress_inputs_dup_tiny (self, index);
  if (index < n_fixed)
    return qf_problem_ref (self->largest->pdata[index - n_tiny]);

  step = ((index - n_fixed + 1) * n_steps - 1) / (n_runs - n_fixed);
  return qf_stress_inputs_generate (self, self->n_tiny_sizes + MIN (step, n_sizes - 1), index);
}
