#include "qf-json.h"

#include "qf-output.h"

/* Every string here is made of letters, digits, dots and dashes, so none needs escaping. */

static const char *const status_names[] = {
  [QF_STATUS_OPTIMAL] = "optimal",
  [QF_STATUS_IMPOSSIBLE] = "impossible",
  [QF_STATUS_UNPROVEN] = "unproven",
};

static void
put_facts (QfOutput *json, const QfJsonReport *report)
{
  const QfProblem *problem = report->problem;
  const QfSolution *solution = report->solution;
  g_autofree char *optima = report->optima != NULL ? qf_count_to_string (*report->optima) : NULL;

  qf_output_printf (json, "  \"puzzle\": \"%s\",\n", problem->puzzle->id);
  qf_output_printf (json, "  \"rows\": %d,\n", problem->size.rows);
  qf_output_printf (json, "  \"columns\": %d,\n", problem->size.columns);
  qf_output_printf (json, "  \"status\": \"%s\",\n", status_names[solution->status]);

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    qf_output_printf (json, "  \"cost\": null,\n  \"lower_bound\": null,\n");
  else
    qf_output_printf (json,
                      "  \"cost\": %" G_GINT64_FORMAT ",\n"
                      "  \"lower_bound\": %" G_GINT64_FORMAT ",\n",
                      solution->cost, solution->lower_bound);

  if (optima != NULL)
    qf_output_printf (json, "  \"optima\": \"%s\",\n", optima);
  else
    qf_output_printf (json, "  \"optima\": null,\n");
}

gboolean
qf_json_write (GOutputStream *stream, gconstpointer report, QfControl *control, GError **error)
{
  const QfJsonReport *self = report;
  gboolean impossible = self->solution->status == QF_STATUS_IMPOSSIBLE;
  const QfGrid *grid = impossible ? self->solution->proof : self->solution->cells;
  g_autoptr (QfGrid) holes =
      impossible ? qf_grid_ref (self->problem->holes) : qf_problem_dup_answer_holes (self->problem);
  int n_rows = self->problem->size.rows;
  QfOutput json;

  qf_output_init (&json, stream, control);
  qf_output_printf (&json, "{\n");
  put_facts (&json, self);
  qf_output_printf (&json, "  \"%s\": [", impossible ? "proof" : "solution");
  for (int row = 0; qf_output_begin_row (&json, row, n_rows); row++)
    {
      qf_output_printf (&json, "%s\n    \"", row > 0 ? "," : "");
      qf_output_put_row (&json, grid, holes, row, 0, '"');
    }
  qf_output_printf (&json, "\n  ]\n}\n");
  return qf_output_finish (&json, error);
}
