#include <glib/gi18n-lib.h>
#include <signal.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-folder.h"
#include "qf-shrink.h"
#include "qf-stress-report.h"
#include "qf-stress.h"
#include "qf-watch.h"

#define EXIT_FAILURE_FOUND 1
#define MAX_RUNS 100000000
#define MAX_JOBS 128

static QfProgram program = { .timeout = QF_DEFAULT_TIMEOUT };
static guint n_runs = QF_DEFAULT_RUNS;
static char *tests_folder;

static gboolean
parse_runs (const char *option, const char *text, gpointer call, GError **error)
{
  return qf_parse_whole (option, text, 1, MAX_RUNS, &n_runs, error);
}

static gboolean
parse_timeout (const char *option, const char *text, gpointer call, GError **error)
{
  return qf_parse_seconds (option, text, &program.timeout, error);
}

static gboolean
parse_jobs (const char *option, const char *text, gpointer call, GError **error)
{
  return qf_parse_whole (option, text, 1, MAX_JOBS, &program.n_jobs, error);
}

static const GOptionEntry options[] = {
  QF_PARSED_OPTION ("runs", 0, parse_runs, N_ ("How many inputs to try; 1000 unless given"), "N"),
  QF_PARSED_OPTION ("timeout", 0, parse_timeout,
                    N_ ("How long one run may take: 5 unless given, 0 for no limit"), "SECONDS"),
  QF_PARSED_OPTION ("jobs", 0, parse_jobs, N_ ("How many runs at once; one per core unless given"),
                    "N"),
  { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_folder,
    N_ ("Run the .in files in FOLDER instead, and time each"), "FOLDER" },
  G_OPTION_ENTRY_NULL,
};

static char *
describe_progress (QfControl *control)
{
  return qf_stress_describe_progress (n_runs, control);
}

static QfFindings *
run_folder (const QfCall *call, GString *report, QfControl *control, GError **error)
{
  QfFindings *findings = qf_test_folder (call, tests_folder, &program, control, error);

  if (findings != NULL && findings->failure != NULL && call->output != NULL)
    {
      findings->failure = qf_shrink (&program, findings->failure, call->seed, control);
      g_string_append_printf (report, "\n%s\n\n", _ ("This is the first failure, shrunk."));
      qf_report_failure (report, findings->failure);
    }
  return findings;
}

static QfFindings *
run_generated (const QfCall *call, GString *report, QfControl *control, GError **error)
{
  QfStress stress = { call->puzzle, n_runs, call->seed };
  QfFindings *findings;
  guint n_passed;

  if (!qf_call_require_puzzle (call, error))
    return NULL;
  findings = qf_stress_run (&stress, &program, control, error);
  if (findings == NULL)
    return NULL;

  n_passed = findings->n_passed;
  if (findings->failure == NULL)
    g_string_append_printf (
        report, ngettext ("No failure in %u run.\n", "No failure in %u runs.\n", n_passed),
        n_passed);
  else
    {
      g_string_append_printf (
          report,
          _ ("Run %u failed on a grid of %d × %d. This is the simplest such failure found.\n\n"),
          n_passed + 1, findings->found_size.rows, findings->found_size.columns);
      qf_report_failure (report, findings->failure);
    }
  g_string_append_printf (report, _ ("Seed: %u\n"), call->seed);
  return findings;
}

static int
conclude (const QfCall *call, const QfFindings *findings, GString *report, GError **error)
{
  if (findings->left_children)
    g_string_append_printf (report, "%s\n", qf_describe_left_children ());
  if (!qf_write_text (NULL, report->str, error))
    return QF_FAILED;
  if (findings->failure == NULL)
    return QF_EXIT_DONE;

  if (call->output != NULL &&
      !qf_write_problem_to (call->output, findings->failure->problem, QF_FORMAT_TEXT, error))
    return QF_FAILED;
  return EXIT_FAILURE_FOUND;
}

static int
run (QfCall *call, GError **error)
{
  static const QfWatchFuncs with_progress = { describe_progress, qf_control_cancel };
  static const QfWatchFuncs with_lines = { NULL, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (QfFindings) findings = NULL;
  QfWatch *watch = qf_watch_begin (tests_folder != NULL ? &with_lines : &with_progress, control);
  int interruption, status;

  program.argv = (const char *const *) call->operands;
  findings = (tests_folder != NULL ? run_folder : run_generated) (call, report, control, error);
  interruption = qf_watch_end (watch);
  status = findings != NULL ? conclude (call, findings, report, error) : QF_FAILED;

  /* Dying of the signal tells a shell to leave its loop, and passes for neither result. */
  if (interruption != 0)
    {
      signal (interruption, SIG_DFL);
      raise (interruption);
    }
  return status;
}

/* Exit code 1 would say that the program is wrong. */
static int
fail (const GError *error)
{
  qf_say ("%s", error->message);
  return QF_EXIT_USAGE;
}

const QfCommand qf_stress_command = {
  .name = "stress",
  .summary = N_ ("Find the smallest input that a program gets wrong"),
  .operands = "-- PROGRAM [ARGUMENT…]",
  .details =
      N_ ("It needs --puzzle. PROGRAM reads standard input and writes standard output. It is\n"
          "run with no shell and with all your rights: this is not a sandbox. -o gets the\n"
          "shrunk input.\n"
          "\n"
          "Exit codes:\n"
          "  0  No failure was found\n"
          "  1  A failing input was found\n"
          "  2  Wrong usage, or the program cannot start"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_SEED,
  .own_options = options,
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .run = run,
  .fail = fail,
};
