#include "qf-attempt.h"

#include <glib/gi18n-lib.h>

#include "qf-read-answer.h"
#include "qf-write.h"

#define KEPT_FLOOD_BYTES 16384

const char *
qf_fault_get_code (QfRunFault fault)
{
  static const char *const codes[] = {
    [QF_FAULT_NONE] = "AC",         [QF_FAULT_MEMORY] = "MLE",
    [QF_FAULT_FLOOD] = "WA",        [QF_FAULT_HANG] = "TLE",
    [QF_FAULT_SANITIZER] = "RE",    [QF_FAULT_CRASH] = "RE",
    [QF_FAULT_EXIT_STATUS] = "RE",  [QF_FAULT_NO_OUTPUT_FILE] = "WA",
    [QF_FAULT_UNREAD_INPUT] = "WA", [QF_FAULT_WRONG_ANSWER] = "WA",
    [QF_FAULT_RESOURCES] = "RE",
  };

  return codes[fault];
}

/* Takes ownership of @sentence. */
static void
conclude (QfAttempt *self, QfRunFault fault, const char *summary, char *sentence)
{
  self->fault = fault;
  self->summary = g_strdup (summary);
  self->sentence = qf_diagnostic_extend_sentence (&self->diagnostic, sentence);
  if (fault != QF_FAULT_NONE && self->run->denial_note != NULL)
    {
      g_autofree char *start = self->sentence;

      self->sentence = g_strjoin (" ", start, self->run->denial_note, NULL);
    }
}

static char *
describe_timeout (const QfRun *run, double timeout)
{
  if (run->hit_clock)
    return g_strdup_printf (_ ("The program seems to wait for something: it was still running long "
                               "after the limit of %g s."),
                            timeout);
  return g_strdup_printf (
      _ ("The program hangs or is too slow: it used more than %g s of processor time."), timeout);
}

/* Returns TRUE if the run failed because of how it ended, regardless of its output. */
static gboolean
judge_ending (QfAttempt *self, const QfProgram *program)
{
  const QfRun *run = self->run;

  if (program->source != NULL && run->ending >= QF_ENDING_SIGNALLED && run->code != 0)
    qf_diagnostic_init (&self->diagnostic, run->errors, program->source);

  if (run->ending == QF_ENDING_OUT_OF_MEMORY)
    conclude (
        self, QF_FAULT_MEMORY, _ ("Too much memory"),
        g_strdup_printf (_ ("The program used more than %u MB of memory."), run->max_megabytes));
  else if (run->ending == QF_ENDING_TIMED_OUT)
    conclude (self, QF_FAULT_HANG, _ ("Timed out"), describe_timeout (run, program->timeout));
  else if (run->ending == QF_ENDING_TOO_MUCH_DISK)
    conclude (self, QF_FAULT_RESOURCES, _ ("Too many files"),
              g_strdup (_ ("The program wrote too many files, or files that are too large.")));
  else if (run->ending == QF_ENDING_TOO_MANY_PROCESSES)
    conclude (self, QF_FAULT_RESOURCES, _ ("Too many processes"),
              g_strdup (_ ("The program started too many processes or threads.")));
  else if (run->ending == QF_ENDING_FLOODED)
    conclude (
        self, QF_FAULT_FLOOD, _ ("Too much output"),
        g_strdup (_ (
            "The program’s output seems endless: it wrote 1 MB more than a right answer needs.")));
  else if (program->sanitized && self->diagnostic.report != NULL)
    conclude (self, QF_FAULT_SANITIZER, _ ("Caught by a sanitizer"),
              /* Translators: %s is the sanitizer's message, in English. */
              g_strdup_printf (_ ("A sanitizer reports: %s."), self->diagnostic.report));
  else if (run->ending == QF_ENDING_SIGNALLED)
    conclude (self, QF_FAULT_CRASH, _ ("Crashed"),
              g_strdup_printf (_ ("The program crashed with signal %d (%s)."), run->code,
                               g_strsignal (run->code)));
  else if (run->code != 0)
    conclude (self, QF_FAULT_EXIT_STATUS, _ ("Non-zero exit"),
              g_strdup_printf (_ ("The program ended with exit code %d, and judges accept only 0."),
                               run->code));
  else if (run->lacks_output_file)
    conclude (self, QF_FAULT_NO_OUTPUT_FILE, _ ("No output file"),
              g_strdup_printf (_ ("The program wrote no file named “%s.out”."), program->files));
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
    conclude (self, QF_FAULT_UNREAD_INPUT, _ ("Input not read"),
              g_strdup (_ (
                  "The program never read its input. Check the name of any file that it opens.")));
  return TRUE;
}

/* Only the start of an endless output is ever shown. */
static void
shorten_output (QfRun *run)
{
  g_autoptr (GBytes) whole = run->output;

  run->output = g_bytes_new (g_bytes_get_data (whole, NULL),
                             MIN (g_bytes_get_size (whole), KEPT_FLOOD_BYTES));
}

/* Solving uses one thread, because other attempts are being timed on the other cores. */
static QfControl *
new_control (GCancellable *cancellable)
{
  return qf_control_new (&(QfJobLimits){ .time_limit = QF_DEFAULT_TIME_LIMIT, .n_threads = 1 },
                         cancellable);
}

QfSolution *
qf_attempt_solve (const QfProblem *problem, GCancellable *cancellable, GError **error)
{
  g_autoptr (QfControl) control = new_control (cancellable);

  return qf_solve (problem, control, error);
}

QfAttempt *
qf_attempt_run (const QfProgram *program, const QfProblem *problem, const QfSolution *solution,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) input = qf_problem_to_bytes (problem);
  g_autoptr (QfAttempt) self = g_atomic_rc_box_new0 (QfAttempt);
  g_autoptr (QfControl) control = NULL;
  QfProgram with_files = *program;

  self->problem = qf_problem_ref (problem);
  with_files.optional_files = problem->puzzle->id;
  self->run =
      qf_run_program (&with_files, input, qf_answer_max_bytes (problem), cancellable, error);
  if (self->run == NULL)
    return NULL;

  self->solution = solution != NULL ? qf_solution_ref (solution)
                                    : qf_attempt_solve (problem, cancellable, error);
  if (self->solution == NULL)
    return NULL;

  control = new_control (cancellable);
  if (!judge_ending (self, program) && !judge_output (self, control, error))
    return NULL;
  if (self->fault == QF_FAULT_FLOOD)
    shorten_output (self->run);
  return g_steal_pointer (&self);
}

QfAttempt *
qf_attempt_ref (const QfAttempt *self)
{
  return g_atomic_rc_box_acquire ((QfAttempt *) self);
}

static void
clear_attempt (gpointer data)
{
  QfAttempt *self = data;

  qf_problem_unref (self->problem);
  g_clear_pointer (&self->solution, qf_solution_unref);
  g_clear_pointer (&self->run, qf_run_free);
  g_clear_pointer (&self->verdict, qf_verdict_unref);
  g_free (self->summary);
  g_free (self->sentence);
  qf_diagnostic_clear (&self->diagnostic);
}

void
qf_attempt_unref (QfAttempt *self)
{
  g_atomic_rc_box_release_full (self, clear_attempt);
}

gboolean
qf_attempt_fails_like (const QfAttempt *self, const QfAttempt *other)
{
  if (self->fault != other->fault || self->run->code != other->run->code ||
      self->diagnostic.line != other->diagnostic.line)
    return FALSE;
  return self->fault != QF_FAULT_WRONG_ANSWER || self->verdict->kind == other->verdict->kind;
}

GBytes *
qf_attempt_dup_right_output (const QfAttempt *self)
{
  g_autoptr (QfAnswer) right = qf_answer_new_for_solution (self->solution);

  return qf_answer_to_bytes (self->problem, right);
}
