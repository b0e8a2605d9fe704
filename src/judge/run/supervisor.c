/* supervisor PROGRAM [ARGUMENT…]: stands between Quadflip and one run of a program.
 *
 * It ends everything that the program started: once the program is over or too large, once it is
 * told to, or once Quadflip is gone, even by SIGKILL. Signalling a process group alone would miss a
 * child that has left the group.
 *
 * It is a small program of its own, and no fork of Quadflip, because Linux counts the size that a
 * process had before exec() towards its peak. It starts with every signal blocked. */

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "qf-supervisor-protocol.h"

#define STACK_BYTES (256 << 20)
#define WEIGHING_INTERVAL_MS 10
#define MAX_CHILDREN 512

static void
set_soft_limit (int resource, rlim_t value)
{
  struct rlimit limit;

  getrlimit (resource, &limit);
  limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
  setrlimit (resource, &limit);
}

/* Returns 0, or the reason as an errno. The program gets a process group of its own, and none of
 * the signals that were blocked or ignored here. */
static int
start_program (char **argv, const QfSupervisorOrders *orders, pid_t *program)
{
  posix_spawnattr_t attributes;
  sigset_t all, none;

  /* Shrinking makes a program crash many times over. */
  set_soft_limit (RLIMIT_CORE, 0);
  set_soft_limit (RLIMIT_STACK, STACK_BYTES);
  if (orders->max_file_bytes > 0)
    set_soft_limit (RLIMIT_FSIZE, orders->max_file_bytes);

  sigfillset (&all);
  sigemptyset (&none);
  posix_spawnattr_init (&attributes);
  posix_spawnattr_setsigdefault (&attributes, &all);
  posix_spawnattr_setsigmask (&attributes, &none);
  posix_spawnattr_setflags (&attributes,
                            POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  return posix_spawnp (program, argv[0], NULL, &attributes, argv, environ);
}

/* Reads up to @room numbers from a file about @process, and returns how many there were. */
static int
read_numbers (pid_t process, const char *name, long *numbers, int room)
{
  char path[64], word[24];
  FILE *file;
  int count = 0;

  snprintf (path, sizeof path, "/proc/%d/task/%d/%s", process, process, name);
  file = fopen (path, "re");
  if (file == NULL)
    return 0;
  while (count < room && fscanf (file, "%23s", word) == 1)
    numbers[count++] = strtol (word, NULL, 10);
  fclose (file);
  return count;
}

/* The resident size of the largest process below @parent. */
static int64_t
weigh_children (pid_t parent)
{
  long children[MAX_CHILDREN];
  int count = read_numbers (parent, "children", children, MAX_CHILDREN);
  int64_t most = 0;

  for (int i = 0; i < count; i++)
    {
      long pages[2] = { 0 };
      int64_t own, below = weigh_children ((pid_t) children[i]);

      read_numbers ((pid_t) children[i], "statm", pages, 2);
      own = (int64_t) pages[1] * getpagesize ();
      most = own > most ? own : most;
      most = below > most ? below : most;
    }
  return most;
}

/* Returns true once @program is among the children that are over. */
static bool
reap (pid_t program, QfSupervisorReport *report)
{
  bool over = false;
  pid_t child;
  int status;

  while ((child = waitpid (-1, &status, WNOHANG)) > 0)
    if (child == program)
      {
        report->wait_status = status;
        over = true;
      }
  report->left_children = over && child == 0;
  return over;
}

/* Returns once the program is over or has to be ended, and true if anything is still alive. */
static bool
wait_for_program (pid_t program, int child_signals, int64_t max_bytes, QfSupervisorReport *report)
{
  struct pollfd watched[] = { { QF_SUPERVISOR_CHANNEL, POLLIN }, { child_signals, POLLIN } };
  struct signalfd_siginfo unused;

  while (poll (watched, 2, max_bytes > 0 ? WEIGHING_INTERVAL_MS : -1) >= 0 &&
         watched[0].revents == 0)
    {
      if (read (child_signals, &unused, sizeof unused) > 0 && reap (program, report))
        return report->left_children;
      if (max_bytes > 0)
        report->peak_bytes = weigh_children (getpid ());
      if (report->peak_bytes > max_bytes)
        break;
    }
  return true;
}

/* Returns false if there was no child to end. Their own children then pass to the supervisor. */
static bool
end_children (void)
{
  long children[MAX_CHILDREN];
  int count = read_numbers (getpid (), "children", children, MAX_CHILDREN);
  bool ended = false;

  for (int i = 0; i < count; i++)
    if (children[i] > 1 && kill ((pid_t) children[i], SIGKILL) == 0)
      ended |= waitpid ((pid_t) children[i], NULL, 0) > 0;
  return ended;
}

static void
add_usage (QfSupervisorReport *report)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  report->seconds = (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                    (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
  if (report->peak_bytes < (int64_t) usage.ru_maxrss * 1024)
    report->peak_bytes = (int64_t) usage.ru_maxrss * 1024;
}

int
main (int argc, char **argv)
{
  static QfSupervisorReport report;
  QfSupervisorOrders orders;
  pid_t program = 0;
  sigset_t sigchld;
  int child_signals;

  closefrom (QF_SUPERVISOR_N_FDS);
  fcntl (QF_SUPERVISOR_CHANNEL, F_SETFD, FD_CLOEXEC);
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  prctl (PR_SET_NAME, "supervisor");

  signal (SIGCHLD, SIG_DFL);
  sigemptyset (&sigchld);
  sigaddset (&sigchld, SIGCHLD);
  child_signals = signalfd (-1, &sigchld, SFD_CLOEXEC | SFD_NONBLOCK);
  if (argc < 2 || child_signals < 0 ||
      read (QF_SUPERVISOR_CHANNEL, &orders, sizeof orders) != sizeof orders)
    return EXIT_FAILURE;

  report.start_errno = start_program (argv + 1, &orders, &program);
  if (report.start_errno == 0 && program > 1 &&
      wait_for_program (program, child_signals, orders.max_memory_bytes, &report))
    {
      kill (-program, SIGKILL);
      while (end_children ())
        continue;
    }
  add_usage (&report);
  return write (QF_SUPERVISOR_CHANNEL, &report, sizeof report) < 0;
}
