#include "qf-json.h"

/* Every string here is made of letters, digits, dots and dashes, so none needs escaping. */

#define FLUSH_BYTES 65536

static const char *const status_names[] = {
  [QF_STATUS_OPTIMAL] = "optimal",
  [QF_STATUS_IMPOSSIBLE] = "impossible",
  [QF_STATUS_UNPROVEN] = "unproven",
};

static void
append_facts (GString *json, const QfJsonReport *report)
{
  const QfProblem *problem = report->problem;
  const QfSolution *solution = report->solution;
  g_autofree char *optima = report->optima != NULL ? qf_count_to_string (*report->optima) : NULL;

  g_string_append_printf (json, "  \"puzzle\": \"%s\",\n", problem->puzzle->id);
  g_string_append_printf (json, "  \"rows\": %d,\n", problem->size.rows);
  g_string_append_printf (json, "  \"columns\": %d,\n", problem->size.columns);
  g_string_append_printf (json, "  \"status\": \"%s\",\n", status_names[solution->status]);

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    g_string_append (json, "  \"cost\": null,\n  \"lower_bound\": null,\n");
  else
    g_string_append_printf (json,
                            "  \"cost\": %" G_GINT64_FORMAT ",\n"
                            "  \"lower_bound\": %" G_GINT64_FORMAT ",\n",
                            solution->cost, solution->lower_bound);

  if (optima != NULL)
    g_string_append_printf (json, "  \"optima\": \"%s\",\n", optima);
  else
    g_string_append (json, "  \"optima\": null,\n");
}

static void
append_row (GString *json, const QfProblem *problem, const QfGrid *grid, int row)
{
  const guint64 *words = qf_grid_get_row (grid, row);
  const QfGrid *holes = problem->rules.holes;
  int columns = problem->size.columns;
  char *digits;

  g_string_append (json, "    \"");
  g_string_set_size (json, json->len + columns);
  digits = json->str + json->len - columns;
  for (int column = 0; column < columns; column++)
    digits[column] = (char) ('0' + (words[column / 64] >> column % 64 & 1));
  for (int column = 0; holes != NULL && column < columns; column++)
    if (qf_grid_get (holes, (QfCell){ row, column }))
      digits[column] = '-';
  g_string_append (json, row + 1 < problem->size.rows ? "\",\n" : "\"\n");
}

static gboolean
flush (GString *json, GOutputStream *stream, GError **error)
{
  gboolean written = g_output_stream_write_all (stream, json->str, json->len, NULL, NULL, error);

  g_string_truncate (json, 0);
  return written;
}

gboolean
qf_json_write (GOutputStream *stream, gconstpointer report, QfControl *control, GError **error)
{
  const QfJsonReport *self = report;
  gboolean impossible = self->solution->status == QF_STATUS_IMPOSSIBLE;
  const QfGrid *grid = impossible ? self->solution->proof : self->solution->cells;
  g_autoptr (GString) json = g_string_new ("{\n");

  append_facts (json, self);
  g_string_append_printf (json, "  \"%s\": [\n", impossible ? "proof" : "solution");
  for (int row = 0; row < self->problem->size.rows; row++)
    {
      append_row (json, self->problem, grid, row);
      if (json->len >= FLUSH_BYTES && !flush (json, stream, error))
        return FALSE;
    }
  g_string_append (json, "  ]\n}\n");
  return flush (json, stream, error);
}
