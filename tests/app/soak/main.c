/* A monkey at the real window: random steps that never wait for a job. Any warning is fatal, and
 * so is a leaked object. What it meets depends on timing, so no seed repeats a run, and it is no
 * part of the test suite. Instead it logs each step before taking it, and replays such a log.
 * scripts/soak runs it. */

#include <stdio.h>

#include "census.h"
#include "steps.h"
#include "toolkit-faults.h"
#include "whims.h"
#include "window-support.h"

/* How long a replay waits for the window or control of a step. */
#define REPLAY_PATIENCE G_TIME_SPAN_SECOND

static int seconds = 30;
static char *log_path;
static char *replay_path;

static void
take_and_log (GPtrArray *steps, FILE *log)
{
  for (guint i = 0; i < steps->len; i++)
    {
      fprintf (log, "%s\n", (char *) steps->pdata[i]);
      g_assert_no_errno (fflush (log));
      take_step (steps->pdata[i]);
    }
  g_ptr_array_set_size (steps, 0);
}

static void
assert_nothing_leaks (void)
{
  while (take_step ("destroy"))
    continue;
  census_assert_empty ();
  /* Cancelled jobs hold their inputs until they have ended. */
  take_step ("wait 1000");
}

static void
test_monkey (void)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);
  gint64 end = g_get_monotonic_time () + seconds * G_TIME_SPAN_SECOND;
  FILE *log = fopen (log_path, "we");

  tolerate_toolkit_criticals ();
  g_assert_nonnull (log);
  g_ptr_array_add (steps, g_strdup_printf ("seed %d", g_test_rand_int ()));
  while (g_get_monotonic_time () < end || count_judged_answers () == 0)
    {
      choose_steps (steps);
      take_and_log (steps, log);
      qf_test_check_deadline (end, __FILE__, __LINE__, G_STRFUNC, "an answer to judge");
    }
  withdraw_pointer (steps);
  take_and_log (steps, log);
  g_assert_no_errno (fclose (log));

  assert_nothing_leaks ();
}

static gboolean
replay_step (const char *step)
{
  gint64 end = g_get_monotonic_time () + REPLAY_PATIENCE;

  while (!take_step (step))
    {
      if (g_get_monotonic_time () > end)
        return FALSE;
      qf_test_turn_loop ();
    }
  return TRUE;
}

static void
test_replay (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *log = NULL;
  g_auto (GStrv) steps = NULL;

  tolerate_toolkit_criticals ();
  g_file_get_contents (replay_path, &log, NULL, &error);
  g_assert_no_error (error);
  steps = g_strsplit (log, "\n", -1);
  for (int i = 0; steps[i] != NULL; i++)
    if (*steps[i] != '\0' && !replay_step (steps[i]))
      g_test_message ("Line %d was left out, as this is not on screen: %s", i + 1, steps[i]);

  assert_nothing_leaks ();
}

int
main (int argc, char **argv)
{
  static const GOptionEntry entries[] = {
    { "seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "How long to go on", "N" },
    { "log", 0, 0, G_OPTION_ARG_FILENAME, &log_path, "Write the steps here", "FILE" },
    { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, "Take the steps of a log", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  window_tests_init (&argc, &argv);
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  g_assert_no_error (error);

  if (replay_path != NULL)
    g_test_add_func ("/soak/replay", test_replay);
  else
    g_test_add_func ("/soak/monkey", test_monkey);
  return g_test_run ();
}
