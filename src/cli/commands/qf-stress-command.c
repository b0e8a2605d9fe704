#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "qf-build.h"
#include "qf-command.h"
#include "qf-excerpt.h"
#include "qf-files.h"
#include "qf-run-options.h"
#include "qf-shrink.h"
#include "qf-stress-folder.h"
#include "qf-stress-report.h"
#include "qf-stress.h"
#include "qf-watch.h"

#define EXIT_FAILURE_FOUND 1
#define MAX_RUNS 100000000

static guint n_runs = QF_DEFAULT_RUNS;
static char *tests_folder;
static gboolean sanitize;

static gboolean
parse_runs (const char *option, const char *text, gpointer call, GError **error)
{
  return qf_parse_whole (option, text, 1, MAX_RUNS, &n_runs, error);
}

static const GOptionEntry options[] = {
  QF_PARSED_OPTION ("runs", 0, parse_runs, N_ ("How many inputs to try; 1000 unless given"), "N"),
  QF_RUN_OPTIONS,
  QF_PARSED_OPTION ("memory", 0, qf_parse_memory,
                    N_ ("How much memory one run may use; no limit unless given"), "MB"),
  { "sanitize", 0, 0, G_OPTION_ARG_NONE, &sanitize,
    N_ ("Build C or C++ so that a fault with memory names its line") },
  { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_folder,
    N_ ("Run the .in files in FOLDER instead, and time each"), "FOLDER" },
  G_OPTION_ENTRY_NULL,
};

static char *
describe_progress (QfControl *control)
{
  gboolean building = qf_control_get_progress (control, NULL) < 0;

  return building ? g_strdup ("") : qf_stress_describe_progress (n_runs, control);
}

static QfFindings *
run_folder (const QfCall *call, const QfProgram *program, GString *report, QfControl *control,
            GError **error)
{
  QfFindings *findings = qf_test_folder (call, tests_folder, program, control, error);

  if (findings != NULL && findings->failure != NULL && call->output != NULL)
    {
      findings->failure = qf_shrink (program, findings->failure, call->seed, control);
      g_string_append_printf (report, "\n%s\n\n", _ ("This is the first failure, shrunk."));
      qf_report_failure (report, findings->failure);
    }
  return findings;
}

static QfFindings *
run_generated (const QfCall *call, const QfProgram *program, GString *report, QfControl *control,
               GError **error)
{
  QfStress stress = { call->puzzle, n_runs, call->seed };
  QfFindings *findings;
  guint n_passed;

  findings = qf_stress_run (&stress, program, control, error);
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
  if (findings->most.megabytes > 0)
    qf_report_usage (report, findings->most);
  if (!qf_write_text (NULL, report->str, error))
    return QF_FAILED;
  if (findings->failure == NULL)
    return QF_EXIT_DONE;

  if (call->output != NULL &&
      !qf_write_problem_to (call->output, findings->failure->problem, QF_FORMAT_TEXT, error))
    return QF_FAILED;
  return EXIT_FAILURE_FOUND;
}

static QfBuild *
build_program (const QfCall *call, QfControl *control, GError **error)
{
  g_autoptr (QfBuild) build =
      qf_build_new ((const char *const *) call->operands,
                    &(QfBuildOptions){ MAX (QF_BUILD_TIMEOUT, qf_given_terms.timeout), sanitize },
                    qf_control_get_cancellable (control), error);

  if (build == NULL)
    return NULL;
  if (build->log != NULL)
    {
      g_autofree char *log = qf_excerpt (build->log, G_MAXINT, G_MAXINT);

      fprintf (stderr, "%s\n", log);
    }
  if (build->failure != NULL)
    {
      qf_refuse_usage (error, "%s: %s", call->operands[0], build->failure);
      return NULL;
    }
  if (sanitize && !build->sanitized)
    qf_say ("%s", _ ("--sanitize adds sanitizers only to a C or C++ source"));
  return g_steal_pointer (&build);
}

static QfFindings *
build_and_test (const QfCall *call, GString *report, int *interruption, GError **error)
{
  static const QfWatchFuncs with_progress = { describe_progress, qf_control_cancel };
  static const QfWatchFuncs with_lines = { NULL, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  QfWatch *watch = qf_watch_begin (tests_folder != NULL ? &with_lines : &with_progress, control);
  g_autoptr (QfBuild) build = build_program (call, control, error);
  QfFindings *findings = NULL;

  if (build != NULL)
    {
      QfProgram program = qf_build_get_program (build, &qf_given_terms);

      /* The person may have built it with sanitizers themselves. */
      if (sanitize)
        program.megabytes = 0;
      findings = (tests_folder != NULL ? run_folder : run_generated) (call, &program, report,
                                                                      control, error);
    }
  *interruption = qf_watch_end (watch);
  return findings;
}

static int
run (QfCall *call, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (QfFindings) findings = NULL;
  int interruption, status;

  if (tests_folder == NULL && !qf_call_require_puzzle (call, error))
    return QF_FAILED;
  findings = build_and_test (call, report, &interruption, error);
  status = findings != NULL ? conclude (call, findings, report, error) : QF_FAILED;
  qf_watch_pass_on (interruption);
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
  .operands = "-- SOURCE | PROGRAM [ARGUMENT…]",
  .details =
      N_ ("It needs --puzzle. A SOURCE in C, C++, Python, Java, Pascal, Rust or Go is built\n"
          "first. The program reads standard input and writes standard output. It is run\n"
          "with no shell and with all your rights: this is not a sandbox. -o gets the\n"
          "shrunk input.\n"
          "\n"
          "Exit codes:\n"
          "  0  No failure was found\n"
          "  1  A failing input was found\n"
          "  2  Wrong usage, or the program does not compile or cannot start"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_SEED,
  .own_options = options,
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .takes_command_line = TRUE,
  .run = run,
  .fail = fail,
};
