#include <glib/gi18n-lib.h>

#include "qf-command.h"
#include "qf-error.h"
#include "qf-files.h"
#include "qf-load.h"
#include "qf-read-answer.h"
#include "qf-ruling.h"

/* The files of a call. Those that it does not name are NULL. */
typedef struct
{
  const char *input, *output, *jury;
  char *report, *picture;
  gboolean report_is_xml;
} Paths;

typedef struct
{
  QfProblem *problem;
  char *size_remark; /* for an input without a header */
  QfSolution *solution;
  QfSolution *jury; /* if it works, and Quadflip can neither beat it nor prove it best */
  QfAnswer *answer;
  QfVerdict *verdict;
} Hearing;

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
hearing_clear (Hearing *hearing)
{
  g_clear_pointer (&hearing->problem, qf_problem_unref);
  g_free (hearing->size_remark);
  g_clear_pointer (&hearing->solution, qf_solution_unref);
  g_clear_pointer (&hearing->jury, qf_solution_unref);
  g_clear_pointer (&hearing->answer, qf_answer_unref);
  g_clear_pointer (&hearing->verdict, qf_verdict_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Paths, paths_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hearing, hearing_clear)

/* A problem's validator flags follow the folder. They tune a comparison of text, so none applies.
 */
static gboolean
find_kattis_paths (const QfCall *call, Paths *paths, GError **error)
{
  const char *feedback = qf_call_get_operand (call, 2);

  if (feedback == NULL)
    return qf_refuse_usage (
        error,
        _ ("check --kattis takes INPUT ANSWER FEEDBACK_DIR, and the output on standard input"));

  *paths = (Paths){ call->operands[0], "-", call->operands[1],
                    g_build_filename (feedback, "judgemessage.txt", NULL),
                    g_build_filename (feedback, "judgeimage.png", NULL) };
  return TRUE;
}

static gboolean
find_testlib_paths (const QfCall *call, Paths *paths, GError **error)
{
  const char *report = qf_call_get_operand (call, 3), *extra = qf_call_get_operand (call, 4);
  gboolean is_xml = extra != NULL && g_ascii_strcasecmp (extra, "-appes") == 0;

  if (report != NULL && qf_is_option (report))
    return qf_refuse_option (report, error);
  if (is_xml)
    extra = qf_call_get_operand (call, 5);
  if (extra != NULL)
    return qf_refuse_operand (extra, error);

  *paths = (Paths){ call->operands[0], call->operands[1], qf_call_get_operand (call, 2),
                    g_strdup (report), .report_is_xml = is_xml };
  return TRUE;
}

/* Looks ahead without taking anything, since the file may be a pipe. */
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
new_rival (const QfSolution *own, const QfAnswer *answer)
{
  QfSolution *rival = qf_solution_new (QF_STATUS_UNPROVEN);

  rival->cells = qf_grid_ref (answer->cells);
  rival->cost = qf_grid_sum (answer->cells);
  rival->lower_bound = own->lower_bound;
  return rival;
}

/* An empty file stands for no answer, since judges pass a file even where they have none. */
static gboolean
check_jury (const char *path, Hearing *hearing, GError **error)
{
  g_autoptr (GInputStream) file = qf_open_input (path, error);
  g_autoptr (GInputStream) stream = file != NULL ? g_buffered_input_stream_new (file) : NULL;
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfVerdict) verdict = NULL;

  if (stream == NULL)
    return FALSE;
  if (holds_only_blanks (G_BUFFERED_INPUT_STREAM (stream)))
    return TRUE;

  answer = qf_read_answer_stream (stream, hearing->problem, NULL, error);
  verdict =
      answer != NULL ? qf_judge (hearing->problem, hearing->solution, answer, NULL, error) : NULL;
  if (verdict != NULL && verdict->kind == QF_VERDICT_UNPROVEN)
    hearing->jury = new_rival (hearing->solution, answer);
  if (hearing->jury != NULL || (verdict != NULL && verdict->kind == QF_VERDICT_RIGHT))
    return TRUE;

  if (verdict != NULL)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The jury’s answer is wrong. %s"),
                 verdict->sentence);
  qf_blame_input (path, error);
  return FALSE;
}

/* As in testlib, an output file that is not there is the program's fault and not the call's. */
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

/* Where Quadflip's own answer cannot show that the output is wrong, a better one of the jury's may.
 */
static void
appeal_to_jury (Hearing *hearing)
{
  g_autoptr (QfVerdict) verdict =
      qf_judge (hearing->problem, hearing->jury, hearing->answer, NULL, NULL);

  if (verdict->kind == QF_VERDICT_UNPROVEN)
    return;

  qf_verdict_unref (hearing->verdict);
  hearing->verdict = g_steal_pointer (&verdict);
  qf_solution_unref (hearing->solution);
  hearing->solution = qf_solution_ref (hearing->jury);
}

static gboolean
hear (const QfCall *call, const Paths *paths, Hearing *hearing, GError **error)
{
  g_autoptr (QfReading) reading = qf_load_reading (call, paths->input, error);
  g_autoptr (QfControl) control = NULL;

  if (reading == NULL)
    return FALSE;
  hearing->size_remark = qf_describe_assumptions (call, paths->input, reading);
  hearing->problem = qf_call_make_problem (call, paths->input, reading, error);
  if (hearing->problem == NULL)
    return FALSE;
  hearing->answer = load_output (paths->output, hearing->problem, error);
  if (hearing->answer == NULL)
    return FALSE;

  control = qf_control_new (&(QfLimits){ call->time_limit }, NULL);
  hearing->solution = hearing->problem->puzzle->solve (hearing->problem, control, error);
  if (hearing->solution == NULL ||
      (paths->jury != NULL && !check_jury (paths->jury, hearing, error)))
    return FALSE;
  hearing->verdict = qf_judge (hearing->problem, hearing->solution, hearing->answer, NULL, NULL);
  if (hearing->verdict->kind == QF_VERDICT_UNPROVEN && hearing->jury != NULL)
    appeal_to_jury (hearing);
  return TRUE;
}

/* Judges read one line, so the remarks share it with the verdict. */
static char *
sum_up (const Hearing *hearing)
{
  GString *message = g_string_new (hearing->verdict->sentence);

  if (hearing->solution == hearing->jury)
    g_string_append_printf (
        message, " %s", _ ("The jury’s answer stands in for Quadflip’s, which is not as good."));
  /* The remark on a malformed answer is the verdict itself. */
  if (hearing->answer->kind != QF_ANSWER_MALFORMED && hearing->answer->remark != NULL)
    g_string_append_printf (message, " %s", hearing->answer->remark);
  if (hearing->size_remark != NULL)
    g_string_append_printf (message, " (%s)", hearing->size_remark);
  return g_string_free (message, FALSE);
}

static int
announce (QfRuling ruling, const char *message)
{
  qf_ruling_announce (ruling, message);
  if (!for_kattis || ruling == QF_RULING_FAILED)
    return (int) ruling;
  return ruling == QF_RULING_ACCEPTED ? QF_EXIT_KATTIS_ACCEPT : QF_EXIT_KATTIS_REJECT;
}

static gboolean
write_report (const Paths *paths, QfRuling ruling, const char *message, GError **error)
{
  return paths->report == NULL ||
         qf_ruling_write_report (ruling, message, paths->report, paths->report_is_xml, error);
}

static void
draw_rejection (const Paths *paths, const Hearing *hearing)
{
  QfComparison comparison = { hearing->problem, hearing->solution, hearing->answer,
                              _ ("Output"),     hearing->verdict,  .step = QF_STEP_NONE };

  if (paths->picture != NULL)
    qf_ruling_try_picture (&comparison, paths->picture);
}

static int
run (QfCall *call, GError **error)
{
  g_auto (Paths) paths = { 0 };
  g_auto (Hearing) hearing = { 0 };
  g_autofree char *message = NULL;
  QfRuling ruling;

  if (!(for_kattis ? find_kattis_paths : find_testlib_paths) (call, &paths, error) ||
      !hear (call, &paths, &hearing, error))
    {
      write_report (&paths, QF_RULING_FAILED, (*error)->message, NULL);
      return QF_FAILED;
    }

  ruling = qf_ruling_for_verdict (hearing.verdict);
  message = sum_up (&hearing);
  if (!write_report (&paths, ruling, message, error))
    return QF_FAILED;
  if (ruling == QF_RULING_WRONG_ANSWER || ruling == QF_RULING_WRONG_FORMAT)
    draw_rejection (&paths, &hearing);
  return announce (ruling, message);
}

static int
fail (const GError *error)
{
  return announce (QF_RULING_FAILED, error->message);
}

const QfCommand qf_check_command = {
  .name = "check",
  .summary = N_ ("Judge a program’s output, as a testlib checker or for Kattis"),
  .operands = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
  .details = N_ ("The verdict is one line on standard error. REPORT gets it too, as XML after\n"
                 "-appes. The jury’s ANSWER may be left out or be empty, since Quadflip knows the\n"
                 "best answer.\n"
                 "\n"
                 "Kattis has another order, and gets judgemessage.txt and judgeimage.png:\n"
                 "  quadflip-cli check --kattis INPUT ANSWER FEEDBACK_DIR [FLAG…] < OUTPUT\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  Accepted (42 with --kattis)\n"
                 "  1  Wrong answer (43 with --kattis)\n"
                 "  2  Wrong output format (43 with --kattis)\n"
                 "  3  The input, the jury’s answer or the call is at fault"),
  .options = QF_OPTION_TIME_LIMIT | QF_OPTION_RULES,
  .own_options = options,
  .min_operands = 2,
  .max_operands = 3,
  .has_trailer = TRUE,
  .run = run,
  .fail = fail,
};
