#include <glib/gi18n-lib.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-grade.h"
#include "qf-run-options.h"
#include "qf-watch.h"

static char *tests_folder;
static gboolean has_memory;

static gboolean
parse_memory (const char *option, const char *text, gpointer call, GError **error)
{
  has_memory = TRUE;
  return qf_parse_memory (option, text, call, error);
}

static const GOptionEntry options[] = {
  { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_folder,
    N_ ("Use the .in files in FOLDER, and not the standard tests"), "FOLDER" },
  QF_RUN_OPTIONS,
  QF_PARSED_OPTION ("memory", 0, parse_memory,
                    N_ ("How much memory one run may use: 64 unless given, 0 for no limit"), "MB"),
  G_OPTION_ENTRY_NULL,
};

static char *
describe_progress (QfControl *control)
{
  return g_strdup_printf (_ ("Grading… %d%%"),
                          (int) (100 * MAX (qf_control_get_progress (control, NULL), 0)));
}

static void
keep_row (guint index, const QfGrade *grade, gpointer data)
{
  char **rows = data;

  rows[index] = qf_grade_to_csv (grade, grade->path);
  /* A compile error is the pupil's own, but a missing compiler is the teacher's to know. */
  if (grade->refusal != NULL && grade->refusal->log == NULL)
    qf_say ("%s: %s", grade->path, grade->refusal->failure);
}

/* Returns the table. */
static char *
grade_all (GPtrArray *paths, GPtrArray *tests, GError **error)
{
  static const QfWatchFuncs funcs = { describe_progress, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_auto (GStrv) lines = g_new0 (char *, paths->len + 2);
  QfGrading grading = { paths, tests, qf_given_terms, keep_row, lines + 1 };
  QfWatch *watch = qf_watch_begin (&funcs, control);
  gboolean graded;

  if (!has_memory)
    grading.terms.megabytes = QF_DEFAULT_MEGABYTES;
  lines[0] = g_strdup (QF_GRADE_CSV_HEADER);
  graded = qf_grading_run (&grading, control, error);
  qf_watch_pass_on (qf_watch_end (watch));
  return graded ? g_strjoinv ("", lines) : NULL;
}

static int
run (QfCall *call, GError **error)
{
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GPtrArray) tests = NULL;
  g_autofree char *table = NULL;

  if (!qf_call_require_puzzle (call, error))
    return QF_FAILED;
  paths = qf_list_programs ((const char *const *) call->operands, error);
  if (paths == NULL)
    return QF_FAILED;
  tests = tests_folder != NULL ? qf_test_set_read_folder (tests_folder, call->puzzle, NULL, error)
                               : qf_test_set_new_standard (call->puzzle);
  table = tests != NULL ? grade_all (paths, tests, error) : NULL;
  return table != NULL && qf_write_text (call->output, table, error) ? QF_EXIT_DONE : QF_FAILED;
}

const QfCommand qf_grade_command = {
  .name = "grade",
  .summary = N_ ("Run many programs on the same tests, and write a table"),
  .operands = "SOURCE | PROGRAM | FOLDER …",
  .details = N_ ("It needs --puzzle, and writes CSV with a row for each program. The verdict is\n"
                 "AC, or that of the first failure: WA, TLE, MLE, RE or CE. The programs run with\n"
                 "all your rights: this is not a sandbox.\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  All were graded, whatever they got\n"
                 "  1  A file is malformed, or cannot be read or written\n"
                 "  2  Wrong usage"),
  .options = QF_OPTION_OUTPUT,
  .own_options = options,
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .run = run,
};
