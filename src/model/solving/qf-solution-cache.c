#include "qf-solution-cache.h"

struct _QfSolutionCache
{
  QfCachedSolution entries[QF_SOLUTION_CACHE_SIZE];
  int n_entries;
};

QfSolutionCache *
qf_solution_cache_new (void)
{
  return g_new0 (QfSolutionCache, 1);
}

static void
entry_clear (QfCachedSolution *entry)
{
  g_clear_pointer (&entry->problem, qf_problem_unref);
  g_clear_pointer (&entry->solution, qf_solution_unref);
}

void
qf_solution_cache_free (QfSolutionCache *self)
{
  for (int i = 0; i < self->n_entries; i++)
    entry_clear (&self->entries[i]);
  g_free (self);
}

static QfCachedSolution *
make_room (QfSolutionCache *self)
{
  QfCachedSolution *quickest = self->entries;

  if (self->n_entries < QF_SOLUTION_CACHE_SIZE)
    return &self->entries[self->n_entries++];

  for (int i = 1; i < self->n_entries; i++)
    if (self->entries[i].seconds < quickest->seconds)
      quickest = &self->entries[i];
  return quickest;
}

void
qf_solution_cache_add (QfSolutionCache *self, QfCachedSolution known)
{
  QfCachedSolution *entry;

  if (qf_problem_is_huge (known.problem))
    return;

  entry = (QfCachedSolution *) qf_solution_cache_find (self, known.problem);
  if (entry != NULL)
    known.seconds += entry->seconds;
  else
    entry = make_room (self);

  qf_problem_ref (known.problem);
  qf_solution_ref (known.solution);
  entry_clear (entry);
  *entry = known;
}

const QfCachedSolution *
qf_solution_cache_find (QfSolutionCache *self, const QfProblem *problem)
{
  for (int i = 0; i < self->n_entries; i++)
    if (qf_problem_equal (self->entries[i].problem, problem))
      return &self->entries[i];
  return NULL;
}
