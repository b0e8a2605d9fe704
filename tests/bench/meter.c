/* meter COMMAND…: runs a command with its output discarded, and prints its seconds and its peak
 * memory in bytes. It is a program of its own because a child's peak starts from its parent's. */

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return (double) time.tv_sec + (double) time.tv_nsec * 1e-9;
}

int
main (int argc, char **argv)
{
  double start = now ();
  pid_t child = argc > 1 ? fork () : -1;
  struct rusage usage;
  int status;

  if (child == 0)
    {
      dup2 (open ("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
      execvp (argv[1], argv + 1);
      perror (argv[1]);
      _exit (1);
    }
  if (child < 0 || wait4 (child, &status, 0, &usage) < 0 || status != 0)
    return 1;

  printf ("%.6f %lld\n", now () - start, usage.ru_maxrss * 1024LL);
  return 0;
}
