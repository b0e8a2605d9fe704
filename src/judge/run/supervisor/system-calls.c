/* Answers the system calls that the seccomp filter passes on, and records the first denial. The
 * program can change its memory while a call waits, but not the call's registers. So a call is
 * never allowed because of a path read from that memory: Landlock decides whether a file opens, and
 * the supervisor changes a file's attributes itself. */

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include "supervisor.h"

/* A refused socket may be only a probe, so any other denial replaces it. */
static bool
has_recorded_denial (const Run *run)
{
  return run->report.denial != QF_DENIED_NOTHING && run->report.denial != QF_DENIED_NETWORK;
}

static bool
is_inside (const char *path, const char *folder)
{
  size_t length = strlen (folder);

  return strncmp (path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

/* Language runtimes probe these folders at every start, and work normally if access is denied. */
static bool
is_routine_probe (const char *path)
{
  return is_inside (path, "/etc") || is_inside (path, "/dev") || is_inside (path, "/proc") ||
         is_inside (path, "/sys");
}

static bool
is_read_denied (const char *path)
{
  struct stat status;
  int fd;

  /* Opening a FIFO or a device would have side effects. */
  if (stat (path, &status) != 0 || !(S_ISREG (status.st_mode) || S_ISDIR (status.st_mode)))
    return false;
  fd = open (path, O_RDONLY | O_NONBLOCK);
  if (fd >= 0)
    close (fd);
  return fd < 0 && errno == EACCES && access (path, R_OK) == 0;
}

/* Removes the last component from @path. Writes to the optional caches of Java and Python are not
 * reported. */
static bool
is_write_denied (const Run *run, char *path)
{
  char parent[PATH_MAX], folder[PATH_MAX];

  strrchr (path, '/')[1] = '\0';
  return realpath (path, parent) != NULL && realpath (run->folder, folder) != NULL &&
         !is_inside (parent, folder) && strstr (parent, "/hsperfdata_") == NULL &&
         strstr (parent, "/__pycache__") == NULL;
}

/* Copies up to @size bytes from @address in the memory of @caller. */
static bool
read_memory (pid_t caller, uint64_t address, void *buffer, size_t size)
{
  struct iovec local = { buffer, size };
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address is in another process. */
  struct iovec remote = { (void *) (uintptr_t) address, size };

  return process_vm_readv (caller, &local, 1, &remote, 1, 0) > 0;
}

/* Stores in @path the supervisor's path to the file that @caller names @name, relative to the
 * caller's descriptor @folder. An empty name means that descriptor itself. */
static void
resolve_name (char path[PATH_MAX], pid_t caller, int folder, const char *name)
{
  if (name[0] == '/' || folder == AT_FDCWD)
    snprintf (path, PATH_MAX, "/proc/%d/%s/%s", caller, name[0] == '/' ? "root" : "cwd", name);
  else
    snprintf (path, PATH_MAX, "/proc/%d/fd/%d%s%s", caller, folder, name[0] != '\0' ? "/" : "",
              name);
}

static void
record_open (Run *run, pid_t caller, int folder, uint64_t address, bool writes)
{
  char name[sizeof run->report.denied_path] = "", path[PATH_MAX];

  if (has_recorded_denial (run) || !run->settings.has_ruleset ||
      !read_memory (caller, address, name, sizeof name - 1) || is_routine_probe (name))
    return;

  resolve_name (path, caller, folder, name);
  if (writes ? is_write_denied (run, path) : is_read_denied (path))
    {
      run->report.denial = writes ? QF_DENIED_WRITE : QF_DENIED_READ;
      memcpy (run->report.denied_path, name, sizeof name);
    }
}

static QfDeniedAccess
decide_open (Run *run, pid_t caller, int folder, uint64_t address, int flags)
{
  int mode = flags & O_ACCMODE;
  bool writes = mode == O_WRONLY || mode == O_RDWR;

  /* Before ABI 3, Landlock lets a file be truncated by opening it without write access. */
  if ((flags & O_TRUNC) && !writes)
    return QF_DENIED_SYSTEM_CALL;
  if ((flags & O_TMPFILE) != O_TMPFILE && !(flags & O_PATH))
    record_open (run, caller, folder, address, writes);
  return QF_DENIED_NOTHING;
}

/* Changes the mode of a regular file in the run's folder or, if @mode is negative, sets its times
 * from @times_address. Scripts need this to compile a program, or to use touch. Returns false for
 * any other file. */
static bool
change_own_file (const Run *run, pid_t caller, int folder, uint64_t name_address, int mode,
                 uint64_t times_address)
{
  char name[NAME_MAX + 1] = "", path[PATH_MAX], real[PATH_MAX], own[PATH_MAX];
  struct timespec times[2] = { { 0, UTIME_NOW }, { 0, UTIME_NOW } };
  struct stat status;
  bool changed;
  int fd;

  if ((name_address != 0 && !read_memory (caller, name_address, name, sizeof name - 1)) ||
      (times_address != 0 && !read_memory (caller, times_address, times, sizeof times)))
    return false;
  resolve_name (path, caller, folder, name);
  fd = open (path, O_PATH);
  if (fd < 0)
    return false;

  /* From here on the descriptor names the file, so the program cannot swap it for another. */
  snprintf (path, sizeof path, "/proc/self/fd/%d", fd);
  changed = fstat (fd, &status) == 0 && S_ISREG (status.st_mode) && realpath (path, real) != NULL &&
            realpath (run->folder, own) != NULL && is_inside (real, own) &&
            (mode >= 0 ? chmod (path, mode) : utimensat (AT_FDCWD, path, times, 0)) == 0;
  close (fd);
  return changed;
}

/* Returns true if the supervisor has performed @call on behalf of the program. */
static bool
carry_out (const Run *run, const struct seccomp_notif *call)
{
  const __u64 *args = call->data.args;
  pid_t caller = (pid_t) call->pid;

  switch (call->data.nr)
    {
#ifdef SYS_chmod
    case SYS_chmod:
      return change_own_file (run, caller, AT_FDCWD, args[0], (int) args[1] & ACCESSPERMS, 0);
#endif
    case SYS_fchmod:
      return change_own_file (run, caller, (int) args[0], 0, (int) args[1] & ACCESSPERMS, 0);
    case SYS_fchmodat:
      return change_own_file (run, caller, (int) args[0], args[1], (int) args[2] & ACCESSPERMS, 0);
    case SYS_utimensat:
      return change_own_file (run, caller, (int) args[0], args[1], -1, args[2]);
    default:
      return false;
    }
}

/* A confined process cannot leave its group, so the group is exactly the run's processes. */
static QfDeniedAccess
decide_target (const Run *run, pid_t target)
{
  bool is_own =
      target == 0 || target == -run->program || (target > 0 && getpgid (target) == run->program);

  return is_own ? QF_DENIED_NOTHING : QF_DENIED_OTHER_PROCESS;
}

static QfDeniedAccess
decide (Run *run, const struct seccomp_notif *call)
{
  const __u64 *args = call->data.args;

  switch (call->data.nr)
    {
#ifdef SYS_open
    case SYS_open:
      return decide_open (run, (pid_t) call->pid, AT_FDCWD, args[0], (int) args[1]);
    case SYS_fork:
    case SYS_vfork:
#endif
    case SYS_clone:
      return QF_DENIED_NEW_PROCESS;
    case SYS_openat:
      return decide_open (run, (pid_t) call->pid, (int) args[0], args[1], (int) args[2]);
    case SYS_socket:
      return QF_DENIED_NETWORK;
    case SYS_kill:
    case SYS_tkill:
    case SYS_tgkill:
    case SYS_rt_sigqueueinfo:
    case SYS_rt_tgsigqueueinfo:
    case SYS_prlimit64:
    case SYS_sched_setaffinity:
    case SYS_sched_setattr:
    case SYS_sched_setparam:
    case SYS_sched_setscheduler:
      return decide_target (run, (pid_t) args[0]);
    default:
      return QF_DENIED_SYSTEM_CALL;
    }
}

void
answer_system_call (Run *run)
{
  struct seccomp_notif call = { 0 };
  struct seccomp_notif_resp answer = { 0 };
  QfDeniedAccess denial;

  if (ioctl (run->listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
    return;

  denial = decide (run, &call);
  answer.id = call.id;
  if (denial == QF_DENIED_NOTHING)
    answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  /* A script may signal a child of its own that has already exited. */
  else if (denial == QF_DENIED_OTHER_PROCESS && (pid_t) call.data.args[0] > 0 &&
           getpgid ((pid_t) call.data.args[0]) < 0)
    answer.error = -ESRCH;
  else if (!carry_out (run, &call))
    answer.error = -EPERM;

  if (answer.error == -EPERM && !has_recorded_denial (run))
    run->report.denial = denial;
  ioctl (run->listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}
