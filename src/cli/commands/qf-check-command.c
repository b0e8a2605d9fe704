#include <glib/gi18n-lib.h>

#include "qf-check-result.h"
#include "qf-command.h"
#include "qf-error.h"
#include "qf-files.h"
#include "qf-load.h"
#include "qf-read-answer.h"

/* The file arguments. Those that were not given are NULL. */
typedef struct
{
  const char *input, *output, *jury;
  char *report, *picture;
  gboolean report_is_xml;
} Paths;

/* The data that one run of the command has read and computed. */
typedef struct
{
  QfProblem *problem;
  char *size_remark; /* for an input without a header */
  QfSolution *solution;
  QfSolution
      *jury; /* the jury's answer, if valid and Quadflip can neither beat it nor prove it best */
  QfAnswer *answer;
  QfVerdict *verdict;
} Check;

static gboolean for_kattis;

static const GOptionEntry options[] = {
  { "kattis", 0, 0, G_OPTION_ARG_NONE, &for_kattis,
    N_ ("Be an output validator for Kattis or DOMjudge") },
  QF_TESTLIB_OPTIONS,
  G_OPTION_ENTRY_NULL,
};

static void
paths_clear (Paths *paths)
{
  g_free (paths->report);
  g_free (paths->picture);
}

static void
check_clear (Check *check)
{
  g_clear_pointer (&check->problem, qf_problem_unref);
  g_free (check->size_remark);
  g_clear_pointer (&check->solution, qf_solution_unref);
  g_clear_pointer (&check->jury, qf_solution_unref);
  g_clear_pointer (&check->answer, qf_answer_unref);
  g_clear_pointer (&check->verdict, qf_verdict_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Paths, paths_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Check, check_clear)

/* Kattis passes a problem's validator flags after the folder. The flags are for comparing text, so
 * they are ignored. */
static gboolean
find_kattis_paths (const QfArguments *args, Paths *paths, GError **error)
{
  const char *feedback = qf_arguments_get_operand (args, 2);

  if (feedback == NULL)
    return qf_refuse_usage (
        error,
        _ ("check --kattis takes INPUT ANSWER FEEDBACK_DIR, and the output on standard input"));

  *paths = (Paths){ args->operands[0], "-", args->operands[1],
                    g_build_filename (feedback, "judgemessage.txt", NULL),
                    g_build_filename (feedback, "judgeimage.png", NULL) };
  return TRUE;
}

static gboolean
find_testlib_paths (const QfArguments *args, Paths *paths, GError **error)
{
  const char *report = qf_arguments_get_operand (args, 3),
             *extra = qf_arguments_get_operand (args, 4);
  gboolean is_xml = extra != NULL && g_ascii_strcasecmp (extra, "-appes") == 0;

  if (report != NULL && qf_is_option (report))
    return qf_refuse_option (report, error);
  if (is_xml)
    extra = qf_arguments_get_operand (args, 5);
  if (extra != NULL)
    return qf_refuse_operand (extra, error);

  *paths = (Paths){ args->operands[0], args->operands[1], qf_arguments_get_operand (args, 2),
                    g_strdup (report), .report_is_xml = is_xml };
  return TRUE;
}

static gboolean
check_outputs (const QfArguments *args, const Paths *paths, GError **error)
{
  const char *inputs[] = { paths->input, paths->output, paths->jury, args->goal };

  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    if (inputs[i] != NULL && (!qf_check_output_is_not_input (paths->report, inputs[i], error) ||
                              !qf_check_output_is_not_input (paths->picture, inputs[i], error)))
      return FALSE;
  return TRUE;
}

/* Peeks without consuming anything, since the file may be a pipe. */
static gboolean
holds_only_blanks (GBufferedInputStream *stream)
{
  gssize filled;
  const char *start;
  gsize length;

  do
    filled = g_buffered_input_stream_fill (stream, -1, NULL, NULL);
  while (filled > 0);

  start = g_buffered_input_stream_peek_buffer (stream, &length);
  if (filled < 0 || length == g_buffered_input_stream_get_buffer_size (stream))
    return FALSE;

  for (gsize i = length >= 3 && memcmp (start, "\uFEFF", 3) == 0 ? 3 : 0; i < length; i++)
    if (!g_ascii_isspace (start[i]))
      return FALSE;
  return TRUE;
}

static QfSolution *
solution_from_answer (const QfSolution *own, const QfAnswer *answer)
{
  QfSolution *solution = qf_solution_new (QF_STATUS_UNPROVEN);

  solution->cells = qf_grid_ref (answer->cells);
  solution->cost = qf_grid_sum (answer->cells);
  solution->lower_bound = own->lower_bound;
  return solution;
}

/* Kattis passes an empty file if there is no jury's answer. For other judges an empty file is an
 * error: a judge that swaps OUTPUT and ANSWER would otherwise get an empty output accepted. */
static gboolean
check_jury (const char *path, Check *check, GError **error)
{
  g_autoptr (GInputStream) file = qf_open_input (path, error);
  g_autoptr (GInputStream) stream = file != NULL ? g_buffered_input_stream_new (file) : NULL;
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfVerdict) verdict = NULL;

  if (stream == NULL)
    return FALSE;
  if (holds_only_blanks (G_BUFFERED_INPUT_STREAM (stream)))
    return for_kattis ||
           qf_refuse_usage (error,
                            _ ("%s: The jury’s answer is empty. Leave it out, or check that the "
                               "order is INPUT OUTPUT ANSWER."),
                            qf_name_input (path));

  answer = qf_read_answer_stream (stream, check->problem, NULL, error);
  verdict = answer != NULL ? qf_judge (check->problem, check->solution, answer, NULL, error) : NULL;
  if (verdict != NULL && verdict->kind == QF_VERDICT_UNPROVEN)
    check->jury = solution_from_answer (check->solution, answer);
  if (check->jury != NULL || (verdict != NULL && verdict->kind == QF_VERDICT_RIGHT))
    return TRUE;

  if (verdict != NULL)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The jury’s answer is wrong. %s"),
                 verdict->sentence);
  qf_prefix_input_name (path, error);
  return FALSE;
}

/* As in testlib, a missing output file is the tested program's fault, not a usage error. */
static QfAnswer *
load_output (const char *path, const QfProblem *problem, GError **error)
{
  QfAnswer *answer = qf_load_answer (path, problem, error);

  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      answer = qf_answer_new (QF_ANSWER_MALFORMED);
      answer->remark = g_strdup ((*error)->message);
      g_clear_error (error);
    }
  return answer;
}

/* Judges the output against the jury's answer, which may show a fault that Quadflip's worse,
 * unproven answer did not. */
static void
judge_against_jury (Check *check)
{
  g_autoptr (QfVerdict) verdict = qf_judge (check->problem, check->jury, check->answer, NULL, NULL);

  if (verdict->kind == QF_VERDICT_UNPROVEN)
    return;

  qf_verdict_unref (check->verdict);
  check->verdict = g_steal_pointer (&verdict);
  qf_solution_unref (check->solution);
  check->solution = qf_solution_ref (check->jury);
}

static gboolean
judge_files (const QfArguments *args, const Paths *paths, Check *check, GError **error)
{
  g_autoptr (QfReadResult) reading = qf_load_input (args, paths->input, error);
  g_autoptr (QfControl) control = NULL;

  if (reading == NULL)
    return FALSE;
  check->size_remark = qf_describe_assumptions (args, paths->input, reading);
  check->problem = qf_arguments_make_problem (args, paths->input, reading, error);
  if (check->problem == NULL)
    return FALSE;
  check->answer = load_output (paths->output, check->problem, error);
  if (check->answer == NULL)
    return FALSE;

  control = qf_control_new (&(QfJobLimits){ args->time_limit }, NULL);
  check->solution = qf_solve (check->problem, control, error);
  if (check->solution == NULL || (paths->jury != NULL && !check_jury (paths->jury, check, error)))
    return FALSE;
  check->verdict = qf_judge (check->problem, check->solution, check->answer, NULL, NULL);
  if (check->verdict->kind == QF_VERDICT_UNPROVEN && check->jury != NULL)
    judge_against_jury (check);
  return TRUE;
}

/* Judges read only one line, so the verdict and the remarks are joined. */
static char *
make_message (const Check *check)
{
  GString *message = g_string_new (check->verdict->sentence);

  if (check->solution == check->jury)
    g_string_append_printf (
        message, " %s", _ ("The jury’s answer was used, because it is better than Quadflip’s."));
  /* The remark on a malformed answer is the verdict itself. */
  if (check->answer->kind != QF_ANSWER_MALFORMED && check->answer->remark != NULL)
    g_string_append_printf (message, " %s", check->answer->remark);
  if (check->size_remark != NULL)
    g_string_append_printf (message, " (%s)", check->size_remark);
  return g_string_free (message, FALSE);
}

static int
print_result (QfCheckResult result, const char *message)
{
  qf_check_result_print (result, message);
  if (!for_kattis || result == QF_CHECK_FAILED)
    return (int) result;
  return result == QF_CHECK_ACCEPTED ? QF_EXIT_KATTIS_ACCEPT : QF_EXIT_KATTIS_REJECT;
}

static gboolean
write_report (const Paths *paths, QfCheckResult result, const char *message, GError **error)
{
  return paths->report == NULL ||
         qf_check_result_write_report (result, message, paths->report, paths->report_is_xml, error);
}

static void
draw_rejection (const Paths *paths, const Check *check)
{
  QfComparison comparison = { check->problem, check->solution, check->answer,
                              _ ("Output"),   check->verdict,  .step = QF_STEP_NONE };

  if (paths->picture != NULL)
    qf_check_result_try_picture (&comparison, paths->picture);
}

static int
run (QfArguments *args, GError **error)
{
  g_auto (Paths) paths = { 0 };
  g_auto (Check) check = { 0 };
  g_autofree char *message = NULL;
  QfCheckResult result;

  if (!(for_kattis ? find_kattis_paths : find_testlib_paths) (args, &paths, error) ||
      !check_outputs (args, &paths, error))
    return QF_FAILED;
  if (!judge_files (args, &paths, &check, error))
    {
      write_report (&paths, QF_CHECK_FAILED, (*error)->message, NULL);
      return QF_FAILED;
    }

  result = qf_check_result_for_verdict (check.verdict);
  message = make_message (&check);
  if (!write_report (&paths, result, message, error))
    return QF_FAILED;
  if (result == QF_CHECK_WRONG_ANSWER || result == QF_CHECK_WRONG_FORMAT)
    draw_rejection (&paths, &check);
  return print_result (result, message);
}

static int
fail (const GError *error)
{
  return print_result (QF_CHECK_FAILED, error->message);
}

const QfCommand qf_check_command = {
  .name = "check",
  .summary = N_ ("Judge a program’s output, as a testlib checker or for Kattis"),
  .operands = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
  .details =
      N_ ("The verdict is one line on standard error. REPORT gets it too, as XML after\n"
          "-appes. The jury’s ANSWER may be left out, since Quadflip knows the best answer.\n"
          "An empty ANSWER is an error, except with --kattis.\n"
          "\n"
          "Kattis has another order, and gets judgemessage.txt and judgeimage.png:\n"
          "  quadflip-cli check --kattis INPUT ANSWER FEEDBACK_DIR [FLAG…] < OUTPUT\n"
          "\n"
          "Exit codes:\n"
          "  0  Accepted (42 with --kattis)\n"
          "  1  Wrong answer (43 with --kattis)\n"
          "  2  Wrong output format (43 with --kattis)\n"
          "  3  The input, the jury’s answer or the command line is wrong"),
  .options = QF_OPTION_TIME_LIMIT | QF_OPTION_RULES,
  .own_options = options,
  .min_operands = 2,
  .max_operands = 3,
  .has_trailer = TRUE,
  .run = run,
  .fail = fail,
};
