#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "qf-build.h"
#include "qf-command.h"
#include "qf-confinement.h"
#include "qf-excerpt.h"
#include "qf-files.h"
#include "qf-load.h"
#include "qf-report.h"
#include "qf-run-options.h"
#include "qf-shrink.h"
#include "qf-stress.h"
#include "qf-test-loop.h"
#include "qf-watch.h"

#define EXIT_FAILURE_FOUND 1
#define MAX_RUNS 100000000

static guint n_runs = QF_DEFAULT_RUNS;
static char *tests_folder;
static gboolean sanitize;

static gboolean
parse_runs (const char *option, const char *text, gpointer args, GError **error)
{
  return qf_parse_whole (option, text, 1, MAX_RUNS, &n_runs, error);
}

static const GOptionEntry options[] = {
  QF_PARSED_OPTION ("runs", 0, parse_runs, N_ ("How many inputs to try (default: 1000)"), "N"),
  QF_RUN_OPTIONS,
  QF_PARSED_OPTION ("memory", 0, qf_parse_memory, N_ ("The memory for one run (default: 2048)"),
                    "MB"),
  { "sanitize", 0, 0, G_OPTION_ARG_NONE, &sanitize,
    N_ ("Build C or C++ with sanitizers, which name the line of a memory error") },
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

typedef struct
{
  const QfArguments *args;
  GPtrArray *paths;
} Folder;

/* An input that cannot be read is reported and skipped. */
static QfProblem *
load_input (guint index, gpointer data)
{
  const Folder *folder = data;
  g_autoptr (GError) error = NULL;
  QfProblem *problem = qf_load_problem (folder->args, folder->paths->pdata[index], &error);

  if (problem == NULL)
    qf_print_message ("%s", error->message);
  return problem;
}

/* Write errors are ignored here. They occur again when the summary is written, and are reported
 * then. */
static void
print_test (guint index, const QfAttempt *attempt, gpointer data)
{
  const Folder *folder = data;
  g_autoptr (GString) line = g_string_new (NULL);

  qf_report_test (line, folder->paths->pdata[index], attempt);
  qf_write_text (NULL, line->str, NULL);
}

static QfStressResult *
run_folder (const QfArguments *args, const QfProgram *program, GString *report, QfControl *control,
            GError **error)
{
  g_autoptr (GPtrArray) paths = qf_list_test_inputs (tests_folder, args->output, error);
  g_autoptr (QfStressResult) result = g_new0 (QfStressResult, 1);
  QfTestLoop loop = { program, paths != NULL ? paths->len : 0, load_input, print_test,
                      &(Folder){ args, paths } };
  gboolean ran =
      paths != NULL && qf_test_loop_run (&loop, qf_control_get_cancellable (control), error);

  result->score = loop.score;
  result->failure = loop.failure;
  if (!ran)
    return NULL;

  qf_report_score (report, &loop.score, paths->len);
  if (result->failure == NULL && loop.score.n_run < paths->len)
    {
      if (qf_write_text (NULL, report->str, error))
        qf_refuse_usage (error, _ ("Some of the inputs could not be read"));
      return NULL;
    }
  if (result->failure != NULL && args->output != NULL)
    {
      result->failure = qf_shrink (program, result->failure, args->seed, control);
      g_string_append_printf (report, "\n%s\n\n", _ ("This is the first failure, shrunk."));
      qf_report_failure (report, result->failure);
    }
  return g_steal_pointer (&result);
}

static QfStressResult *
run_generated (const QfArguments *args, const QfProgram *program, GString *report,
               QfControl *control, GError **error)
{
  QfStress stress = { args->puzzle, n_runs, args->seed };
  QfStressResult *result;
  guint n_passed;

  result = qf_stress_run (&stress, program, control, error);
  if (result == NULL)
    return NULL;

  n_passed = result->n_passed;
  if (result->failure == NULL)
    g_string_append_printf (
        report, ngettext ("No failure in %u run.\n", "No failure in %u runs.\n", n_passed),
        n_passed);
  else
    {
      g_string_append_printf (
          report,
          _ ("Run %u failed on a grid of %d × %d. This is the simplest such failure found.\n\n"),
          n_passed + 1, result->found_size.rows, result->found_size.columns);
      qf_report_failure (report, result->failure);
    }
  g_string_append_printf (report, _ ("Seed: %u\n"), args->seed);
  return result;
}

static int
conclude (const QfArguments *args, const QfStressResult *result, GString *report, GError **error)
{
  if (!qf_write_text (NULL, report->str, error))
    return QF_FAILED;
  if (result->failure == NULL)
    return QF_EXIT_DONE;

  if (args->output != NULL && !qf_write_problem_to (args->output, result->failure->problem, error))
    return QF_FAILED;
  return EXIT_FAILURE_FOUND;
}

static QfBuild *
build_program (const QfArguments *args, QfControl *control, GError **error)
{
  g_autoptr (QfBuild) build =
      qf_build_new ((const char *const *) args->operands,
                    &(QfBuildOptions){ MAX (QF_BUILD_TIMEOUT, qf_given_limits.timeout), sanitize,
                                       qf_given_limits.unconfined, .precompile = TRUE },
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
      g_set_error (error, build->own_fault ? QF_RUN_ERROR : G_SPAWN_ERROR, 0, "%s: %s",
                   args->operands[0], build->failure);
      return NULL;
    }
  if (sanitize && !build->sanitized)
    qf_print_message ("%s", _ ("--sanitize adds sanitizers only to a C or C++ source"));
  return g_steal_pointer (&build);
}

static void
report_notes (GString *report, const QfScore *score, const QfBuild *build)
{
  g_autofree char *notes = qf_score_describe_notes (score, build);

  g_string_append (report, notes);
  if (score->other_puzzle != NULL)
    g_string_append_printf (report, _ ("Try --puzzle %s.\n"), score->other_puzzle->id);
  qf_report_usage (report, score);
}

static QfStressResult *
build_and_test (const QfArguments *args, GString *report, int *interruption, GError **error)
{
  static const QfWatchFuncs with_progress = { describe_progress, qf_control_cancel };
  static const QfWatchFuncs with_lines = { NULL, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  QfWatch *watch = qf_watch_begin (tests_folder != NULL ? &with_lines : &with_progress, control);
  g_autoptr (QfBuild) build = build_program (args, control, error);
  QfStressResult *result = NULL;

  if (build != NULL)
    {
      QfProgram program = qf_build_get_program (build, &qf_given_limits);

      /* A command may have been built with sanitizers by the user. */
      if (sanitize)
        program.megabytes = 0;
      result = (tests_folder != NULL ? run_folder : run_generated) (args, &program, report, control,
                                                                    error);
    }
  if (result != NULL)
    report_notes (report, &result->score, build);
  *interruption = qf_watch_end (watch);
  return result;
}

static int
run (QfArguments *args, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (QfStressResult) result = NULL;
  int interruption, status;

  if (tests_folder == NULL && !qf_arguments_require_puzzle (args, error))
    return QF_FAILED;
  if (!qf_given_limits.unconfined && !qf_confinement_is_available ())
    qf_print_message (
        "%s", _ ("This kernel has no Landlock, so the program can read and change your files"));
  result = build_and_test (args, report, &interruption, error);
  status = result != NULL ? conclude (args, result, report, error) : QF_FAILED;
  qf_watch_reraise (interruption);
  return status;
}

/* Every error exits with 2, because 1 means that the program is wrong. */
static int
fail (const GError *error)
{
  qf_print_message ("%s%s", error->domain == QF_RUN_ERROR ? "ERROR: " : "", error->message);
  return QF_EXIT_USAGE;
}

const QfCommand qf_stress_command = {
  .name = "stress",
  .summary = N_ ("Find a small input that a program gets wrong"),
  .operands = "-- SOURCE | PROGRAM [ARGUMENT…]",
  .details =
      N_ ("It needs --puzzle. A SOURCE in C, C++, Python, Java, Pascal, Rust or Go is built\n"
          "first. The program reads standard input and writes standard output. It is run\n"
          "with no shell, and confined, so it cannot change your files or use the network.\n"
          "A failing input is shrunk, and -o saves it.\n"
          "\n"
          "Exit codes:\n"
          "  0  No failure was found\n"
          "  1  A failing input was found\n"
          "  2  Wrong usage, or the program does not compile or cannot start, or a fault\n"
          "     that is not the program’s (ERROR)"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_SEED,
  .own_options = options,
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .takes_command_line = TRUE,
  .writes_grid = TRUE,
  .run = run,
  .fail = fail,
};
