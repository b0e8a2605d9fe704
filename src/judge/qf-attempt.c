#include "qf-attempt.h"

#include <glib/gi18n-lib.h>

#include "qf-read-answer.h"
#include "qf-write.h"

#define EXCERPT_COLUMNS 200

/* Takes @sentence. */
static void
conclude (QfAttempt *self, QfFault fault, const char *summary, char *sentence)
{
  self->fault = fault;
  self->summary = g_strdup (summary);
  self->sentence = sentence;
}

/* Returns FALSE if the program ended well. */
static gboolean
blame_ending (QfAttempt *self, const QfProgram *program)
{
  const QfRun *run = self->run;

  if (run->ending == QF_ENDING_TIMED_OUT)
    conclude (
        self, QF_FAULT_HANG, _ ("Timed out"),
        g_strdup_printf (_ ("The program hangs or is too slow: it was still running after %g s."),
                         program->timeout));
  else if (run->ending == QF_ENDING_FLOODED)
    conclude (
        self, QF_FAULT_FLOOD, _ ("Too much output"),
        g_strdup (_ (
            "The program’s output seems endless: it wrote 1 MB more than a right answer needs.")));
  else if (run->ending == QF_ENDING_SIGNALLED)
    conclude (self, QF_FAULT_CRASH, _ ("Crashed"),
              g_strdup_printf (_ ("The program crashed with signal %d (%s)."), run->code,
                               g_strsignal (run->code)));
  else if (run->code != 0)
    conclude (self, QF_FAULT_EXIT_STATUS, _ ("Non-zero exit"),
              g_strdup_printf (_ ("The program ended with exit code %d, and judges accept only 0."),
                               run->code));
  return self->fault != QF_FAULT_NONE;
}

static gboolean
judge_output (QfAttempt *self, QfControl *control, GError **error)
{
  g_autoptr (QfAnswer) answer = qf_read_answer_bytes (self->run->output, self->problem);
  const QfVerdict *verdict;

  verdict = self->verdict = qf_judge (self->problem, self->solution, answer, control, error);
  if (verdict == NULL)
    return FALSE;

  if (verdict->kind == QF_VERDICT_RIGHT || verdict->kind == QF_VERDICT_UNPROVEN)
    conclude (self, QF_FAULT_NONE, verdict->summary, g_strdup (verdict->sentence));
  else if (self->run->read_input)
    conclude (self, QF_FAULT_WRONG_ANSWER, verdict->summary, g_strdup (verdict->sentence));
  else
    conclude (
        self, QF_FAULT_UNREAD_INPUT, _ ("Input not read"),
        g_strdup (_ (
            "The program never read its input, which comes on standard input and not in a file.")));
  return TRUE;
}

QfAttempt *
qf_attempt_run (const QfProgram *program, const QfProblem *problem, GCancellable *cancellable,
                GError **error)
{
  /* One thread, since other attempts have the other cores and their programs are being timed. */
  const QfLimits limits = { .time_limit = QF_DEFAULT_TIME_LIMIT, .n_threads = 1 };
  g_autoptr (GBytes) input = qf_problem_to_bytes (problem);
  g_autoptr (QfAttempt) self = g_new0 (QfAttempt, 1);
  g_autoptr (QfControl) control = NULL;

  self->problem = qf_problem_ref (problem);
  self->run = qf_run_program (program, input, qf_answer_max_bytes (problem), cancellable, error);
  if (self->run == NULL)
    return NULL;

  control = qf_control_new (&limits, cancellable);
  self->solution = problem->puzzle->solve (problem, control, error);
  if (self->solution == NULL)
    return NULL;
  if (!blame_ending (self, program) && !judge_output (self, control, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
qf_attempt_free (QfAttempt *self)
{
  qf_problem_unref (self->problem);
  g_clear_pointer (&self->solution, qf_solution_unref);
  g_clear_pointer (&self->run, qf_run_free);
  g_clear_pointer (&self->verdict, qf_verdict_unref);
  g_free (self->summary);
  g_free (self->sentence);
  g_free (self);
}

gboolean
qf_attempt_fails_like (const QfAttempt *self, const QfAttempt *other)
{
  if (self->fault != other->fault || self->run->code != other->run->code)
    return FALSE;
  return self->fault != QF_FAULT_WRONG_ANSWER || self->verdict->kind == other->verdict->kind;
}

const char *
qf_describe_left_children (void)
{
  return _ ("The program left child processes running, and they have been ended.");
}

static void
append_line (GString *excerpt, const char *line, gsize length)
{
  g_autofree char *valid = NULL;

  if (length > 0 && line[length - 1] == '\r')
    length--;
  valid = g_utf8_make_valid (line, MIN (length, EXCERPT_COLUMNS));
  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (
          excerpt, g_unichar_iscntrl (character) && character != '\t' ? 0xFFFD : character);
    }
  if (length > EXCERPT_COLUMNS)
    g_string_append (excerpt, "…");
}

char *
qf_excerpt (GBytes *text, int max_lines)
{
  GString *excerpt = g_string_new (NULL);
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  for (gsize start = 0, lines = 0; start < size; lines++)
    {
      const char *end = memchr (data + start, '\n', size - start);
      gsize length = end != NULL ? (gsize) (end - data) - start : size - start;

      if (lines > 0)
        g_string_append_c (excerpt, '\n');
      if (lines == (gsize) max_lines)
        {
          g_string_append (excerpt, "…");
          break;
        }
      append_line (excerpt, data + start, length);
      start += length + 1;
    }
  return g_string_free (excerpt, FALSE);
}
