#include <signal.h>

#include "qf-attempt.h"
#include "qf-excerpt.h"
#include "qf-test-programs.h"
#include "qf-test.h"

#define PATIENT 60.0

typedef struct
{
  const char *name;
  const char *command;
  double timeout;
  QfRunFault fault;
  int code;
  const char *words; /* in its sentence */
  gboolean left_children;
  gboolean unconfined;
  const char *files;
} Habit;

static const Habit habits[] = {
  { "right", "unruly none fliptile", PATIENT, QF_FAULT_NONE },
  { "wrong", "unruly none fliptile mirrored", PATIENT, QF_FAULT_WRONG_ANSWER },
  { "crash", "unruly crash", PATIENT, QF_FAULT_CRASH, SIGSEGV, "crashed with signal 11" },
  { "exit-status", "unruly fail", PATIENT, QF_FAULT_EXIT_STATUS, 7, "exit code 7" },
  { "hang", "unruly hang", 0.5, QF_FAULT_HANG },
  { "flood", "unruly flood", PATIENT, QF_FAULT_FLOOD, 0, "endless" },
  { "unread-input", "unruly guess", PATIENT, QF_FAULT_UNREAD_INPUT, 0, "never read its input" },
  { "mapped-input-is-read", "unruly map", PATIENT, QF_FAULT_WRONG_ANSWER },
  { "reopened-input-is-read", "unruly none cat /dev/stdin", PATIENT, QF_FAULT_WRONG_ANSWER },
  { "much-standard-error", "unruly chatter fliptile", PATIENT, QF_FAULT_NONE },
  { "children", "unruly children fliptile", PATIENT, QF_FAULT_NONE, .left_children = TRUE },
  { "children-unconfined", "unruly children fliptile", PATIENT, QF_FAULT_NONE,
    .left_children = TRUE, .unconfined = TRUE },
  { "memory", "unruly hog fliptile", PATIENT, QF_FAULT_MEMORY, 0, "more than 64 MB" },
  { "memory-in-child", "unruly hog-child", PATIENT, QF_FAULT_MEMORY },
  { "files", "unruly files fliptile", PATIENT, QF_FAULT_NONE, .files = "task" },
  { "files-wrong", "unruly files fliptile mirrored", PATIENT, QF_FAULT_WRONG_ANSWER,
    .files = "task" },
  { "files-unused", "unruly guess", PATIENT, QF_FAULT_NO_OUTPUT_FILE, 0, "task.out",
    .files = "task" },
  { "files-flood", "unruly files unruly flood", PATIENT, QF_FAULT_FLOOD, .files = "task" },
  { "files-pipe", "unruly none mkfifo task.out", PATIENT, QF_FAULT_NO_OUTPUT_FILE, .files = "task",
    .unconfined = TRUE },
};

static void
test_habit (gconstpointer data)
{
  const Habit *habit = data;
  g_auto (GStrv) argv = g_strsplit (habit->command, " ", -1);
  QfProgram program = { (const char *const *) argv, habit->timeout, .megabytes = 64,
                        .files = habit->files, .unconfined = habit->unconfined };
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "11");
  g_autoptr (GError) error = NULL;
  g_autoptr (QfAttempt) attempt = qf_attempt_run (&program, problem, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (attempt->fault, ==, habit->fault);
  g_assert_cmpint (attempt->run->code, ==, habit->code);
  g_assert_cmpint (attempt->run->left_children, ==, habit->left_children);
  if (habit->words != NULL)
    g_assert_nonnull (strstr (attempt->sentence, habit->words));
  qf_assert_nothing_running ();
}

static QfRun *
run (const char *const *argv, GBytes *input, gsize max_output)
{
  g_autoptr (GError) error = NULL;
  QfRun *result = qf_run_program (&(QfProgram){ argv, PATIENT }, input, max_output, NULL, &error);

  g_assert_no_error (error);
  return result;
}

/* Far more than a pipe holds, in and out. */
static void
test_output_cap (void)
{
  const gsize size = 3 << 20;
  g_autoptr (GBytes) input = g_bytes_new_take (g_strnfill (size, '1'), size);
  g_autoptr (QfRun) at_cap = run ((const char *[]){ "cat", NULL }, input, size);
  g_autoptr (QfRun) past_cap = run ((const char *[]){ "cat", NULL }, input, size - 1);
  g_autoptr (QfRun) deaf = run ((const char *[]){ "true", NULL }, input, size);

  g_assert_cmpint (at_cap->ending, ==, QF_ENDING_EXITED);
  g_assert_true (g_bytes_equal (at_cap->output, input));
  g_assert_cmpint (past_cap->ending, ==, QF_ENDING_FLOODED);
  g_assert_cmpint (deaf->ending, ==, QF_ENDING_EXITED);
  g_assert_false (deaf->read_input);
}

/* However large Quadflip is, a program is charged only for itself. */
static void
test_usage (void)
{
  const gsize size = 40 * QF_MEGABYTE;
  g_autoptr (GBytes) ballast = g_bytes_new_take (g_strnfill (size, '1'), size);
  g_autoptr (QfRun) small = run ((const char *[]){ "sleep", "0.3", NULL }, ballast, 100);
  g_autoptr (QfRun) large = run ((const char *[]){ "unruly", "hog", NULL }, ballast, 100);

  g_assert_cmpfloat (small->usage.megabytes, <, 8);
  g_assert_cmpfloat (small->usage.seconds, <, small->elapsed - 0.25);
  g_assert_cmpfloat_with_epsilon (large->usage.megabytes, 82, 4);
  g_assert_cmpfloat (large->usage.seconds, >, 0);
  qf_assert_nothing_running ();
}

static void
test_time_is_processor_time (void)
{
  const char *sleeper[] = { "sleep", "1.1", NULL };
  g_autoptr (QfRun) waited = qf_run_program (&(QfProgram){ sleeper, 1 }, NULL, 100, NULL, NULL);
  static const char *const spinners[] = { "spin", "spin-child" };

  /* Only the clock may have stopped it, on a machine that was very busy. */
  g_assert_true (waited->ending == QF_ENDING_EXITED || waited->elapsed > 3);
  for (gsize i = 0; i < G_N_ELEMENTS (spinners); i++)
    {
      const char *argv[] = { "unruly", spinners[i], NULL };
      g_autoptr (QfRun) spun = qf_run_program (&(QfProgram){ argv, 0.3 }, NULL, 100, NULL, NULL);

      g_assert_cmpint (spun->ending, ==, QF_ENDING_TIMED_OUT);
      g_assert_true (spun->hit_clock ? spun->elapsed > 0.9 : spun->usage.seconds > 0.3);
      g_assert_cmpfloat (spun->usage.seconds, <, 0.8);
      qf_assert_nothing_running ();
    }
}

static void
test_long_errors_keep_both_ends (void)
{
  g_autoptr (QfRun) result =
      run ((const char *[]){ "unruly", "chatter", "unruly", "crash", NULL }, NULL, 100);
  g_autofree char *errors = qf_excerpt (result->errors, G_MAXINT, G_MAXINT);

  g_assert_true (g_pattern_match_simple ("a line of*\n…\n*\nlast words", errors));
  g_assert_cmpuint (strlen (errors), <, 66000);
  qf_assert_nothing_running ();
}

static void
test_no_shell (void)
{
  g_autoptr (GBytes) input = g_bytes_new (NULL, 0);
  g_autoptr (QfRun) echo = run ((const char *[]){ "echo", "$HOME; *", NULL }, input, 100);
  g_autofree char *said = qf_excerpt (echo->output, 1, 200);

  g_assert_cmpstr (said, ==, "$HOME; *");
}

static void
test_cannot_start (void)
{
  const char *argv[] = { "./no-such-program", NULL };
  g_autoptr (GBytes) input = g_bytes_new (NULL, 0);
  g_autoptr (GError) error = NULL;

  g_assert_null (qf_run_program (&(QfProgram){ argv }, input, 0, NULL, &error));
  g_assert_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED);
  g_assert_nonnull (strstr (error->message, "./no-such-program"));
}

static gpointer
cancel_once_started (gpointer cancellable)
{
  qf_test_sleep_until (qf_test_unruly_is_running ());
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  const char *argv[] = { "unruly", "hang", NULL };
  g_autoptr (GBytes) input = g_bytes_new (NULL, 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_new ("cancel", cancel_once_started, cancellable);

  g_assert_null (qf_run_program (&(QfProgram){ argv }, input, 0, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
  qf_assert_nothing_running ();
}

static void
test_excerpt (void)
{
  static const char text[] = "a\033[2J\r\n\377\0b\nc\nd\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof text - 1);
  g_autoptr (GBytes) wide = g_bytes_new_take (g_strnfill (1000, '0'), 1000);
  g_autofree char *excerpt = qf_excerpt (bytes, 3, 200);
  g_autofree char *cut = qf_excerpt (wide, 3, 200);

  g_assert_cmpstr (excerpt, ==, "a\uFFFD[2J\n\uFFFD\uFFFDb\nc\n…");
  g_assert_cmpint (g_utf8_strlen (cut, -1), ==, 201);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  qf_test_programs_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
    {
      g_autofree char *path = g_strconcat ("/run/habit/", habits[i].name, NULL);

      g_test_add_data_func (path, &habits[i], test_habit);
    }
  g_test_add_func ("/run/output-cap", test_output_cap);
  g_test_add_func ("/run/usage", test_usage);
  g_test_add_func ("/run/time-is-processor-time", test_time_is_processor_time);
  g_test_add_func ("/run/long-errors-keep-both-ends", test_long_errors_keep_both_ends);
  g_test_add_func ("/run/no-shell", test_no_shell);
  g_test_add_func ("/run/cannot-start", test_cannot_start);
  g_test_add_func ("/run/cancel", test_cancel);
  g_test_add_func ("/run/excerpt", test_excerpt);
  return g_test_run ();
}
