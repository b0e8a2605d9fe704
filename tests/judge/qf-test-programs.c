#include "qf-test-programs.h"

#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

static int lock_fd;

void
qf_test_programs_init (void)
{
  g_autofree char *path = g_strconcat (QF_TEST_PROGRAMS_DIR, ":", g_getenv ("PATH"), NULL);
  g_autofree char *lock_path = NULL;

  lock_fd = memfd_create ("lock", MFD_CLOEXEC);
  g_assert_cmpint (lock_fd, >=, 0);
  lock_path = g_strdup_printf ("/proc/%d/fd/%d", getpid (), lock_fd);
  g_setenv ("QF_TEST_LOCK", lock_path, TRUE);
  g_setenv ("PATH", path, TRUE);
}

gboolean
qf_test_unruly_has_started (void)
{
  return lseek (lock_fd, 0, SEEK_END) > 0;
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
  g_assert_true (qf_test_unruly_has_started ());
  g_assert_false (qf_test_unruly_is_running ());
  g_assert_no_errno (ftruncate (lock_fd, 0));
}
