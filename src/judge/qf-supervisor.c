#include "qf-supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* The keeper is a fork of a process with threads, so it takes no lock and allocates nothing. */

/* Gives each of @fds the number of its place in the array, and closes all others. */
static void
arrange_fds (const int *fds)
{
  int spare[QF_SUPERVISOR_N_FDS];

  for (int i = 0; i < QF_SUPERVISOR_N_FDS; i++)
    spare[i] = fcntl (fds[i], F_DUPFD, QF_SUPERVISOR_N_FDS);
  for (int i = 0; i < QF_SUPERVISOR_N_FDS; i++)
    dup2 (spare[i], i);
  closefrom (QF_SUPERVISOR_N_FDS);
  fcntl (QF_SUPERVISOR_CHANNEL, F_SETFD, FD_CLOEXEC);
}

/* Returns 0, or the reason as an errno. The program gets a process group of its own, and none of
 * the signals that were blocked or ignored here. */
static int
start_program (const char *const *argv, pid_t *program)
{
  posix_spawnattr_t attributes;
  sigset_t all, none;

  sigfillset (&all);
  sigemptyset (&none);
  posix_spawnattr_init (&attributes);
  posix_spawnattr_setsigdefault (&attributes, &all);
  posix_spawnattr_setsigmask (&attributes, &none);
  posix_spawnattr_setflags (&attributes,
                            POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  return posix_spawnp (program, argv[0], NULL, &attributes, (char *const *) argv, environ);
}

/* Returns once the program is over or the channel is shut, and TRUE if anything is still alive. */
static gboolean
wait_for_program (pid_t program, int child_signals, QfSupervisorReport *report)
{
  struct pollfd watched[] = { { QF_SUPERVISOR_CHANNEL, POLLIN }, { child_signals, POLLIN } };

  while (poll (watched, G_N_ELEMENTS (watched), -1) > 0 && watched[0].revents == 0)
    {
      struct signalfd_siginfo unused;
      gboolean over = FALSE;
      pid_t child;
      int status;

      if (read (child_signals, &unused, sizeof unused) < 0)
        break;
      while ((child = waitpid (-1, &status, WNOHANG)) > 0)
        if (child == program)
          {
            report->wait_status = status;
            over = TRUE;
          }
      if (over)
        {
          report->left_children = child == 0;
          return report->left_children;
        }
    }
  return TRUE;
}

/* Returns FALSE if there was no child to end. Their own children then pass to the keeper. */
static gboolean
end_children (void)
{
  int fd = open ("/proc/thread-self/children", O_RDONLY);
  gboolean ended = FALSE;
  char list[4096];
  ssize_t length;
  pid_t child = 0;

  if (fd < 0)
    return FALSE;
  length = read (fd, list, sizeof list);
  close (fd);

  /* A space follows each id, so one that the buffer cuts short waits for the next round. */
  for (ssize_t i = 0; i < length; i++)
    if (g_ascii_isdigit (list[i]))
      child = child * 10 + (list[i] - '0');
    else
      {
        if (child > 1 && kill (child, SIGKILL) == 0)
          ended |= waitpid (child, NULL, 0) == child;
        child = 0;
      }
  return ended;
}

static G_NORETURN void
keep (const char *const *argv, const int *fds)
{
  QfSupervisorReport report = { 0 };
  pid_t program = 0;
  sigset_t sigchld;
  int child_signals;

  setsid ();
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  /* Shrinking makes a program crash many times over. */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  arrange_fds (fds);

  signal (SIGCHLD, SIG_DFL);
  sigemptyset (&sigchld);
  sigaddset (&sigchld, SIGCHLD);
  child_signals = signalfd (-1, &sigchld, SFD_CLOEXEC);

  report.start_errno = child_signals < 0 ? errno : start_program (argv, &program);
  if (program > 1 && report.start_errno == 0 && wait_for_program (program, child_signals, &report))
    {
      kill (-program, SIGKILL);
      while (end_children ())
        continue;
    }
  _exit (write (QF_SUPERVISOR_CHANNEL, &report, sizeof report) < 0);
}

GPid
qf_supervisor_start (const char *const *argv, const int fds[QF_SUPERVISOR_N_FDS])
{
  sigset_t all, before;
  GPid keeper;

  /* They stay blocked in the keeper, which must outlive a Ctrl+C to do its work. */
  sigfillset (&all);
  pthread_sigmask (SIG_SETMASK, &all, &before);
  keeper = fork ();
  if (keeper == 0)
    keep (argv, fds);
  pthread_sigmask (SIG_SETMASK, &before, NULL);
  return keeper;
}
