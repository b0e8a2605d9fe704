#include "qf-stress.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "qf-inputs.h"
#include "qf-series.h"
#include "qf-shrink.h"

typedef struct
{
  const QfInputs *inputs;
  guint n_runs;
} Plan;

static QfProblem *
make_input (guint index, gconstpointer data)
{
  const Plan *plan = data;

  return qf_inputs_dup_for_run (plan->inputs, index, plan->n_runs);
}

QfFindings *
qf_stress_run (const QfStress *self, const QfProgram *program, QfControl *control, GError **error)
{
  g_autoptr (QfInputs) inputs = qf_inputs_new (self->puzzle, self->seed);
  g_autoptr (GError) cause = NULL;
  Plan plan = { inputs, self->n_runs };
  QfSeries series = { program, self->n_runs, make_input, &plan };
  QfFindings *findings;

  if (!qf_series_run (&series, control, &cause) && series.failure == NULL &&
      !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  findings = g_new0 (QfFindings, 1);
  findings->n_passed = series.n_passed;
  findings->most = series.most;
  findings->left_children = series.left_children;
  if (series.failure != NULL)
    {
      qf_control_post_progress (control, 1, -1);
      findings->found_size = series.failure->problem->size;
      findings->failure = qf_shrink (program, series.failure, self->seed, control);
    }
  return findings;
}

void
qf_findings_free (QfFindings *self)
{
  g_clear_pointer (&self->failure, qf_attempt_unref);
  g_free (self);
}

char *
qf_stress_describe_progress (guint n_runs, QfControl *control)
{
  double fraction = qf_control_get_progress (control, NULL);

  if (fraction >= 1)
    return g_strdup (_ ("Found a failure; looking for a simpler input…"));
  return g_strdup_printf (_ ("Run %u of %u"), (guint) round (MAX (fraction, 0) * n_runs) + 1,
                          n_runs);
}
