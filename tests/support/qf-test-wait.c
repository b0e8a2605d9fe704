#include "qf-test.h"

#define DEFAULT_PATIENCE_SECONDS 60
#define POLL_MILLISECONDS 10

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
qf_test_turn_loop (void)
{
  guint alarm = g_timeout_add_full (G_PRIORITY_LOW, POLL_MILLISECONDS, wake_cb, NULL, NULL);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}

void
qf_test_check_deadline (gint64 since, const char *file, int line, const char *function,
                        const char *condition)
{
  const char *setting = g_getenv ("QF_TEST_PATIENCE");
  double seconds = setting != NULL ? g_ascii_strtod (setting, NULL) : DEFAULT_PATIENCE_SECONDS;
  g_autofree char *message = NULL;

  if ((double) (g_get_monotonic_time () - since) < seconds * G_USEC_PER_SEC)
    return;

  message = g_strdup_printf ("waited %g s in vain for: %s", seconds, condition);
  g_assertion_message (G_LOG_DOMAIN, file, line, function, message);
  g_abort ();
}
