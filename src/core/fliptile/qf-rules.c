#include "qf-rules.h"

#include <glib/gi18n.h>
#include <string.h>

#include "qf-error.h"

int
qf_rules_get_states (const QfRules *self)
{
  return MAX (self->states.count, 2);
}

gboolean
qf_rules_is_plain (const QfRules *self)
{
  return qf_rules_has_plain_moves (self) && self->goal == QF_GOAL_WHITE && !self->states.coloured;
}

gboolean
qf_rules_has_plain_moves (const QfRules *self)
{
  return self->reach == QF_REACH_PLUS && !self->wrap && self->holes == NULL &&
         self->wires == NULL && qf_rules_get_states (self) == 2;
}

static gboolean
have_same_states (const QfRules *a, const QfRules *b)
{
  int count = qf_rules_get_states (a);

  return count == qf_rules_get_states (b) && !a->states.coloured == !b->states.coloured &&
         (!a->states.coloured ||
          memcmp (a->states.colours, b->states.colours, count * sizeof (guint32)) == 0);
}

gboolean
qf_rules_equal (const QfRules *a, const QfRules *b)
{
  return a->reach == b->reach && !a->wrap == !b->wrap && a->goal == b->goal &&
         have_same_states (a, b) && qf_grid_equal (a->drawn_reach, b->drawn_reach) &&
         qf_grid_equal (a->drawn_goal, b->drawn_goal) && qf_grid_equal (a->holes, b->holes) &&
         qf_wires_equal (a->wires, b->wires);
}

gboolean
qf_rules_is_hole (const QfRules *self, QfCell cell)
{
  return self->holes != NULL && qf_grid_get (self->holes, cell);
}

gboolean
qf_rules_can_press (const QfRules *self, QfCell cell)
{
  return qf_wires_get (self->wires, cell) != NULL ||
         (self->reach != QF_REACH_NONE && !qf_rules_is_hole (self, cell));
}

QfGrid *
qf_rules_trim_tiles (const QfRules *self, const QfGrid *tiles)
{
  g_autoptr (QfGrid) clamped = qf_grid_clamp (tiles, qf_rules_get_states (self) - 1);

  if (self->holes == NULL)
    return g_steal_pointer (&clamped);
  return qf_grid_combine (clamped, QF_GRID_AND_NOT, self->holes);
}

static QfGrid *
all_in_state (const QfRules *self, QfSize size, int state)
{
  g_autoptr (QfGrid) tiles = qf_grid_new (size);

  if (state > 0)
    qf_grid_fill_value (tiles, (QfRect){ 0, 0, size.rows, size.columns }, state);
  return qf_rules_trim_tiles (self, tiles);
}

QfGrid *
qf_rules_dup_goal (const QfRules *self, QfSize size)
{
  if (self->goal == QF_GOAL_DRAWN)
    return qf_grid_ref (self->drawn_goal);
  return all_in_state (self, size,
                       self->goal == QF_GOAL_BLACK ? qf_rules_get_states (self) - 1 : 0);
}

QfGrid *
qf_rules_dup_goal_near (const QfRules *self, const QfGrid *board)
{
  QfSize size = qf_grid_get_size (board);
  int n_tiles[QF_MAX_STATES] = { 0 };
  int commonest = 0;

  if (self->goal != QF_GOAL_SAME)
    return qf_rules_dup_goal (self, size);

  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    n_tiles[qf_grid_get_value (board, cell)] += !qf_rules_is_hole (self, cell);
  for (int state = 1; state < QF_MAX_STATES; state++)
    if (n_tiles[state] > n_tiles[commonest])
      commonest = state;
  return all_in_state (self, size, commonest);
}

static gboolean
has_any (const QfGrid *cells)
{
  return cells != NULL && !qf_grid_is_blank (cells);
}

static gboolean
check_limits (const QfRules *self, QfSize size, GError **error)
{
  int side = MAX (size.rows, size.columns);
  QfRules without_holes = *self;

  without_holes.holes = NULL;
  if (side > QF_RULES_MAX_WIRED_SIDE && (self->wires != NULL || qf_rules_get_states (self) > 2))
    g_set_error (
        error, QF_ERROR, QF_ERROR_LIMIT,
        _ ("A board with wires or more than two states can be at most %d × %d, not %d × %d"),
        QF_RULES_MAX_WIRED_SIDE, QF_RULES_MAX_WIRED_SIDE, size.rows, size.columns);
  else if (side > QF_RULES_MAX_SIDE &&
           (has_any (self->holes) || !qf_rules_is_plain (&without_holes)))
    g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
                 _ ("A board with holes or other rules can be at most %d × %d, not %d × %d"),
                 QF_RULES_MAX_SIDE, QF_RULES_MAX_SIDE, size.rows, size.columns);
  else
    return TRUE;
  return FALSE;
}

gboolean
qf_rules_check (const QfRules *self, QfSize size, GError **error)
{
  gboolean drawn = self->goal == QF_GOAL_DRAWN && self->drawn_goal != NULL;
  QfSize goal = drawn ? qf_grid_get_size (self->drawn_goal) : size;

  if (!check_limits (self, size, error))
    return FALSE;
  if (qf_size_equal (goal, size))
    return TRUE;

  g_set_error (error, QF_ERROR, QF_ERROR_SIZE, _ ("The goal is %d × %d, but the board is %d × %d"),
               goal.rows, goal.columns, size.rows, size.columns);
  return FALSE;
}

void
qf_rules_normalise (const QfRules *self, QfRules *result)
{
  *result = *self;
  result->states.count = qf_rules_get_states (self);
  result->holes = has_any (self->holes) ? qf_grid_ref (self->holes) : NULL;
  result->drawn_reach = self->reach == QF_REACH_DRAWN ? qf_grid_ref (self->drawn_reach) : NULL;
  result->drawn_goal =
      self->goal == QF_GOAL_DRAWN ? qf_rules_trim_tiles (result, self->drawn_goal) : NULL;
  result->wires = qf_wires_trim (self->wires, result->holes, result->states.count);
}

void
qf_rules_copy (const QfRules *self, QfRules *result)
{
  *result = *self;
  qf_grid_ref (self->drawn_reach);
  qf_grid_ref (self->drawn_goal);
  qf_grid_ref (self->holes);
  qf_wires_ref (self->wires);
}

static QfGrid *
turn_optional (const QfGrid *grid, QfTurn turn)
{
  return grid != NULL ? qf_grid_turn (grid, turn) : NULL;
}

void
qf_rules_turn (const QfRules *self, QfTurn turn, QfRules *result)
{
  *result = *self;
  result->drawn_reach = turn_optional (self->drawn_reach, turn);
  result->drawn_goal = turn_optional (self->drawn_goal, turn);
  result->holes = turn_optional (self->holes, turn);
  result->wires = qf_wires_turn (self->wires, turn);
}

gboolean
qf_rules_resize (const QfRules *self, QfSize from, QfSize size, QfFitMode fit, QfRules *result,
                 GError **error)
{
  if (!check_limits (self, size, error))
    return FALSE;
  if (self->wires != NULL && fit == QF_FIT_SCALE && !qf_size_equal (from, size))
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("A board with wires cannot be scaled, since each wire names single tiles"));
      return FALSE;
    }

  *result = *self;
  qf_grid_ref (self->drawn_reach);
  if (self->drawn_goal != NULL)
    result->drawn_goal = qf_grid_resize (self->drawn_goal, size, fit);
  if (self->holes != NULL)
    result->holes = qf_grid_resize (self->holes, size, fit);
  result->wires = qf_wires_resize (self->wires, size);
  return TRUE;
}

void
qf_rules_clear (QfRules *self)
{
  qf_grid_unref ((QfGrid *) self->drawn_reach);
  qf_grid_unref ((QfGrid *) self->drawn_goal);
  qf_grid_unref ((QfGrid *) self->holes);
  qf_wires_unref ((QfWires *) self->wires);
  *self = (QfRules){ 0 };
}
