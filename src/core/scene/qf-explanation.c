#include "qf-explanation.h"

#include <glib/gi18n.h>

static void
option_clear (gpointer data)
{
  QfChoiceCost *option = data;

  g_free (option->name);
}

QfExplanation *
qf_explanation_new (QfRect square, char *heading)
{
  QfExplanation *self = g_atomic_rc_box_new0 (QfExplanation);

  self->square = square;
  self->heading = heading;
  self->options = g_array_new (FALSE, FALSE, sizeof (QfChoiceCost));
  g_array_set_clear_func (self->options, option_clear);
  return self;
}

QfExplanation *
qf_explanation_ref (const QfExplanation *self)
{
  return g_atomic_rc_box_acquire ((QfExplanation *) self);
}

static void
explanation_clear (gpointer data)
{
  QfExplanation *self = data;

  g_free (self->heading);
  g_array_unref (self->options);
}

void
qf_explanation_unref (QfExplanation *self)
{
  g_atomic_rc_box_release_full (self, explanation_clear);
}

void
qf_explanation_add_option (QfExplanation *self, QfChoiceCost option)
{
  guint index = self->options->len;
  int least;

  for (int i = 0; i < QF_CHOICE_PARTS; i++)
    option.cost += option.costs[i];
  g_array_append_val (self->options, option);

  least = qf_explanation_get_option (self, self->best)->cost;
  if (option.chosen)
    self->chosen = index;
  if (option.cost < least || (option.cost == least && option.chosen))
    self->best = index;
}

int
qf_explanation_get_loss (const QfExplanation *self)
{
  return qf_explanation_get_option (self, self->chosen)->cost -
         qf_explanation_get_option (self, self->best)->cost;
}

char *
qf_choice_cost_dup_title (const QfChoiceCost *option)
{
  int cost = option->cost;

  return g_strdup_printf (option->chosen
                              ? ngettext ("Its choice: %'d pixel", "Its choice: %'d pixels", cost)
                              : ngettext ("The best: %'d pixel", "The best: %'d pixels", cost),
                          cost);
}
