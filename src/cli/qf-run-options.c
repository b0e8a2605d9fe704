#include "qf-run-options.h"

#include <glib/gi18n-lib.h>

#include "qf-files.h"
#include "qf-program-setup.h"
#include "qf-test-set.h"

#define MAX_JOBS 128

QfProgram qf_given_limits = { .timeout = QF_DEFAULT_TIMEOUT };

gboolean
qf_parse_timeout (const char *option, const char *text, gpointer args, GError **error)
{
  return qf_parse_seconds (option, text, &qf_given_limits.timeout, error);
}

gboolean
qf_parse_memory (const char *option, const char *text, gpointer args, GError **error)
{
  return qf_parse_whole (option, text, 0, QF_MAX_MEGABYTES, &qf_given_limits.megabytes, error);
}

gboolean
qf_parse_files (const char *option, const char *text, gpointer args, GError **error)
{
  g_autofree char *name = qf_parse_files_name (text);

  qf_given_limits.files = g_intern_string (name);
  return name != NULL ||
         qf_refuse_value (option, text, _ ("a name without a folder, such as fliptile"), error);
}

gboolean
qf_parse_jobs (const char *option, const char *text, gpointer args, GError **error)
{
  return qf_parse_whole (option, text, 1, MAX_JOBS, &qf_given_limits.n_jobs, error);
}

GPtrArray *
qf_list_test_inputs (const char *folder, const char *output, GError **error)
{
  g_autoptr (GPtrArray) paths = qf_test_set_list_folder (folder, error);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    if (!qf_check_output_is_not_input (output, paths->pdata[i], error))
      return NULL;
  return g_steal_pointer (&paths);
}
