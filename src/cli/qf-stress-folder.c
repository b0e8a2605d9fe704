#include "qf-stress-folder.h"

#include <glib/gi18n-lib.h>

#include "qf-files.h"
#include "qf-load.h"
#include "qf-stress-report.h"
#include "qf-test-set.h"

/* Returns FALSE if the program cannot start or the line cannot be written. */
static gboolean
run_input (const QfCall *call, const char *path, const QfProgram *program, QfFindings *findings,
           QfControl *control, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GError) unreadable = NULL;
  g_autoptr (QfProblem) problem = qf_load_problem (call, path, &unreadable);
  g_autoptr (QfAttempt) attempt = NULL;

  if (problem == NULL)
    {
      qf_say ("%s", unreadable->message);
      return TRUE;
    }
  attempt = qf_attempt_run (program, problem, NULL, qf_control_get_cancellable (control), error);
  if (attempt == NULL)
    return FALSE;

  qf_report_test (line, path, attempt);
  qf_usage_raise (&findings->most, attempt->run->usage);
  findings->left_children |= attempt->run->left_children;
  if (attempt->fault == QF_FAULT_NONE)
    findings->n_passed++;
  else if (findings->failure == NULL)
    findings->failure = g_steal_pointer (&attempt);
  return qf_write_text (NULL, line->str, error);
}

QfFindings *
qf_test_folder (const QfCall *call, const char *folder, const QfProgram *program,
                QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) paths = qf_test_set_list_folder (folder, error);
  g_autoptr (QfFindings) findings = g_new0 (QfFindings, 1);
  g_autofree char *count = NULL;

  if (paths == NULL)
    return NULL;
  /* One at a time, so that the times are true. */
  for (guint i = 0; i < paths->len; i++)
    if (!run_input (call, paths->pdata[i], program, findings, control, error))
      return NULL;

  count = g_strdup_printf (
      ngettext ("%u of %u input passed.\n", "%u of %u inputs passed.\n", paths->len),
      findings->n_passed, paths->len);
  if (!qf_write_text (NULL, count, error))
    return NULL;
  if (findings->failure != NULL || findings->n_passed == paths->len)
    return g_steal_pointer (&findings);

  qf_refuse_usage (error, _ ("Some of the inputs could not be read"));
  return NULL;
}
