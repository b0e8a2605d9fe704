#include "qf-fuzz.h"

#include "qf-pbm.h"
#include "qf-read-text.h"
#include "qf-write.h"

static QfReadResult *
read_own_formats (GBytes *bytes, const QfNotation *notation)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (QfReadResult) reading = g_new0 (QfReadResult, 1);
  g_autoptr (GError) error = NULL;
  g_auto (QfInput) input;
  gboolean understood;

  qf_input_init (&input, stream, NULL);
  understood = qf_pbm_comes_next (&input) ? qf_pbm_read (&input, reading, &error)
                                          : qf_read_text (&input, notation, reading, &error);
  if (qf_input_finish (&input, &error) && understood)
    {
      g_assert_no_error (error);
      return g_steal_pointer (&reading);
    }

  g_assert_true (error != NULL &&
                 (error->domain == QF_ERROR || error->domain == QF_NOTATION_ERROR));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  return NULL;
}

static void
read_and_write_back (GBytes *bytes, const QfNotation *notation)
{
  g_autoptr (QfReadResult) reading = read_own_formats (bytes, notation);
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (QfReadResult) again = NULL;

  if (reading == NULL)
    return;

  /* A header may name a puzzle that has no states. */
  problem = qf_read_result_to_problem (reading, NULL, NULL);
  if (problem == NULL && reading->rules.states.count > 2 && !reading->puzzle->takes_rules)
    return;

  g_assert_true (problem != NULL || qf_rules_is_plain (&reading->rules));
  written = problem != NULL ? qf_problem_to_bytes (problem) : qf_grid_to_bytes (reading->cells);
  again = read_own_formats (written, &(QfNotation){ 0 });

  g_assert_nonnull (again);
  g_assert_true (qf_grid_equal (again->cells, reading->cells));
  g_assert_true (qf_rules_equal (&again->rules, &reading->rules));
}

void
qf_fuzz_read (const char *start, const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (
      g_string_append_len (g_string_new (start), (const char *) data, size));
  const QfNotation notations[] = { { .may_guess = size % 2 == 0 }, qf_notation_for_states (4) };

  for (gsize i = 0; i < G_N_ELEMENTS (notations); i++)
    read_and_write_back (bytes, &notations[i]);
}
