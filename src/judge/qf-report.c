#include "qf-report.h"

#include <glib/gi18n-lib.h>

#include "qf-excerpt.h"
#include "qf-test-loop.h"
#include "qf-write.h"

#define MAX_LINES 40
#define MAX_COLUMNS 200

/* The first line of @text, without control characters. */
static char *
make_printable (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return qf_excerpt (bytes, 1, G_MAXINT);
}

static void
append_section (GString *report, const char *heading, GBytes *text)
{
  g_autofree char *excerpt = qf_excerpt (text, MAX_LINES, MAX_COLUMNS);

  g_string_append_printf (report, "%s\n%s\n\n", heading,
                          g_bytes_get_size (text) > 0 ? excerpt : _ ("(nothing)"));
}

void
qf_report_failure (GString *report, const QfAttempt *failure)
{
  g_autoptr (GBytes) input = qf_problem_to_bytes (failure->problem);
  g_autoptr (GBytes) right_output = qf_attempt_dup_right_output (failure);
  /* Start the excerpt at the sanitizer's report, so that earlier debugging output does not use up
   * the space. */
  g_autoptr (GBytes) errors =
      g_bytes_new_from_bytes (failure->run->errors, failure->diagnostic.offset,
                              g_bytes_get_size (failure->run->errors) - failure->diagnostic.offset);
  g_autofree char *sentence = make_printable (failure->sentence);
  gboolean proven = failure->solution->status != QF_STATUS_UNPROVEN;

  append_section (report, _ ("Input:"), input);
  append_section (report, _ ("The program’s output:"), failure->run->output);
  if (g_bytes_get_size (errors) > 0)
    append_section (report, _ ("The program’s standard error:"), errors);
  append_section (report, proven ? _ ("A right output:") : _ ("The best output found:"),
                  right_output);
  g_string_append_printf (report, _ ("Verdict: %s"), failure->summary);
  g_string_append_printf (report, "\n%s\n", sentence);
  if (failure->diagnostic.code != NULL)
    g_string_append_printf (report, "%5d | %s\n", failure->diagnostic.line,
                            failure->diagnostic.code);
}

void
qf_report_test (GString *report, const char *name, const QfAttempt *attempt)
{
  g_autofree char *label = make_printable (name);
  g_autofree char *sentence = make_printable (attempt->sentence);
  gboolean right = attempt->fault == QF_FAULT_NONE && attempt->verdict->kind == QF_VERDICT_RIGHT;
  const char *word = attempt->fault != QF_FAULT_NONE ? "failed" : right ? "ok" : "unproven";

  g_string_append_printf (report, "%-8s %6.3f s  %s", word, attempt->run->elapsed, label);
  if (!right)
    g_string_append_printf (report, "  %s", sentence);
  g_string_append_c (report, '\n');
}

void
qf_report_score (GString *report, const QfScore *score, guint n_tests)
{
  g_autofree char *failures = qf_score_describe_failures (score);

  g_string_append_printf (
      report, ngettext ("%u of %u input passed.\n", "%u of %u inputs passed.\n", n_tests),
      score->n_passed, n_tests);
  if (*failures != '\0')
    g_string_append_printf (report, _ ("Failures: %s.\n"), failures);
  if (score->n_failed[QF_FAILURE_TIME] >= QF_MAX_TIMEOUTS && score->n_run < n_tests)
    g_string_append_printf (report, _ ("The rest were skipped after %d timeouts.\n"),
                            QF_MAX_TIMEOUTS);
}

void
qf_report_usage (GString *report, const QfScore *score)
{
  if (score->n_run > 0)
    g_string_append_printf (report,
                            _ ("Most in one run: %.3f s of processor time, %.1f MB of memory\n"),
                            score->most.seconds, score->most.megabytes);
}

static void
report_refusal (GString *report, const QfBuild *refusal)
{
  g_autofree char *log =
      refusal->log != NULL ? qf_excerpt (refusal->log, G_MAXINT, G_MAXINT) : NULL;

  if (log != NULL)
    g_string_append_printf (report, "%s\n", log);
  g_string_append_printf (report, "%s\n", refusal->failure);
}

char *
qf_report_grade (const QfGrade *grade)
{
  GString *report;

  g_return_val_if_fail (grade != NULL, NULL);

  report = g_string_new (NULL);
  for (guint i = 0; i < grade->attempts->len; i++)
    qf_report_test (report, ((QfTestCase *) grade->tests->pdata[i])->name,
                    grade->attempts->pdata[i]);
  if (grade->refusal != NULL)
    report_refusal (report, grade->refusal);
  qf_report_score (report, &grade->score, grade->tests->len);
  if (grade->first_failure >= 0)
    {
      g_string_append_printf (report, "\n%s\n\n", _ ("This is the first failure."));
      qf_report_failure (report, grade->attempts->pdata[grade->first_failure]);
    }
  g_string_append (report, grade->notes);
  qf_report_usage (report, &grade->score);
  return g_string_free (report, FALSE);
}
