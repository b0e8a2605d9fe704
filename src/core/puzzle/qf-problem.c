#include "qf-problem.h"

#include <glib/gi18n.h>

#include "qf-error.h"
#include "qf-puzzle-table.h"

G_DEFINE_BOXED_TYPE (QfProblem, qf_problem, qf_problem_ref, qf_problem_unref)

gboolean
qf_problem_check_size (const QfPuzzle *puzzle, QfSize size, const QfRules *rules, GError **error)
{
  g_return_val_if_fail (puzzle != NULL, FALSE);

  if (!puzzle->check_size (size, error))
    return FALSE;
  if (rules == NULL || qf_rules_is_plain (rules))
    return TRUE;
  if (puzzle->takes_rules)
    return qf_rules_check (rules, size, error);

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
               _ ("%s has no holes, reach, wrapping or goal, and only two colours"), puzzle->name);
  return FALSE;
}

/* @rules must be normalised and valid for @cells. */
static QfProblem *
problem_new (const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules)
{
  QfProblem *self = g_atomic_rc_box_new (QfProblem);

  *self = (QfProblem){
    .puzzle = puzzle,
    .size = qf_grid_get_size (cells),
    .cells = qf_rules_trim_tiles (rules, cells),
    .states = rules->states,
    .holes = rules->holes,
    .wired = qf_wires_get_cells (rules->wires),
    .drawn_goal = rules->drawn_goal,
  };
  qf_rules_copy (rules, &self->rules);
  return self;
}

QfProblem *
qf_problem_new (const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules, GError **error)
{
  g_auto (QfRules) normal = { 0 };

  g_return_val_if_fail (puzzle != NULL && cells != NULL, NULL);

  /* Check the goal's size first, because normalising combines it with the holes. */
  if (rules != NULL && puzzle->takes_rules && rules->goal == QF_GOAL_DRAWN &&
      !qf_problem_check_size (puzzle, qf_grid_get_size (cells), rules, error))
    return NULL;

  qf_rules_normalise (rules != NULL ? rules : &(QfRules){ 0 }, &normal);
  if (!qf_problem_check_size (puzzle, qf_grid_get_size (cells), &normal, error))
    return NULL;
  return problem_new (puzzle, cells, &normal);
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
  qf_rules_clear (&self->rules);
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

QfProblem *
qf_problem_with_cells (const QfProblem *self, const QfGrid *cells)
{
  g_assert (qf_size_equal (self->size, qf_grid_get_size (cells)));

  return problem_new (self->puzzle, cells, &self->rules);
}

QfProblem *
qf_problem_with_holes (const QfProblem *self, const QfGrid *holes)
{
  QfRules rules = self->rules;

  rules.holes = holes;
  return qf_problem_new (self->puzzle, self->cells, &rules, NULL);
}

QfProblem *
qf_problem_with_goal (const QfProblem *self, const QfGrid *goal)
{
  QfRules rules = self->rules;

  rules.goal = QF_GOAL_DRAWN;
  rules.drawn_goal = goal;
  return qf_problem_new (self->puzzle, self->cells, &rules, NULL);
}

QfProblem *
qf_problem_with_wire (const QfProblem *self, QfCell cell, const QfGrid *wire)
{
  g_autoptr (QfWires) wires = qf_wires_new (self->size, self->rules.wires);
  QfRules rules = self->rules;

  qf_wires_set (wires, cell, wire);
  rules.wires = wires;
  return qf_problem_new (self->puzzle, self->cells, &rules, NULL);
}

QfProblem *
qf_problem_refill (const QfProblem *self, const QfGrid *cells, GError **error)
{
  QfSize size = qf_grid_get_size (cells);

  if (!qf_size_equal (size, self->size) &&
      (self->holes != NULL || self->wired != NULL || self->drawn_goal != NULL))
    g_set_error (error, QF_ERROR, QF_ERROR_SIZE,
                 _ ("The holes, wires or goal of a %d × %d board do not fit one of %d × %d"),
                 self->size.rows, self->size.columns, size.rows, size.columns);
  else if (qf_grid_find_highest (cells) >= self->states.count)
    g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                 _ ("The grid has a cell in state %d, but the states here go only up to %d"),
                 qf_grid_find_highest (cells), self->states.count - 1);
  else
    return qf_problem_new (self->puzzle, cells, &self->rules, error);
  return NULL;
}

QfProblem *
qf_problem_convert (const QfProblem *self, const QfPuzzle *puzzle, GError **error)
{
  g_return_val_if_fail (self != NULL && puzzle != NULL, NULL);

  return qf_problem_new (puzzle, self->cells, puzzle->takes_rules ? &self->rules : NULL, error);
}

QfProblem *
qf_problem_turn (const QfProblem *self, QfTurn turn)
{
  g_autoptr (QfGrid) cells = qf_grid_turn (self->cells, turn);
  g_auto (QfRules) rules = { 0 };

  qf_rules_turn (&self->rules, turn, &rules);
  return problem_new (self->puzzle, cells, &rules);
}

QfProblem *
qf_problem_resize (const QfProblem *self, QfSize size, QfFitMode fit, GError **error)
{
  g_autoptr (QfGrid) cells = NULL;
  g_auto (QfRules) rules = { 0 };

  g_return_val_if_fail (self != NULL, NULL);

  if (!self->puzzle->check_size (size, error) ||
      !qf_rules_resize (&self->rules, self->size, size, fit, &rules, error))
    return NULL;

  cells = qf_grid_resize (self->cells, size, fit);
  return qf_problem_new (self->puzzle, cells, &rules, error);
}

gboolean
qf_problem_is_plain (const QfProblem *self)
{
  return qf_rules_is_plain (&self->rules);
}

gboolean
qf_problem_takes_rules (const QfProblem *self)
{
  return self->puzzle->takes_rules &&
         MAX (self->size.rows, self->size.columns) <= QF_RULES_MAX_SIDE;
}

gboolean
qf_problem_takes_wires (const QfProblem *self)
{
  return self->puzzle->takes_rules &&
         MAX (self->size.rows, self->size.columns) <= QF_RULES_MAX_WIRED_SIDE;
}

gboolean
qf_problem_is_huge (const QfProblem *self)
{
  return self->size.rows * self->size.columns > 4096 * 4096;
}

int
qf_problem_get_max_side (const QfProblem *self)
{
  if (self->wired != NULL || self->states.count > 2)
    return QF_RULES_MAX_WIRED_SIDE;
  return qf_problem_is_plain (self) ? self->puzzle->max_side : QF_RULES_MAX_SIDE;
}

gboolean
qf_problem_is_hole (const QfProblem *self, QfCell cell)
{
  return qf_rules_is_hole (&self->rules, cell);
}

QfGrid *
qf_problem_dup_answer_holes (const QfProblem *self)
{
  g_autoptr (QfGrid) holes = NULL;

  if (self->holes == NULL || self->wired == NULL)
    return qf_grid_ref (self->holes);

  holes = qf_grid_combine (self->holes, QF_GRID_AND_NOT, self->wired);
  return qf_grid_is_blank (holes) ? NULL : g_steal_pointer (&holes);
}

const char *
qf_problem_get_title (const QfProblem *self)
{
  if (self->rules.goal == QF_GOAL_BLACK && qf_states_are_black_and_white (&self->states))
    return _ ("Board, to be made black");
  if (self->rules.goal == QF_GOAL_SAME)
    return _ ("Board, to be made all the same");
  if (self->rules.goal != QF_GOAL_WHITE)
    return _ ("Board, to match the goal");
  return gettext (self->puzzle->cells_title);
}

gboolean
qf_problem_equal (const QfProblem *a, const QfProblem *b)
{
  return qf_problem_same_rules (a, b) && qf_grid_equal (a->cells, b->cells);
}

gboolean
qf_problem_same_rules (const QfProblem *a, const QfProblem *b)
{
  return a->puzzle == b->puzzle && qf_size_equal (a->size, b->size) &&
         qf_rules_equal (&a->rules, &b->rules);
}

gboolean
qf_problem_same_answer_shape (const QfProblem *a, const QfProblem *b)
{
  g_autoptr (QfGrid) a_holes = qf_problem_dup_answer_holes (a);
  g_autoptr (QfGrid) b_holes = qf_problem_dup_answer_holes (b);

  return a->puzzle == b->puzzle && qf_size_equal (a->size, b->size) &&
         a->states.count == b->states.count && qf_grid_equal (a_holes, b_holes);
}
