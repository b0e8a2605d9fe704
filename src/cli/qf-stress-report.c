#include "qf-stress-report.h"

#include <glib/gi18n-lib.h>

#include "qf-excerpt.h"
#include "qf-files.h"
#include "qf-write.h"

#define MAX_LINES 40
#define MAX_COLUMNS 200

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
  /* Debugging prints must not crowd out a sanitizer's report. */
  g_autoptr (GBytes) errors =
      g_bytes_new_from_bytes (failure->run->errors, failure->blame.offset,
                              g_bytes_get_size (failure->run->errors) - failure->blame.offset);
  g_autofree char *sentence = qf_make_printable (failure->sentence);
  gboolean proven = failure->solution->status != QF_STATUS_UNPROVEN;

  append_section (report, _ ("Input:"), input);
  append_section (report, _ ("The program’s output:"), failure->run->output);
  if (g_bytes_get_size (errors) > 0)
    append_section (report, _ ("The program’s standard error:"), errors);
  append_section (report, proven ? _ ("A right output:") : _ ("The best output found:"),
                  right_output);
  g_string_append_printf (report, _ ("Verdict: %s"), failure->summary);
  g_string_append_printf (report, "\n%s\n", sentence);
  if (failure->blame.code != NULL)
    g_string_append_printf (report, "%5d | %s\n", failure->blame.line, failure->blame.code);
}

void
qf_report_test (GString *report, const char *path, const QfAttempt *attempt)
{
  g_autofree char *name = qf_make_printable (path);
  g_autofree char *sentence = qf_make_printable (attempt->sentence);
  gboolean right = attempt->fault == QF_FAULT_NONE && attempt->verdict->kind == QF_VERDICT_RIGHT;
  const char *word = attempt->fault != QF_FAULT_NONE ? "failed" : right ? "ok" : "unproven";

  g_string_append_printf (report, "%-8s %6.3f s  %s", word, attempt->run->elapsed, name);
  if (!right)
    g_string_append_printf (report, "  %s", sentence);
  g_string_append_c (report, '\n');
}

void
qf_report_usage (GString *report, QfUsage most)
{
  g_string_append_printf (report,
                          _ ("Most in one run: %.3f s of processor time, %.1f MB of memory\n"),
                          most.seconds, most.megabytes);
}
