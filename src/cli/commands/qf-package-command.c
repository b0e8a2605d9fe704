#include <glib/gi18n-lib.h>
#include <signal.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-package.h"
#include "qf-watch.h"
#include "qf-zip.h"

static gboolean has_format;
static QfPackageFormat format;
static char *tests_folder;

static gboolean
parse_format (const char *option, const char *text, gpointer unused, GError **error)
{
  has_format = qf_package_format_parse (text, &format);
  return has_format || qf_refuse_value (option, text, _ ("kattis or testlib"), error);
}

static const GOptionEntry options[] = {
  QF_PARSED_OPTION ("format", 0, parse_format, N_ ("The kind of judge"), "kattis|testlib"),
  { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_folder,
    N_ ("Take the inputs in FOLDER instead of the standard tests"), "FOLDER" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_call (const QfCall *call, GError **error)
{
  if (!qf_call_require_puzzle (call, error))
    return FALSE;
  if (!has_format)
    return qf_refuse_usage (
        error, _ ("Say which kind of judge it is for, with --format kattis or --format testlib"));
  if (qf_path_is_standard (call->output) || call->output[0] == '\0')
    return qf_refuse_usage (error, _ ("Name a folder or a .zip file to write, with -o"));
  return TRUE;
}

static gboolean
save (const GArray *bundle, const char *path, QfControl *control, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, ".zip")
             ? qf_save_to_path (path, qf_zip_write, bundle, control, error)
             : qf_bundle_save_folder (bundle, path, control, error);
}

static gboolean
write_package (const QfCall *call, QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) tests =
      tests_folder != NULL ? qf_test_set_read_folder (tests_folder, call->puzzle, control, error)
                           : qf_test_set_new_standard (call->puzzle);
  g_autoptr (GArray) bundle =
      tests != NULL ? qf_package_build (call->puzzle, format, tests, control, error) : NULL;

  if (bundle == NULL)
    return FALSE;
  if (save (bundle, call->output, control, error))
    return TRUE;

  g_prefix_error (error, "%s: ", call->output);
  return FALSE;
}

static int
run (QfCall *call, GError **error)
{
  static const QfWatchFuncs funcs = { .interrupt = qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  QfWatch *watch;
  gboolean exported;
  int interruption;

  if (!check_call (call, error))
    return QF_FAILED;

  /* A signal first has what was written removed, and then its usual effect. */
  watch = qf_watch_begin (&funcs, control);
  exported = write_package (call, control, error);
  interruption = qf_watch_end (watch);
  if (interruption != 0)
    raise (interruption);
  return exported ? QF_EXIT_DONE : QF_FAILED;
}

const QfCommand qf_package_command = {
  .name = "package",
  .summary = N_ ("Write a problem package for a contest judge"),
  .details =
      N_ ("It needs --puzzle, --format and -o, which names a .zip file, or a folder that is\n"
          "empty or new. A package has the tests with their answers, a statement, and a\n"
          "checker, a validator and a model solution that need nothing but C++14.\n"
          "\n"
          "Formats:\n"
          "  kattis   Kattis and DOMjudge\n"
          "  testlib  Luogu, Hydro, DMOJ, LemonLime and Polygon\n"
          "\n"
          "Exit codes:\n"
          "  0  Done\n"
          "  1  A test is not one for the contest, or the package cannot be written\n"
          "  2  Wrong usage"),
  .options = QF_OPTION_OUTPUT,
  .own_options = options,
  .run = run,
};
