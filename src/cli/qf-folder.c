#include "qf-folder.h"

#include <glib/gi18n-lib.h>

#include "qf-files.h"
#include "qf-load.h"
#include "qf-stress-report.h"

#define INPUT_NAMES "\\.in(\\.?[0-9]+[a-z]?)?$"
#define TEXT_NAMES "^(?!.*(out|ans|readme)).*\\.txt$"

static gboolean
gather (const char *folder, const char *names, GPtrArray *paths, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);

      /* A link to a folder could lead round in a circle. */
      if (name[0] == '.' || (is_folder && g_file_test (path, G_FILE_TEST_IS_SYMLINK)))
        continue;
      if (is_folder && !gather (path, names, paths, error))
        return FALSE;
      if (!is_folder && g_regex_match_simple (names, name, G_REGEX_RAW | G_REGEX_CASELESS, 0))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return dir != NULL;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strverscmp (*(char *const *) a, *(char *const *) b);
}

/* With test2 before test10. */
static GPtrArray *
list_inputs (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!gather (folder, INPUT_NAMES, paths, error) ||
      (paths->len == 0 && !gather (folder, TEXT_NAMES, paths, error)))
    return NULL;
  if (paths->len == 0)
    {
      qf_refuse_usage (error, _ ("%s holds no inputs, which are named like “a.in” or “a.in.1”"),
                       folder);
      return NULL;
    }

  g_ptr_array_sort (paths, compare_paths);
  return g_steal_pointer (&paths);
}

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
  attempt = qf_attempt_run (program, problem, qf_control_get_cancellable (control), error);
  if (attempt == NULL)
    return FALSE;

  qf_report_test (line, path, attempt);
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
  g_autoptr (GPtrArray) paths = list_inputs (folder, error);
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
