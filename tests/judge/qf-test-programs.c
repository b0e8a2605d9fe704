#include "qf-test-programs.h"

#include <glib/gstdio.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <unistd.h>

static char *lock_path;
static int lock_fd;
/* A confined program cannot write the lock file, so its start is seen by its opening of the file.
 */
static int openings;

static void
remove_lock (void)
{
  g_remove (lock_path);
}

void
qf_test_programs_init (void)
{
  g_autofree char *path = g_strconcat (QF_TEST_PROGRAMS_DIR, ":", g_getenv ("PATH"), NULL);

  lock_fd = g_file_open_tmp ("quadflip-lock-XXXXXX", &lock_path, NULL);
  g_assert_cmpint (lock_fd, >=, 0);
  atexit (remove_lock);
  openings = inotify_init1 (IN_CLOEXEC | IN_NONBLOCK);
  g_assert_no_errno (inotify_add_watch (openings, lock_path, IN_OPEN));
  g_setenv ("QF_TEST_LOCK", lock_path, TRUE);
  g_setenv ("PATH", path, TRUE);
}

gboolean
qf_test_unruly_has_started (void)
{
  return poll (&(struct pollfd){ openings, POLLIN }, 1, 0) > 0;
}

gboolean
qf_test_unruly_is_running (void)
{
  if (flock (lock_fd, LOCK_EX | LOCK_NB) != 0)
    return TRUE;
  flock (lock_fd, LOCK_UN);
  return FALSE;
}

void
qf_assert_nothing_running (void)
{
  struct inotify_event event;

  g_assert_true (qf_test_unruly_has_started ());
  g_assert_false (qf_test_unruly_is_running ());
  while (read (openings, &event, sizeof event) > 0)
    continue;
}
