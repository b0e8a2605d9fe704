#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "qf-command.h"
#include "qf-error.h"
#include "qf-files.h"
#include "qf-load.h"
#include "qf-picture.h"
#include "qf-read-answer.h"

/* testlib's exit codes. */
typedef enum
{
  ACCEPTED,
  WRONG_ANSWER,
  WRONG_FORMAT,
  FAILED,
} Result;

/* The files of a call. Those that it does not name are NULL. */
typedef struct
{
  const char *input, *output, *jury;
  char *report, *picture;
} Paths;

typedef struct
{
  QfProblem *problem;
  char *size_remark; /* for an input without a header */
  QfSolution *solution;
  QfAnswer *answer;
  QfVerdict *verdict;
} Hearing;

/* Programs read these, so they are not translated. */
static const char *const prefixes[] = { "ok", "wrong answer", "wrong output format", "FAIL" };

static gboolean for_kattis;

static const GOptionEntry options[] = {
  { "kattis", 0, 0, G_OPTION_ARG_NONE, &for_kattis,
    N_ ("Be an output validator for Kattis or DOMjudge") },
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
  g_clear_pointer (&hearing->answer, qf_answer_unref);
  g_clear_pointer (&hearing->verdict, qf_verdict_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Paths, paths_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hearing, hearing_clear)

static gboolean
find_paths (const QfCall *call, Paths *paths, GError **error)
{
  const char *second = qf_call_get_operand (call, 1), *third = qf_call_get_operand (call, 2);
  const char *fourth = qf_call_get_operand (call, 3);

  if (for_kattis && (third == NULL || fourth != NULL))
    return qf_refuse_usage (
        error,
        _ ("check --kattis takes INPUT ANSWER FEEDBACK_DIR, and the output on standard input"));

  if (for_kattis)
    *paths =
        (Paths){ call->operands[0], "-", second, g_build_filename (third, "judgemessage.txt", NULL),
                 g_build_filename (third, "judgeimage.png", NULL) };
  else
    *paths = (Paths){ call->operands[0], second, third, g_strdup (fourth) };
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

/* An empty file stands for no answer, since judges pass a file even where they have none. */
static gboolean
check_jury (const char *path, const Hearing *hearing, GError **error)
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
  if (verdict != NULL &&
      (verdict->kind == QF_VERDICT_RIGHT || verdict->kind == QF_VERDICT_UNPROVEN))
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

static gboolean
hear (const QfCall *call, const Paths *paths, Hearing *hearing, GError **error)
{
  g_autoptr (QfReading) reading = qf_load_reading (paths->input, error);
  g_autoptr (QfControl) control = NULL;

  if (reading == NULL)
    return FALSE;
  hearing->size_remark = qf_describe_missing_header (paths->input, reading);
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
  hearing->verdict = qf_judge (hearing->problem, hearing->solution, hearing->answer, NULL, error);
  return hearing->verdict != NULL;
}

static Result
result_of (const QfVerdict *verdict)
{
  switch (verdict->kind)
    {
    case QF_VERDICT_RIGHT:
      return ACCEPTED;
    case QF_VERDICT_MALFORMED:
      return WRONG_FORMAT;
    case QF_VERDICT_UNPROVEN:
      return FAILED;
    default:
      return WRONG_ANSWER;
    }
}

/* Judges read one line, so the remarks share it with the verdict. */
static char *
sum_up (const Hearing *hearing)
{
  GString *message = g_string_new (hearing->verdict->sentence);

  /* The remark on a malformed answer is the verdict itself. */
  if (hearing->answer->kind != QF_ANSWER_MALFORMED && hearing->answer->remark != NULL)
    g_string_append_printf (message, " %s", hearing->answer->remark);
  if (hearing->size_remark != NULL)
    g_string_append_printf (message, " (%s)", hearing->size_remark);
  return g_string_free (message, FALSE);
}

static int
announce (Result result, const char *message)
{
  g_autofree char *line = qf_make_printable (message);

  fprintf (stderr, "%s %s\n", prefixes[result], line);
  if (!for_kattis || result == FAILED)
    return (int) result;
  return result == ACCEPTED ? QF_EXIT_KATTIS_ACCEPT : QF_EXIT_KATTIS_REJECT;
}

static gboolean
write_report (const Paths *paths, const char *message, GError **error)
{
  g_autofree char *printable = qf_make_printable (message);
  g_autofree char *line = g_strconcat (printable, "\n", NULL);

  return paths->report == NULL || qf_write_text (paths->report, line, error);
}

static gboolean
draw_rejection (const Paths *paths, const Hearing *hearing, GError **error)
{
  QfComparison comparison = { hearing->problem, hearing->solution, hearing->answer,
                              _ ("Output"),     hearing->verdict,  .step = QF_STEP_NONE };

  return paths->picture == NULL || qf_write_picture (paths->picture, &comparison,
                                                     &(QfExport){ .format = QF_EXPORT_PNG }, error);
}

static int
run (QfCall *call, GError **error)
{
  g_auto (Paths) paths = { 0 };
  g_auto (Hearing) hearing = { 0 };
  g_autofree char *message = NULL;
  Result result;

  if (!find_paths (call, &paths, error) || !hear (call, &paths, &hearing, error))
    {
      write_report (&paths, (*error)->message, NULL);
      return QF_FAILED;
    }

  result = result_of (hearing.verdict);
  message = sum_up (&hearing);
  if (!write_report (&paths, message, error))
    return QF_FAILED;
  if ((result == WRONG_ANSWER || result == WRONG_FORMAT) &&
      !draw_rejection (&paths, &hearing, error))
    return QF_FAILED;
  return announce (result, message);
}

static int
fail (const GError *error)
{
  return announce (FAILED, error->message);
}

const QfCommand qf_check_command = {
  .name = "check",
  .summary = N_ ("Judge a program’s output, as a testlib checker or for Kattis"),
  .operands = "INPUT OUTPUT [ANSWER [REPORT]]",
  .details = N_ ("The verdict is one line on standard error, and REPORT gets it too. The jury’s\n"
                 "ANSWER may be left out or be empty, since Quadflip knows the best answer.\n"
                 "\n"
                 "Kattis has another order, and gets judgemessage.txt and judgeimage.png:\n"
                 "  quadflip-cli check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  Accepted (42 with --kattis)\n"
                 "  1  Wrong answer (43 with --kattis)\n"
                 "  2  Wrong output format (43 with --kattis)\n"
                 "  3  The input, the jury’s answer or the call is at fault"),
  .options = QF_OPTION_TIME_LIMIT | QF_OPTION_RULES,
  .own_options = options,
  .min_operands = 2,
  .max_operands = 4,
  .run = run,
  .fail = fail,
};
