#include "qf-stress.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "qf-shrink.h"
#include "qf-stress-inputs.h"
#include "qf-test-loop.h"

typedef struct
{
  const QfStressInputs *inputs;
  guint n_runs, n_done;
  QfControl *control;
} LoopData;

static QfProblem *
make_input (guint index, gpointer data)
{
  const LoopData *self = data;

  return qf_stress_inputs_dup_for_run (self->inputs, index, self->n_runs);
}

/* The fraction stays below 1, since 1 means that the failure is being shrunk. */
static void
post_progress (guint index, const QfAttempt *attempt, gpointer data)
{
  LoopData *self = data;

  qf_control_post_progress (self->control, (double) self->n_done++ / self->n_runs, -1);
}

QfStressResult *
qf_stress_run (const QfStress *self, const QfProgram *program, QfControl *control, GError **error)
{
  GCancellable *cancellable = qf_control_get_cancellable (control);
  g_autoptr (QfStressInputs) inputs = qf_stress_inputs_new (self->puzzle, self->seed);
  g_autoptr (GError) cause = NULL;
  LoopData data = { inputs, self->n_runs, .control = control };
  QfTestLoop loop = { program,       self->n_runs, make_input,
                      post_progress, &data,        .stops_at_failure = TRUE };
  QfStressResult *result;

  if (!qf_test_loop_run (&loop, cancellable, &cause) && loop.failure == NULL &&
      !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  result = g_new0 (QfStressResult, 1);
  result->n_passed = loop.n_before_failure;
  result->score = loop.score;
  if (loop.failure != NULL)
    {
      qf_control_post_progress (control, 1, -1);
      result->score.other_puzzle = qf_find_other_puzzle (program, loop.failure, cancellable);
      result->found_size = loop.failure->problem->size;
      result->failure = qf_shrink (program, loop.failure, self->seed, control);
    }
  return result;
}

void
qf_stress_result_free (QfStressResult *self)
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
