/* The system calls that a confined program may not make. The filter protects what Landlock does not
 * cover, or covers only on new kernels: the network, other processes, and file attributes. */

#include "qf-syscall-filter.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define HAS_BITS(index, mask, bits) SCMP_CMP (index, SCMP_CMP_MASKED_EQ, mask, bits)
/* The kernel ignores the upper half of an int argument, so the comparison must too. */
#define EQUALS(index, value) HAS_BITS (index, G_MAXUINT32, value)
#define DIFFERS(index, value) SCMP_CMP (index, SCMP_CMP_NE, value)
#define SOCKET_TYPE_MASK 0xF

/* Each list holds system call names separated by spaces. */
static const char forbidden_calls[] =
    "truncate truncate64 ptrace process_vm_readv process_vm_writev process_madvise kcmp "
    "migrate_pages move_pages ioprio_set add_key keyctl request_key shmget shmat shmctl semget "
    "semop semtimedop semctl msgget msgsnd msgrcv msgctl mq_open mq_unlink unshare setns bpf "
    "perf_event_open userfaultfd fanotify_init syslog";
/* Libraries try these calls, and fall back to older ones if the kernel lacks them. */
static const char hidden_calls[] =
    "clone3 openat2 io_uring_setup io_uring_enter io_uring_register memfd_create memfd_secret "
    "pidfd_open pidfd_getfd pidfd_send_signal";
static const char attribute_calls[] =
    "chmod fchmod fchmodat chown chown32 fchown fchown32 lchown lchown32 fchownat utime utimes "
    "futimesat utimensat utimensat_time64 setxattr lsetxattr fsetxattr removexattr lremovexattr "
    "fremovexattr";
/* The first argument of these calls is a process ID. The supervisor allows only the run's own
 * processes. */
static const char signal_calls[] = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo";
static const char scheduling_calls[] =
    "prlimit64 sched_setaffinity sched_setattr sched_setparam sched_setscheduler";

typedef struct
{
  scmp_filter_ctx context;
  guint32
      refer;  /* the action that asks the supervisor, or denies the call if there is no listener */
  int result; /* 0, or the negative errno of the first failure */
} FilterBuilder;

/* A @condition of all zeros matches every call. */
static void
add_if (FilterBuilder *self, guint32 action, const char *names, struct scmp_arg_cmp condition)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (int i = 0; list[i] != NULL && self->result == 0; i++)
    self->result =
        seccomp_rule_add_array (self->context, action, seccomp_syscall_resolve_name (list[i]),
                                condition.op != 0, &condition);
}

static void
add (FilterBuilder *self, guint32 action, const char *names)
{
  add_if (self, action, names, (struct scmp_arg_cmp){ 0 });
}

static void
add_process_rules (FilterBuilder *self, QfProcessRole role)
{
  add (self, SCMP_ACT_ERRNO (EPERM), "setsid setpgid");
  add (self, self->refer, signal_calls);
  add_if (self, self->refer, scheduling_calls, DIFFERS (0, 0));
  add_if (self, self->refer, "setpriority", DIFFERS (0, 0));
  add_if (self, self->refer, "setpriority", DIFFERS (1, 0));
  /* The owner of a descriptor gets its signals, and a lease blocks whoever opens the file. */
  add_if (self, self->refer, "fcntl fcntl64", EQUALS (1, F_SETOWN));
  add_if (self, self->refer, "fcntl fcntl64", EQUALS (1, F_SETOWN_EX));
  add_if (self, self->refer, "fcntl fcntl64", EQUALS (1, F_SETLEASE));

  if (role == QF_ROLE_SOURCE)
    {
      add (self, self->refer, "fork vfork");
      add_if (self, self->refer, "clone", HAS_BITS (0, CLONE_THREAD, 0));
    }
  else
    add_if (self, self->refer, "clone", HAS_BITS (0, CLONE_NEWUSER, CLONE_NEWUSER));
}

/* @index is the position of the flags argument of the system call @name. */
static void
add_open_rules (FilterBuilder *self, const char *name, guint index, gboolean reports_denials)
{
  if (!reports_denials)
    {
      /* Before ABI 3, Landlock lets a file be truncated by opening it without write access. */
      add_if (self, self->refer, name, HAS_BITS (index, O_TRUNC | O_ACCMODE, O_TRUNC));
      add_if (self, self->refer, name, HAS_BITS (index, O_TRUNC | O_ACCMODE, O_TRUNC | O_ACCMODE));
      return;
    }

  /* For speed, opens for reading with O_CLOEXEC are not sent to the supervisor. They come from the
   * dynamic loader, and from languages that print an error when a file does not open. */
  add_if (self, self->refer, name, HAS_BITS (index, O_CLOEXEC, 0));
  add_if (self, self->refer, name, HAS_BITS (index, O_WRONLY, O_WRONLY));
  add_if (self, self->refer, name, HAS_BITS (index, O_RDWR, O_RDWR));
  add_if (self, self->refer, name, HAS_BITS (index, O_TRUNC, O_TRUNC));
}

static void
add_file_rules (FilterBuilder *self, QfProcessRole role)
{
  gboolean reports_denials = self->refer == SCMP_ACT_NOTIFY && role != QF_ROLE_COMPILER;

  add_open_rules (self, "open", 1, reports_denials);
  add_open_rules (self, "openat", 2, reports_denials);
  if (role != QF_ROLE_COMPILER)
    add (self, self->refer, attribute_calls);
  /* fallocate() can reserve space beyond the file size limit. */
  add (self, SCMP_ACT_ERRNO (EOPNOTSUPP), "fallocate");
  /* File systems have ioctls that change a file through a read-only descriptor. Only the range of
   * generic requests, which includes FIONBIO, is allowed. */
  add_if (self, SCMP_ACT_ERRNO (ENOTTY), "ioctl", SCMP_CMP (1, SCMP_CMP_LT, FIONREAD));
  add_if (self, SCMP_ACT_ERRNO (ENOTTY), "ioctl", SCMP_CMP (1, SCMP_CMP_GT, FIOCLEX));
}

static void
add_network_rules (FilterBuilder *self)
{
  /* The C library tries a local socket to look up a user's name, so this denial is not reported. */
  add_if (self, SCMP_ACT_ERRNO (EPERM), "socket", SCMP_CMP (0, SCMP_CMP_EQ, AF_UNIX));
  add_if (self, self->refer, "socket", DIFFERS (0, AF_UNIX));
  /* Either end of a datagram socket pair can send to any named socket. AF_UNIX treats SOCK_RAW as a
   * datagram type. */
  add_if (self, self->refer, "socketpair", DIFFERS (0, AF_UNIX));
  add_if (self, self->refer, "socketpair", HAS_BITS (1, SOCKET_TYPE_MASK, SOCK_DGRAM));
  add_if (self, self->refer, "socketpair", HAS_BITS (1, SOCKET_TYPE_MASK, SOCK_RAW));
}

/* Returns 0 or a negative errno. */
static int
export_filter (scmp_filter_ctx context, QfSyscallFilter *filter)
{
  /* System calls newer than these lists are reported as not implemented. libseccomp has no rule for
   * a range of calls. */
  static const struct sock_filter prefix[] = {
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, nr)),
    BPF_JUMP (BPF_JMP | BPF_JGT | BPF_K, SYS_futex_waitv, 0, 1),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
  };
  const gssize room = sizeof filter->code - sizeof prefix;
  int fd = memfd_create ("filter", MFD_CLOEXEC), result;
  gssize size;

  if (fd < 0)
    return -errno;
  result = seccomp_export_bpf (context, fd);
  size = pread (fd, filter->code + G_N_ELEMENTS (prefix), room, 0);
  close (fd);
  if (result != 0 || size <= 0 || size == room)
    return result != 0 ? result : -E2BIG;

  memcpy (filter->code, prefix, sizeof prefix);
  filter->length = G_N_ELEMENTS (prefix) + size / sizeof *prefix;
  return 0;
}

/* Compiles @filter unless it is already compiled. Returns 0 or a negative errno. */
static int
ensure_filter (QfSyscallFilter *filter, QfProcessRole role, guint32 refer)
{
  FilterBuilder builder = { .refer = refer };

  if (filter->length > 0)
    return 0;
  builder.context = seccomp_init (SCMP_ACT_ALLOW);
  if (builder.context == NULL)
    return -ENOMEM;

  builder.result =
      seccomp_attr_set (builder.context, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  /* Compile to a binary tree, since the kernel evaluates the filter for every call number when
   * loading it. */
  seccomp_attr_set (builder.context, SCMP_FLTATR_CTL_OPTIMIZE, 2);
  add (&builder, refer, forbidden_calls);
  add (&builder, SCMP_ACT_ERRNO (ENOSYS), hidden_calls);
  add_process_rules (&builder, role);
  add_file_rules (&builder, role);
  add_network_rules (&builder);
  if (builder.result == 0)
    builder.result = export_filter (builder.context, filter);
  seccomp_release (builder.context);
  return builder.result;
}

gboolean
qf_syscall_filter_fill (QfSupervisorSettings *settings, QfProcessRole role)
{
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static QfSyscallFilter filters[QF_N_ROLES], fallbacks[QF_N_ROLES];
  int result;

  pthread_mutex_lock (&lock);
  result = ensure_filter (&filters[role], role, SCMP_ACT_NOTIFY);
  if (result == 0)
    result = ensure_filter (&fallbacks[role], role, SCMP_ACT_ERRNO (EPERM));
  settings->filter = filters[role];
  settings->fallback_filter = fallbacks[role];
  pthread_mutex_unlock (&lock);

  errno = -result;
  return result == 0;
}
