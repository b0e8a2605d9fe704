#include "qf-latest-job.h"
#include "qf-test.h"

/* A job is a letter. A capital one runs until it is cancelled. */

static GString *reported;
static int n_alive;

static gboolean
run (gpointer job, QfControl *control)
{
  if (!g_ascii_isupper (GPOINTER_TO_INT (job)))
    return TRUE;

  qf_test_sleep_until (qf_control_should_stop (control));
  return FALSE;
}

static void
done (gpointer job, gpointer user_data)
{
  g_string_append_c (reported, (char) GPOINTER_TO_INT (job));
}

static void
release (gpointer job)
{
  n_alive--;
}

static QfLatestJob *
start (const char *jobs)
{
  static const QfLatestJobFuncs funcs = { run, done, release };
  QfLatestJob *lane = qf_latest_job_new (&funcs, NULL);

  g_string_truncate (reported, 0);
  for (; *jobs != '\0'; jobs++, n_alive++)
    qf_latest_job_submit (lane, GINT_TO_POINTER (*jobs), NULL);
  return lane;
}

static void
assert_reports (const char *expected)
{
  qf_test_wait_until (n_alive == 0);
  g_assert_cmpstr (reported->str, ==, expected);
}

static void
test_latest_wins (void)
{
  g_autoptr (QfLatestJob) lane = start ("abcd");

  g_assert_true (qf_latest_job_is_busy (lane));
  qf_test_wait_until (n_alive == 0);
  g_assert_false (qf_latest_job_is_busy (lane));

  /* On a starved machine the first job counts as slow, and is rightly dropped. */
  g_assert_true (g_regex_match_simple ("^a?d$", reported->str, 0, 0));
}

static void
test_slow_job_gives_way (void)
{
  g_autoptr (QfLatestJob) lane = start ("Ab");

  assert_reports ("b");
  g_assert_null (qf_latest_job_get_control (lane));
}

static void
test_cancel (void)
{
  g_autoptr (QfLatestJob) lane = start ("ab");

  qf_latest_job_cancel (lane);
  g_assert_false (qf_latest_job_is_busy (lane));
  assert_reports ("");
}

static void
test_dropping_cancels (void)
{
  g_object_unref (start ("Ab"));
  assert_reports ("");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  reported = g_string_new (NULL);

  g_test_add_func ("/lane/latest-wins", test_latest_wins);
  g_test_add_func ("/lane/slow-job-gives-way", test_slow_job_gives_way);
  g_test_add_func ("/lane/cancel", test_cancel);
  g_test_add_func ("/lane/dropping-cancels", test_dropping_cancels);

  return g_test_run ();
}
