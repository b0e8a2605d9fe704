#include "qf-puzzle.h"

#include <glib/gi18n-lib.h>

const QfPuzzle *const qf_puzzles[] = { &qf_slikar, &qf_fliptile, NULL };

const QfPuzzle *
qf_puzzle_find (const char *id)
{
  g_return_val_if_fail (id != NULL, NULL);

  for (int i = 0; qf_puzzles[i] != NULL; i++)
    if (g_ascii_strcasecmp (id, qf_puzzles[i]->id) == 0)
      return qf_puzzles[i];
  return NULL;
}

char *
qf_puzzle_dup_full_name (const QfPuzzle *self)
{
  /* Translators: what a puzzle is known as, and its name in contests. */
  return g_strdup_printf (C_ ("puzzle", "%s (%s)"), _ (self->title), self->name);
}

const QfGenerator *
qf_puzzle_find_generator (const QfPuzzle *self, const char *name)
{
  g_return_val_if_fail (self != NULL && name != NULL, NULL);

  for (const QfGenerator *kind = self->kinds; kind->name != NULL; kind++)
    if (g_str_equal (name, kind->name))
      return kind;
  return NULL;
}

QfSolution *
qf_solve (const QfProblem *problem, QfControl *control, GError **error)
{
  static const char *const status_names[] = {
    [QF_STATUS_OPTIMAL] = "optimal",
    [QF_STATUS_IMPOSSIBLE] = "impossible",
    [QF_STATUS_UNPROVEN] = "unproven",
  };
  gint64 start = g_get_monotonic_time ();
  QfSolution *solution;

  g_return_val_if_fail (problem != NULL, NULL);

  solution = problem->puzzle->solve (problem, control, error);
  if (solution == NULL)
    g_debug ("Solving %s was cancelled", problem->puzzle->name);
  else
    g_debug ("Solved %s %d x %d in %.1f ms: %s, cost %" G_GINT64_FORMAT, problem->puzzle->name,
             problem->size.rows, problem->size.columns,
             (double) (g_get_monotonic_time () - start) / 1e3, status_names[solution->status],
             solution->cost);
  return solution;
}
