#include <glib/gi18n-lib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "qf-bundle.h"
#include "qf-command.h"
#include "qf-confinement.h"
#include "qf-files.h"
#include "qf-folder.h"
#include "qf-grade-files.h"
#include "qf-run-options.h"
#include "qf-watch.h"

#define EXIT_NOT_ALL_GRADED 1

static char *tests_folder;
static char *feedback_folder;
static gboolean has_memory;

static gboolean
parse_memory (const char *option, const char *text, gpointer args, GError **error)
{
  has_memory = TRUE;
  return qf_parse_memory (option, text, args, error);
}

static const GOptionEntry options[] = {
  { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_folder,
    N_ ("Use the .in files in FOLDER, and not the standard tests"), "FOLDER" },
  { "feedback", 0, 0, G_OPTION_ARG_FILENAME, &feedback_folder,
    N_ ("Write each program’s report into FOLDER, which is empty or new"), "FOLDER" },
  QF_RUN_OPTIONS,
  QF_PARSED_OPTION ("memory", 0, parse_memory,
                    N_ ("The memory for one run, or 0 for the built-in limit (default: 64)"), "MB"),
  G_OPTION_ENTRY_NULL,
};

static char *
describe_progress (QfControl *control)
{
  return g_strdup_printf (_ ("Grading… %d%%"),
                          (int) (100 * MAX (qf_control_get_progress (control, NULL), 0)));
}

/* TRUE unless @path is standard output, a pipe or a device. It need not exist yet. */
static gboolean
is_file (const char *path)
{
  struct stat file, out;

  if (qf_path_is_standard (path))
    return FALSE;
  if (stat (path, &file) != 0 || S_ISDIR (file.st_mode))
    return TRUE;
  return S_ISREG (file.st_mode) && (fstat (STDOUT_FILENO, &out) != 0 || out.st_dev != file.st_dev ||
                                    out.st_ino != file.st_ino);
}

static gboolean
cancel_trial (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Only a trial");
  return FALSE;
}

static gboolean
write_nothing (GOutputStream *stream, gconstpointer data, QfControl *control, GError **error)
{
  return cancel_trial (error);
}

static gboolean
add_nothing (QfBundleWriter *writer, gconstpointer data, GError **error)
{
  return cancel_trial (error);
}

/* Checks that both outputs are writable by starting and cancelling a save, which changes no
 * file. */
static gboolean
check_writable (const char *output, GError **error)
{
  g_autoptr (GError) table = NULL;
  g_autoptr (GError) feedback = NULL;

  if (is_file (output))
    qf_save_to_path (output, write_nothing, NULL, NULL, &table);
  if (feedback_folder != NULL)
    qf_bundle_save_folder (&(QfBundle){ add_nothing }, feedback_folder, NULL, &feedback);

  if (table != NULL && !g_error_matches (table, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_prefixed_error (error, g_steal_pointer (&table), "%s: ", output);
  else if (feedback != NULL && !g_error_matches (feedback, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_prefixed_error (error, g_steal_pointer (&feedback), "%s: ", feedback_folder);
  else
    return TRUE;
  return FALSE;
}

static GPtrArray *
list_submissions (const QfArguments *args, GError **error)
{
  g_autoptr (GPtrArray) skipped = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) submissions =
      qf_list_submissions ((const char *const *) args->operands, skipped, error);

  for (guint i = 0; submissions != NULL && i < submissions->len; i++)
    if (!qf_check_output_is_not_input (args->output, ((QfSubmission *) submissions->pdata[i])->path,
                                       error))
      return NULL;
  for (guint i = 0; i < skipped->len; i++)
    {
      g_autofree char *name = qf_path_to_text (skipped->pdata[i]);

      qf_print_message (_ ("Skipped %s, which is not a source or a program"), name);
    }
  return g_steal_pointer (&submissions);
}

static GPtrArray *
load_tests (const QfArguments *args, GError **error)
{
  g_autoptr (GPtrArray) paths = NULL;

  if (tests_folder == NULL)
    return qf_test_set_new_standard (args->puzzle);
  paths = qf_list_test_inputs (tests_folder, args->output, error);
  return paths != NULL ? qf_test_set_read_folder (tests_folder, args->puzzle, NULL, error) : NULL;
}

/* Prints the details that do not fit in the table, and faults that the teacher must fix. */
static void
print_notes (const QfGrade *grade)
{
  g_autofree char *name = qf_path_to_text (grade->path);
  g_auto (GStrv) notes = g_strsplit (grade->notes, "\n", -1);

  if (grade->refusal != NULL && grade->refusal->log == NULL)
    qf_print_message ("%s: %s", name, grade->refusal->failure);
  for (char **note = notes; *note != NULL && **note != '\0'; note++)
    qf_print_message ("%s: %s", name, *note);
}

static gboolean
save_feedback (QfGrade **grades, guint n_grades, GError **error)
{
  if (feedback_folder == NULL ||
      qf_grades_save_feedback (grades, n_grades, feedback_folder, NULL, error))
    return TRUE;
  g_prefix_error (error, "%s: ", feedback_folder);
  return FALSE;
}

/* The feedback is saved first, because its folder must be empty and the table may be saved into
 * that folder. */
static gboolean
save_results (const QfArguments *args, QfGrade **grades, guint n_grades, GError **error)
{
  g_autofree char *table = qf_grades_to_csv (grades, n_grades, 0, is_file (args->output));
  gboolean saved = save_feedback (grades, n_grades, error);

  return qf_write_text (args->output, table, saved ? error : NULL) && saved;
}

/* Messages are printed after the results. Ctrl+C also ends the reader of a pipe, and writing a
 * message to that pipe would kill Quadflip. */
static int
write_results (const QfArguments *args, QfGrade **grades, guint n_grades, GError **error)
{
  gboolean saved, has_error = FALSE;
  guint n_graded = 0;

  for (guint i = 0; i < n_grades; i++)
    n_graded += grades[i] != NULL;
  saved = n_graded == 0 || save_results (args, grades, n_grades, error);

  for (guint i = 0; i < n_grades; i++)
    if (grades[i] != NULL)
      {
        print_notes (grades[i]);
        has_error |= qf_grade_is_error (grades[i]);
      }
  if (n_graded < n_grades)
    qf_print_message (_ ("Interrupted, with %u of %u graded"), n_graded, n_grades);
  if (!saved)
    return QF_FAILED;
  return has_error ? EXIT_NOT_ALL_GRADED : QF_EXIT_DONE;
}

static int
grade_all (const QfArguments *args, GPtrArray *submissions, GPtrArray *tests, GError **error)
{
  static const QfWatchFuncs funcs = { describe_progress, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autofree QfGrade **grades = g_new0 (QfGrade *, submissions->len);
  QfGradingRequest grading = { submissions, tests, qf_given_limits, grades };
  QfWatch *watch = qf_watch_begin (&funcs, control);
  int interruption, status;

  if (!has_memory)
    grading.limits.megabytes = QF_DEFAULT_MEGABYTES;
  qf_grading_run (&grading, control, NULL);
  interruption = qf_watch_end (watch);

  status = write_results (args, grades, submissions->len, error);
  for (guint i = 0; i < submissions->len; i++)
    g_clear_pointer (&grades[i], qf_grade_unref);
  if (status != QF_FAILED)
    qf_watch_reraise (interruption);
  return status;
}

static int
run (QfArguments *args, GError **error)
{
  g_autoptr (GPtrArray) submissions = NULL;
  g_autoptr (GPtrArray) tests = NULL;

  if (!qf_arguments_require_puzzle (args, error))
    return QF_FAILED;
  if (!qf_given_limits.unconfined && !qf_confinement_is_available ())
    {
      qf_refuse_usage (error,
                       _ ("This kernel has no Landlock, so the programs could read and change "
                          "your files. To grade them anyway, add --unconfined"));
      return QF_FAILED;
    }

  submissions = list_submissions (args, error);
  tests = submissions != NULL ? load_tests (args, error) : NULL;
  if (tests == NULL || !check_writable (args->output, error))
    return QF_FAILED;
  return grade_all (args, submissions, tests, error);
}

const QfCommand qf_grade_command = {
  .name = "grade",
  .summary = N_ ("Run many programs on the same tests, and write a table"),
  .operands = "SOURCE | PROGRAM | FOLDER …",
  .details = N_ ("It needs --puzzle, and writes CSV with a row for each program. The verdict is\n"
                 "AC, or that of the first failure: WA, TLE, MLE, RE or CE. NONE is for a folder\n"
                 "with nothing to grade, and ERROR for a fault that is not the program’s. The\n"
                 "programs run confined, so they cannot reach your files or each other.\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  All were graded, whatever they got\n"
                 "  1  A verdict is ERROR, or a file is malformed or cannot be read or written\n"
                 "  2  Wrong usage, or the kernel has no Landlock and --unconfined is not given"),
  .options = QF_OPTION_OUTPUT,
  .own_options = options,
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .run = run,
};
