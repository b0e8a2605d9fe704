/* Creates the program's process, and confines it before exec(). */

#include <errno.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

#include "supervisor.h"

#define STACK_BYTES (256 << 20)
#define MAX_OPEN_FILES 1024

static void
set_limit (int resource, rlim_t value, bool is_hard)
{
  struct rlimit limit;

  getrlimit (resource, &limit);
  limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
  if (is_hard)
    limit.rlim_max = limit.rlim_cur;
  setrlimit (resource, &limit);
}

static void
set_limits (const QfSupervisorSettings *settings)
{
  struct sysinfo system;

  /* Disable core dumps, since shrinking an input crashes a program many times. */
  set_limit (RLIMIT_CORE, 0, settings->confined);
  set_limit (RLIMIT_STACK, STACK_BYTES, false);
  if (settings->max_disk_bytes > 0)
    set_limit (RLIMIT_FSIZE, settings->max_disk_bytes, settings->confined);
  if (!settings->confined)
    return;

  set_limit (RLIMIT_NOFILE, MAX_OPEN_FILES, true);
  /* This limit stops a fork bomb between two usage checks. The kernel counts all of the user's
   * tasks. */
  if (sysinfo (&system) == 0)
    set_limit (RLIMIT_NPROC, system.procs + 2 * QF_MAX_TASKS, true);
}

/* Under root, a program keeps only the right to open other users' files, which Landlock limits. */
static bool
drop_capabilities (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct held[2] = { 0 }, kept[2] = { 0 };

  if (syscall (SYS_capget, &header, held) != 0)
    return false;
  kept[0].permitted = kept[0].effective = held[0].permitted & CAP_TO_MASK (CAP_DAC_OVERRIDE);
  return syscall (SYS_capset, &header, kept) == 0;
}

static bool
apply_ruleset (const Run *run)
{
  return prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         (!run->settings.has_ruleset ||
          syscall (SYS_landlock_restrict_self, QF_SUPERVISOR_RULESET, 0) == 0);
}

static int
load_filter (QfSyscallFilter *filter, unsigned flags)
{
  struct sock_fprog program = { filter->length, filter->code };

  /* Without this flag, older kernels apply slow Spectre mitigations to every filtered process. */
  flags |= SECCOMP_FILTER_FLAG_SPEC_ALLOW;
  return (int) syscall (SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
}

static bool
confine (Run *run)
{
  if (!drop_capabilities () || !apply_ruleset (run))
    return false;
  run->listener = load_filter (&run->settings.filter, SECCOMP_FILTER_FLAG_NEW_LISTENER);
  return run->listener >= 0 || load_filter (&run->settings.fallback_filter, 0) == 0;
}

/* Runs in the new process, which shares the supervisor's memory and descriptors until exec(). */
static int
exec_program (void *data)
{
  Run *run = data;
  sigset_t none;

  for (int number = 1; number < SIGRTMIN; number++)
    signal (number, SIG_DFL);
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  setpgid (0, 0);
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  set_limits (&run->settings);

  if (run->settings.confined && !confine (run))
    run->report.setup_errno = errno;
  else if (execv (run->path, run->argv) != 0)
    run->report.exec_errno = errno;
  return EXIT_FAILURE;
}

bool
start_program (Run *run)
{
  static _Alignas(16) char stack[65536];

  /* The supervisor applies the program's Landlock rules to itself, so that it can test whether a
   * path is denied. The program applies them again, and this second layer blocks its access to the
   * supervisor. */
  if (!run->settings.confined || apply_ruleset (run))
    run->program = clone (exec_program, stack + sizeof stack,
                          CLONE_VM | CLONE_VFORK | CLONE_FILES | SIGCHLD, run);
  if (run->program <= 0)
    run->report.setup_errno = errno;
  else if (run->report.setup_errno != 0 || run->report.exec_errno != 0)
    waitpid (run->program, NULL, 0);
  return run->report.setup_errno == 0 && run->report.exec_errno == 0;
}
