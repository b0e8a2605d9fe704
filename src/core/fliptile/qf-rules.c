#include "qf-rules.h"

gboolean
qf_rules_is_plain (const QfRules *self)
{
  return qf_rules_equal (self, &(QfRules){ 0 });
}

gboolean
qf_rules_equal (const QfRules *a, const QfRules *b)
{
  return a->reach == b->reach && !a->wrap == !b->wrap && a->goal == b->goal &&
         qf_grid_equal (a->drawn_reach, b->drawn_reach) &&
         qf_grid_equal (a->drawn_goal, b->drawn_goal) && qf_grid_equal (a->holes, b->holes);
}

gboolean
qf_rules_is_hole (const QfRules *self, QfCell cell)
{
  return self->holes != NULL && qf_grid_get (self->holes, cell);
}

QfGrid *
qf_rules_dup_goal (const QfRules *self, QfSize size)
{
  g_autoptr (QfGrid) white = NULL;

  if (self->goal == QF_GOAL_DRAWN)
    return qf_grid_ref (self->drawn_goal);

  white = qf_grid_new (size);
  if (self->goal == QF_GOAL_BLACK)
    return qf_grid_invert (self->holes != NULL ? self->holes : white);
  return g_steal_pointer (&white);
}
