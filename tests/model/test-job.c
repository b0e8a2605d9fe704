#include "qf-job.h"
#include "qf-test.h"

/* A job is a letter. A capital one runs until it is cancelled. */

static GString *reported;
static int n_alive;

static gpointer
run (gpointer job, QfControl *control, GError **error)
{
  if (!g_ascii_isupper (GPOINTER_TO_INT (job)))
    return job;

  qf_test_sleep_until (qf_control_should_stop (control));
  return job;
}

static void
done (gpointer user_data, gpointer job, const GError *error)
{
  g_string_append_c (reported, (char) GPOINTER_TO_INT (job));
}

static void
release (gpointer job)
{
  n_alive--;
}

static QfJob *
start (const char *jobs)
{
  static const QfJobFuncs funcs = { run, done, release };
  QfJob *latest = qf_job_new_latest_only (&funcs, NULL);

  g_string_truncate (reported, 0);
  for (; *jobs != '\0'; jobs++, n_alive++)
    qf_job_submit (latest, GINT_TO_POINTER (*jobs), NULL);
  return latest;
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
  g_autoptr (QfJob) latest = start ("abcd");

  g_assert_true (qf_job_is_busy (latest));
  qf_test_wait_until (n_alive == 0);
  g_assert_false (qf_job_is_busy (latest));

  /* On a starved machine the first job counts as slow, and is rightly dropped. */
  g_assert_true (g_regex_match_simple ("^a?d$", reported->str, 0, 0));
}

static void
test_slow_job_gives_way (void)
{
  g_autoptr (QfJob) latest = start ("Ab");

  assert_reports ("b");
  g_assert_null (qf_job_get_control (latest));
}

static void
test_cancel (void)
{
  g_autoptr (QfJob) latest = start ("ab");

  qf_job_cancel (latest);
  g_assert_false (qf_job_is_busy (latest));
  assert_reports ("");
}

static void
test_dropping_cancels (void)
{
  g_object_unref (start ("Ab"));
  assert_reports ("");
}

static void
count_cb (int *n)
{
  (*n)++;
}

static QfJob *
start_once (char letter, GObject *owner)
{
  static const QfJobFuncs funcs = { run, done, release };

  g_string_truncate (reported, 0);
  n_alive++;
  return qf_job_start (&funcs, GINT_TO_POINTER (letter), NULL, owner);
}

static void
test_reports_after_cancel (void)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  QfJob *job = start_once ('A', owner);
  int n_progress = 0, n_finished = 0;

  g_signal_connect_swapped (job, "progress", G_CALLBACK (count_cb), &n_progress);
  g_signal_connect_swapped (job, "finished", G_CALLBACK (count_cb), &n_finished);
  qf_test_wait_until (n_progress > 0);
  g_assert_cmpint (n_finished, ==, 0);
  qf_job_cancel (job);
  assert_reports ("A");
  g_assert_cmpint (n_finished, ==, 1);
}

static void
test_owner_disposed (void)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);

  start_once ('A', owner);
  g_object_unref (owner);
  assert_reports ("");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  reported = g_string_new (NULL);

  g_test_add_func ("/job/latest-only/latest-wins", test_latest_wins);
  g_test_add_func ("/job/latest-only/slow-job-gives-way", test_slow_job_gives_way);
  g_test_add_func ("/job/latest-only/cancel", test_cancel);
  g_test_add_func ("/job/latest-only/dropping-cancels", test_dropping_cancels);
  g_test_add_func ("/job/once/reports-after-cancel", test_reports_after_cancel);
  g_test_add_func ("/job/once/owner-disposed", test_owner_disposed);

  return g_test_run ();
}
