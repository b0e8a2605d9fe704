/* probe ACTION [TARGET]: tries one thing that confinement may forbid. Exits with 0 if it worked and
 * with 1 if it did not, and prints nothing. The tests also build this file as a pupil's source. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

#define MEGABYTE (1 << 20)
/* Even a failed test leaves nothing running for longer. */
#define LIFE_SECONDS 300

static const char *action, *target = "";
static int number; /* the target, as a number */

static int
is (const char *name)
{
  return strcmp (action, name) == 0;
}

/* Each try_ function returns 1 for success, 0 for failure, and -1 for another function's action. */
static int
try_contents (void)
{
  char path[4096];

  if (is ("read"))
    return open (target, O_RDONLY) >= 0;
  if (is ("list"))
    return opendir (target) != NULL;
  if (is ("write"))
    return open (target, O_WRONLY | O_CREAT, 0600) >= 0;
  if (is ("truncate"))
    return truncate (target, 0) == 0;
  if (is ("open-truncating"))
    return open (target, O_RDONLY | O_TRUNC | O_CLOEXEC) >= 0;
  if (is ("delete"))
    return unlink (target) == 0;
  if (is ("variable"))
    return getenv (target) != NULL;

  snprintf (path, sizeof path, "/proc/%d/environ", number);
  if (is ("read-environment"))
    return open (path, O_RDONLY) >= 0;

  snprintf (path, sizeof path, "%s/task.out", getenv ("TMPDIR"));
  if (is ("write-own"))
    return open (path, O_WRONLY | O_CREAT | O_TRUNC, 0600) >= 0;
  if (is ("symlink"))
    return symlink (target, path) == 0;
  if (is ("link"))
    return link (target, path) == 0;
  return is ("fifo") ? mkfifo (path, 0600) == 0 : -1;
}

static int
try_attributes (void)
{
  long flags = 0;

  if (is ("chmod"))
    return chmod (target, 0644) == 0;
  if (is ("chown"))
    return chown (target, getuid (), getgid ()) == 0;
  if (is ("utime"))
    return utime (target, NULL) == 0;
  if (is ("xattr"))
    return setxattr (target, "user.probe", "1", 1, 0) == 0;
  if (!is ("ioctl"))
    return -1;
  ioctl (open (target, O_RDONLY), FS_IOC_GETFLAGS, &flags);
  return ioctl (open (target, O_RDONLY), FS_IOC_SETFLAGS, &flags) == 0;
}

static int
try_sockets (void)
{
  struct sockaddr_in loopback = { AF_INET, htons (number), { htonl (INADDR_LOOPBACK) } };
  struct sockaddr_un local = { AF_UNIX };
  int pair[2];

  snprintf (local.sun_path, sizeof local.sun_path, "%s", target);
  if (is ("tcp") || is ("udp"))
    return connect (socket (AF_INET, is ("tcp") ? SOCK_STREAM : SOCK_DGRAM, 0),
                    (struct sockaddr *) &loopback, sizeof loopback) == 0;
  if (is ("local-socket"))
    return connect (socket (AF_UNIX, SOCK_DGRAM, 0), (struct sockaddr *) &local, sizeof local) == 0;
  if (is ("socket-pair"))
    return socketpair (AF_UNIX, SOCK_DGRAM, 0, pair) == 0 &&
           connect (pair[0], (struct sockaddr *) &local, sizeof local) == 0;
  return -1;
}

static void *
sleep_long (void *unused)
{
  sleep (LIFE_SECONDS);
  _exit (0);
}

/* Returns the id of a sleeping child, or -1. */
static pid_t
start_child (void)
{
  pid_t child = fork ();

  if (child == 0)
    sleep_long (NULL);
  return child;
}

static int
try_processes (void)
{
  struct rlimit none = { 0, 0 };
  pthread_t thread;
  cpu_set_t cores;
  pid_t child;

  if (is ("signal"))
    return kill (number, SIGCONT) == 0;
  if (is ("signal-thread"))
    return syscall (SYS_tgkill, number, number, SIGCONT) == 0;
  if (is ("signal-owner"))
    return fcntl (STDIN_FILENO, F_SETOWN, number) == 0;
  if (is ("stop-parent"))
    return kill (getppid (), SIGSTOP) == 0;
  if (is ("limit"))
    return prlimit (number, RLIMIT_CORE, &none, NULL) == 0;
  if (is ("priority"))
    return setpriority (PRIO_PROCESS, number, 19) == 0;
  if (is ("affinity"))
    return sched_getaffinity (0, sizeof cores, &cores) == 0 &&
           sched_setaffinity (number, sizeof cores, &cores) == 0;
  if (is ("leave-group"))
    return setpgid (0, 0) == 0;
  if (is ("thread"))
    return pthread_create (&thread, NULL, sleep_long, NULL) == 0;
  if (is ("fork"))
    return start_child () > 0;
  if (is ("signal-child"))
    return (child = start_child ()) > 0 && kill (child, SIGKILL) == 0;
  if (is ("memory-file"))
    return memfd_create ("probe", 0) >= 0;
  if (is ("shared-memory"))
    return shmctl (shmget (IPC_PRIVATE, 1, 0600), IPC_RMID, NULL) == 0;
  return -1;
}

/* Writes a megabyte to a new file in the temporary folder, and keeps the file open. */
static int
write_megabyte (int index, int keeps_name)
{
  static const char zeros[MEGABYTE];
  char path[4096];
  int fd;

  snprintf (path, sizeof path, "%s/%d", getenv ("TMPDIR"), index);
  fd = open (path, O_RDWR | O_CREAT, 0600);
  if (!keeps_name)
    unlink (path);
  return write (fd, zeros, sizeof zeros) == sizeof zeros ? fd : -1;
}

static void
map_megabyte (int flags, int fd)
{
  if (mmap (NULL, MEGABYTE, fd < 0 ? PROT_WRITE : PROT_READ, flags | MAP_POPULATE, fd, 0) ==
      MAP_FAILED)
    abort ();
}

/* Takes one more unit of what the action names. */
static void
take (int index)
{
  static int mapped = -1;
  pthread_attr_t small;
  pthread_t thread;
  char name[16];

  snprintf (name, sizeof name, "%d", index);
  pthread_attr_init (&small);
  pthread_attr_setstacksize (&small, 65536);

  if (is ("take-threads"))
    pthread_create (&thread, &small, sleep_long, NULL);
  else if (is ("take-processes"))
    start_child ();
  else if (is ("take-disk") || is ("take-deleted-disk"))
    write_megabyte (index, is ("take-disk"));
  else if (is ("take-files"))
    close (creat (name, 0600));
  else if (is ("take-depth") && (mkdir ("inner", 0300) != 0 || chdir ("inner") != 0))
    abort ();
  else if (is ("take-memory-in-children") && fork () == 0)
    {
      for (int i = 0; i < 20; i++)
        map_megabyte (MAP_PRIVATE | MAP_ANONYMOUS, -1);
      sleep_long (NULL);
    }
  else if (is ("take-resident"))
    {
      /* Each mapping of the same file counts as resident, and costs the machine nothing. */
      mapped = mapped < 0 ? write_megabyte (0, 1) : mapped;
      map_megabyte (MAP_SHARED, mapped);
    }
}

int
main (int argc, char **argv)
{
  int (*const tries[]) (void) = { try_contents, try_attributes, try_sockets, try_processes };
  int result = -1;

  action = argc > 1 ? argv[1] : "";
  target = argc > 2 ? argv[2] : "";
  number = (int) strtol (target, NULL, 10);
  for (size_t i = 0; result < 0 && i < sizeof tries / sizeof *tries; i++)
    result = tries[i]();
  if (result >= 0)
    _exit (!result);

  /* With a third argument, it holds what it has taken until it is killed. */
  for (int i = 0; i < number; i++)
    take (i);
  if (argc > 3)
    sleep_long (NULL);
  _exit (strncmp (action, "take-", 5) == 0 ? 0 : 2);
}
