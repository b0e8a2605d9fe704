#include <glib/gi18n-lib.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-validate.h"

#define EXIT_INVALID 3

static gboolean for_kattis;
static char *log_path;

static const GOptionEntry options[] = {
  { "kattis", 0, 0, G_OPTION_ARG_NONE, &for_kattis,
    N_ ("Exit with 42 if it is valid, as Kattis and DOMjudge want") },
  QF_TESTLIB_OPTIONS,
  { "testOverviewLogFileName", 0, 0, G_OPTION_ARG_FILENAME, &log_path,
    N_ ("Write an empty log, for a judge that reads one"), "FILE" },
  G_OPTION_ENTRY_NULL,
};

static int
run (QfArguments *args, GError **error)
{
  const char *path = qf_arguments_get_operand (args, 0);
  g_autoptr (GInputStream) stream = qf_open_input (path, error);

  if (stream == NULL || !qf_check_output_is_not_input (log_path, path, error) ||
      (log_path != NULL && !qf_write_short_text (log_path, "", error)))
    return QF_FAILED;
  if (qf_validate_stream (stream, args->puzzle, error))
    return for_kattis ? QF_EXIT_KATTIS_ACCEPT : QF_EXIT_DONE;

  qf_prefix_input_name (path, error);
  return QF_FAILED;
}

static int
fail (const GError *error)
{
  qf_print_message ("%s", error->message);
  return EXIT_INVALID;
}

const QfCommand qf_validate_command = {
  .name = "validate",
  .summary = N_ ("Check that an input has the exact judge format and a contest size"),
  .operands = "[FILE]",
  .details = N_ ("A FILE of “-”, or none, is standard input. The first fault is named with its\n"
                 "line and column.\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  Valid (42 with --kattis)\n"
                 "  3  Invalid, or it could not be examined"),
  .own_options = options,
  .max_operands = 1,
  .run = run,
  .fail = fail,
};
