#include <glib/gi18n-lib.h>
#include <signal.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-package.h"
#include "qf-program-setup.h"
#include "qf-run-options.h"
#include "qf-watch.h"

static gboolean has_format;
static QfPackage package;
static char *tests_folder;

static gboolean
parse_format (const char *option, const char *text, gpointer unused, GError **error)
{
  has_format = qf_package_format_parse (text, &package.format);
  return has_format || qf_refuse_value (option, text, _ ("kattis or testlib"), error);
}

static gboolean
parse_timeout (const char *option, const char *text, gpointer unused, GError **error)
{
  return (qf_parse_seconds (option, text, &package.timeout, NULL) && package.timeout >= 0.001) ||
         qf_refuse_value (option, text, _ ("a number of seconds such as 2.5"), error);
}

static gboolean
parse_memory (const char *option, const char *text, gpointer unused, GError **error)
{
  return qf_parse_whole (option, text, 1, QF_MAX_MEGABYTES, &package.megabytes, error);
}

static const GOptionEntry options[] = {
  QF_PARSED_OPTION ("format", 0, parse_format, N_ ("The kind of judge"), "kattis|testlib"),
  { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_folder,
    N_ ("Take the inputs in FOLDER instead of the standard tests"), "FOLDER" },
  QF_PARSED_OPTION ("timeout", 0, parse_timeout,
                    N_ ("The time limit (default: 5 for kattis, 1 for testlib)"), "SECONDS"),
  QF_PARSED_OPTION ("memory", 0, parse_memory,
                    N_ ("The memory limit (default: 256 for kattis, 64 for testlib)"), "MB"),
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_usage (const QfArguments *args, GError **error)
{
  if (!qf_arguments_require_puzzle (args, error))
    return FALSE;
  if (!has_format)
    return qf_refuse_usage (
        error, _ ("Say which kind of judge it is for, with --format kattis or --format testlib"));
  if (qf_path_is_standard (args->output) || args->output[0] == '\0')
    return qf_refuse_usage (error, _ ("Name a folder or a .zip file to write, with -o"));
  if (package.format == QF_PACKAGE_KATTIS && package.megabytes > 0 &&
      package.megabytes < QF_KATTIS_MEGABYTES)
    qf_print_message (_ ("With less than %d MB, a Java submission may disable Java on DOMjudge"),
                      QF_KATTIS_MEGABYTES);
  return TRUE;
}

static gboolean
write_package (const QfArguments *args, QfControl *control, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (args->output, -1);
  g_autoptr (GPtrArray) tests = tests_folder != NULL
                                    ? qf_list_test_inputs (tests_folder, args->output, error)
                                    : qf_test_set_new_standard (args->puzzle);
  QfPackage filled = package;

  filled.puzzle = args->puzzle;
  *(tests_folder != NULL ? &filled.input_paths : &filled.tests) = tests;
  if (tests == NULL || !qf_package_check (&filled, control, error))
    return FALSE;
  if (qf_package_save (&filled, args->output, g_str_has_suffix (lower, ".zip"), control, error))
    return TRUE;

  g_prefix_error (error, "%s: ", args->output);
  return FALSE;
}

static int
run (QfArguments *args, GError **error)
{
  static const QfWatchFuncs funcs = { .interrupt = qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  QfWatch *watch;
  gboolean exported;
  int interruption;

  if (!check_usage (args, error))
    return QF_FAILED;

  /* Signals are deferred until the partly written files have been removed. */
  watch = qf_watch_begin (&funcs, control);
  exported = write_package (args, control, error);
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
