#include "qf-explanation.h"

static void
option_clear (gpointer data)
{
  QfOption *option = data;

  qf_panel_unref (option->picture);
  g_free (option->description);
}

QfExplanation *
qf_explanation_new (QfRect square, char *heading)
{
  QfExplanation *self = g_atomic_rc_box_new0 (QfExplanation);

  self->square = square;
  self->heading = heading;
  self->least_cost = G_MAXINT64;
  self->options = g_array_new (FALSE, FALSE, sizeof (QfOption));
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
  g_free (self->conclusion);
}

void
qf_explanation_unref (QfExplanation *self)
{
  g_atomic_rc_box_release_full (self, explanation_clear);
}

void
qf_explanation_add_option (QfExplanation *self, QfOption option)
{
  g_array_append_val (self->options, option);
  self->least_cost = MIN (self->least_cost, option.cost);
}
