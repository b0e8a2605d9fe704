/* supervisor FOLDER PATH ARGV…: runs one program for Quadflip, and enforces its limits.
 *
 * It kills every process that the program started when the program exits or exceeds a limit, when
 * Quadflip asks, and when Quadflip is gone, even by SIGKILL.
 *
 * It is a separate small program, and not a fork of Quadflip, because Linux counts the size that a
 * process had before exec() towards its peak memory. It starts with every signal blocked. */

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "supervisor.h"

#define CHECK_INTERVAL_MS 10

static int64_t
now_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return (int64_t) now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Reaps the children that have exited, and returns true if the program is one of them. */
static bool
reap (Run *run)
{
  bool exited = false;
  pid_t child;
  int status;

  while ((child = waitpid (-1, &status, WNOHANG | __WALL)) > 0)
    if (child == run->program)
      {
        run->report.wait_status = status;
        exited = true;
      }
  run->report.left_children = exited && child == 0;
  return exited;
}

/* Waits until the program exits or must be killed. Returns true if any process is still alive. */
static bool
wait_for_program (Run *run, int child_signals)
{
  struct pollfd watched[] = { { QF_SUPERVISOR_CHANNEL, POLLIN },
                              { child_signals, POLLIN },
                              { run->listener, POLLIN } };
  int64_t next_check = now_ms () + CHECK_INTERVAL_MS;
  struct signalfd_siginfo unused;

  while (run->report.exceeded == QF_EXCEEDED_NOTHING && poll (watched, 3, CHECK_INTERVAL_MS) >= 0 &&
         watched[0].revents == 0)
    {
      if (watched[2].revents & POLLIN)
        answer_system_call (run);
      else if (watched[2].revents != 0)
        watched[2].fd = -1;

      if (watched[1].revents != 0 && read (child_signals, &unused, sizeof unused) > 0 && reap (run))
        return run->report.left_children;
      if (now_ms () >= next_check)
        {
          run->report.exceeded = check_limits (run);
          next_check = now_ms () + CHECK_INTERVAL_MS;
        }
    }
  return true;
}

/* Only an unconfined process can leave the group. As the supervisor is a subreaper, such a process
 * remains its descendant. */
static void
kill_all (const Run *run)
{
  pid_t processes[QF_MAX_TASKS];
  int n_killed, n_tasks;

  kill (-run->program, SIGKILL);
  do
    {
      int count = list_processes (processes, &n_tasks);

      n_killed = 0;
      for (int i = 0; i < count; i++)
        n_killed += processes[i] > 1 && kill (processes[i], SIGKILL) == 0;
      if (n_killed > 0)
        waitpid (-1, NULL, __WALL);
      while (waitpid (-1, NULL, WNOHANG | __WALL) > 0)
        n_killed++;
    }
  while (n_killed > 0);
}

int
main (int argc, char **argv)
{
  static Run run;
  sigset_t sigchld;
  int child_signals;

  closefrom (QF_SUPERVISOR_N_FDS);
  fcntl (QF_SUPERVISOR_CHANNEL, F_SETFD, FD_CLOEXEC);
  fcntl (QF_SUPERVISOR_RULESET, F_SETFD, FD_CLOEXEC);
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  prctl (PR_SET_NAME, "supervisor");

  signal (SIGCHLD, SIG_DFL);
  sigemptyset (&sigchld);
  sigaddset (&sigchld, SIGCHLD);
  child_signals = signalfd (-1, &sigchld, SFD_CLOEXEC | SFD_NONBLOCK);
  if (argc < 4 || child_signals < 0 ||
      read (QF_SUPERVISOR_CHANNEL, &run.settings, sizeof run.settings) != sizeof run.settings)
    return EXIT_FAILURE;

  run.folder = argv[1];
  run.path = argv[2];
  run.argv = argv + 3;
  run.listener = -1;
  if (start_program (&run) && wait_for_program (&run, child_signals))
    kill_all (&run);
  add_final_usage (&run);
  return write (QF_SUPERVISOR_CHANNEL, &run.report, sizeof run.report) < 0;
}
