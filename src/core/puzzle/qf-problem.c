#include "qf-problem.h"

#include <glib/gi18n.h>

#include "qf-error.h"
#include "qf-puzzle.h"

G_DEFINE_BOXED_TYPE (QfProblem, qf_problem, qf_problem_ref, qf_problem_unref)

gboolean
qf_problem_check_size (const QfPuzzle *puzzle, QfSize size, const QfRules *rules, GError **error)
{
  QfSize goal;

  if (!puzzle->check_size (size, error))
    return FALSE;
  if (rules == NULL || qf_rules_is_plain (rules))
    return TRUE;

  if (!puzzle->takes_rules)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("%s has no holes, reach, wrapping or goal"),
                   puzzle->name);
      return FALSE;
    }
  if (size.rows > QF_RULES_MAX_SIDE || size.columns > QF_RULES_MAX_SIDE)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
                   _ ("A board with holes or other rules can be at most %d × %d, not %d × %d"),
                   QF_RULES_MAX_SIDE, QF_RULES_MAX_SIDE, size.rows, size.columns);
      return FALSE;
    }

  goal = rules->drawn_goal != NULL ? qf_grid_get_size (rules->drawn_goal) : size;
  if (!qf_size_equal (goal, size))
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SIZE,
                   _ ("The goal is %d × %d, but the board is %d × %d"), goal.rows, goal.columns,
                   size.rows, size.columns);
      return FALSE;
    }
  return TRUE;
}

static QfRules
without_unused_grids (QfRules rules)
{
  if (rules.reach != QF_REACH_DRAWN)
    rules.drawn_reach = NULL;
  if (rules.goal != QF_GOAL_DRAWN)
    rules.drawn_goal = NULL;
  if (rules.holes != NULL && qf_grid_is_blank (rules.holes))
    rules.holes = NULL;
  return rules;
}

static QfGrid *
cut_holes (const QfGrid *grid, const QfGrid *holes)
{
  if (grid == NULL || holes == NULL)
    return qf_grid_ref (grid);
  return qf_grid_combine (grid, QF_GRID_AND_NOT, holes);
}

QfProblem *
qf_problem_new (const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules, GError **error)
{
  QfRules used = without_unused_grids (rules != NULL ? *rules : (QfRules){ 0 });
  QfProblem *self;

  if (!qf_problem_check_size (puzzle, qf_grid_get_size (cells), &used, error))
    return NULL;

  self = g_atomic_rc_box_new (QfProblem);
  self->puzzle = puzzle;
  self->size = qf_grid_get_size (cells);
  self->cells = cut_holes (cells, used.holes);
  self->rules = used;
  self->rules.drawn_reach = qf_grid_ref (used.drawn_reach);
  self->rules.drawn_goal = cut_holes (used.drawn_goal, used.holes);
  self->rules.holes = qf_grid_ref (used.holes);
  return self;
}

QfProblem *
qf_problem_with_cells (const QfProblem *self, const QfGrid *cells)
{
  g_assert (qf_size_equal (self->size, qf_grid_get_size (cells)));

  return qf_problem_new (self->puzzle, cells, &self->rules, NULL);
}

QfProblem *
qf_problem_ref (const QfProblem *self)
{
  return g_atomic_rc_box_acquire ((QfProblem *) self);
}

static void
problem_clear (gpointer data)
{
  QfProblem *self = data;

  qf_grid_unref ((QfGrid *) self->cells);
  qf_grid_unref ((QfGrid *) self->rules.drawn_reach);
  qf_grid_unref ((QfGrid *) self->rules.drawn_goal);
  qf_grid_unref ((QfGrid *) self->rules.holes);
}

void
qf_problem_unref (QfProblem *self)
{
  g_atomic_rc_box_release_full (self, problem_clear);
}

gboolean
qf_problem_assign (QfProblem **slot, const QfProblem *problem)
{
  QfProblem *old = *slot;

  if (old == problem)
    return FALSE;

  *slot = problem != NULL ? qf_problem_ref (problem) : NULL;
  g_clear_pointer (&old, qf_problem_unref);
  return TRUE;
}

const char *
qf_problem_get_title (const QfProblem *self)
{
  if (self->rules.goal == QF_GOAL_BLACK)
    return _ ("Board, to be made black");
  if (self->rules.goal == QF_GOAL_DRAWN)
    return _ ("Board, to match the goal");
  return gettext (self->puzzle->cells_title);
}

gboolean
qf_problem_equal (const QfProblem *a, const QfProblem *b)
{
  return a->puzzle == b->puzzle && qf_rules_equal (&a->rules, &b->rules) &&
         qf_grid_equal (a->cells, b->cells);
}
