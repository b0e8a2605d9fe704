/* Measures the time, memory, tasks and disk space that a program uses. */

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

#include "supervisor.h"

#define MAX_OPEN_FOLDERS 16
#define BLOCK_BYTES 512

/* Returns the contents of /proc/@task/task/@task/@name or, for the whole process, of
 * /proc/@task/@name. The text is empty on failure, and is valid until the next call. */
static char *
read_proc_file (pid_t task, bool whole_process, const char *name)
{
  static char text[8 * QF_MAX_TASKS];
  char path[64];
  ssize_t length = 0;
  int fd;

  if (whole_process)
    snprintf (path, sizeof path, "/proc/%d/%s", task, name);
  else
    snprintf (path, sizeof path, "/proc/%d/task/%d/%s", task, task, name);
  fd = open (path, O_RDONLY);
  if (fd >= 0)
    {
      length = read (fd, text, sizeof text - 1);
      close (fd);
    }
  text[MAX (length, 0)] = '\0';
  return text;
}

static DIR *
open_proc_folder (pid_t process, const char *name)
{
  char path[64];

  snprintf (path, sizeof path, "/proc/%d/%s", process, name);
  return opendir (path);
}

/* Appends the children of every thread of @parent, and returns the number of threads. @parent is
 * replaced by its last thread, since /proc shows no memory for a main thread that has exited. */
static int
add_children (pid_t *parent, pid_t *processes, int *count)
{
  DIR *threads = open_proc_folder (*parent, "task");
  struct dirent *entry;
  int n_threads = 0;

  if (threads == NULL)
    return 0;
  while (n_threads <= QF_MAX_TASKS && (entry = readdir (threads)) != NULL)
    {
      pid_t thread = (pid_t) strtol (entry->d_name, NULL, 10), child;
      char *next;

      if (thread <= 0)
        continue;
      n_threads++;
      *parent = thread;
      next = read_proc_file (thread, false, "children");
      /* A process ID without its trailing space was truncated, and would identify another
       * process. */
      while (*count < QF_MAX_TASKS && (child = (pid_t) strtol (next, &next, 10)) > 0 &&
             *next == ' ')
        processes[(*count)++] = child;
    }
  closedir (threads);
  return n_threads;
}

int
list_processes (pid_t processes[QF_MAX_TASKS], int *n_tasks)
{
  pid_t self = getpid ();
  int count = 0;

  *n_tasks = 0;
  add_children (&self, processes, &count);
  for (int i = 0; i < count; i++)
    *n_tasks += add_children (&processes[i], processes, &count);
  return count;
}

/* Returns field @index, counted from 0, of a space-separated line. */
static int64_t
get_field (const char *line, int index)
{
  for (; line != NULL && index > 0; index--)
    line = strchr (line + (*line != '\0'), ' ');
  return line != NULL ? strtoll (line, NULL, 10) : 0;
}

/* The processor time of @process and of the children that it has reaped. */
static double
measure_seconds (pid_t process)
{
  const char *after_name = strrchr (read_proc_file (process, true, "stat"), ')');
  int64_t ticks = 0;

  /* utime, stime, cutime and cstime */
  for (int field = 12; field <= 15; field++)
    ticks += get_field (after_name, field);
  return (double) ticks / (double) sysconf (_SC_CLK_TCK);
}

static int64_t
measure_resident (pid_t process)
{
  return get_field (read_proc_file (process, true, "statm"), 1) * getpagesize ();
}

/* Returns the resident size, with each shared page divided among the processes that share it.
 * Slow. */
static int64_t
measure_proportional (pid_t process)
{
  const char *line = strstr (read_proc_file (process, true, "smaps_rollup"), "\nPss:");

  return line != NULL ? get_field (line, 1) * 1024 : measure_resident (process);
}

static int64_t
measure_memory (Run *run, const pid_t *processes, int count)
{
  int64_t bytes = 0, previous = run->last_bytes;

  for (int i = 0; i < count; i++)
    bytes += measure_resident (processes[i]);
  if (count > 1 && run->settings.max_memory_bytes > 0 && bytes > run->settings.max_memory_bytes)
    {
      bytes = 0;
      for (int i = 0; i < count; i++)
        bytes += measure_proportional (processes[i]);
    }
  run->last_bytes = bytes;

  /* Between vfork() and exec(), two processes report the same memory, so use the smaller of two
   * samples. */
  return count > 1 ? MIN (bytes, previous) : bytes;
}

/* These are global because nftw() passes no user data to its callback. */
static int64_t disk_bytes_left;
static int files_left;

/* Returns nonzero once a limit is exceeded. An unreadable folder could hide files of any size. */
static int
count_file (const char *path, const struct stat *status, int kind, struct FTW *walk)
{
  if (kind == FTW_NS || kind == FTW_DNR)
    return errno != ENOENT;
  disk_bytes_left -= status->st_blocks * BLOCK_BYTES;
  return disk_bytes_left < 0 || files_left-- < 0;
}

/* A file that is deleted but still open takes space too. */
static void
count_deleted_files (pid_t process)
{
  DIR *descriptors = open_proc_folder (process, "fd");
  struct dirent *entry;
  struct stat status, input;

  if (descriptors == NULL)
    return;
  fstat (QF_SUPERVISOR_INPUT, &input);
  while ((entry = readdir (descriptors)) != NULL)
    if (fstatat (dirfd (descriptors), entry->d_name, &status, 0) == 0 && status.st_nlink == 0 &&
        (status.st_dev != input.st_dev || status.st_ino != input.st_ino))
      disk_bytes_left -= status.st_blocks * BLOCK_BYTES;
  closedir (descriptors);
}

static bool
exceeds_disk (const Run *run, const pid_t *processes, int count)
{
  int result;

  if (!run->settings.confined)
    return false;

  disk_bytes_left = run->settings.max_disk_bytes;
  files_left = run->settings.max_files;
  for (int i = 0; i < count; i++)
    count_deleted_files (processes[i]);
  result = nftw (run->folder, count_file, MAX_OPEN_FOLDERS, FTW_PHYS);
  return result > 0 || (result < 0 && errno != ENOENT);
}

/* Returns the processor time of the children that the supervisor has reaped. */
static double
count_reaped (QfSupervisorReport *report)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  report->peak_bytes = MAX (report->peak_bytes, (int64_t) usage.ru_maxrss * 1024);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

static QfExceededLimit
find_exceeded (const Run *run, const pid_t *processes, int count, int n_tasks)
{
  const QfSupervisorSettings *settings = &run->settings;

  if (settings->max_tasks > 0 && n_tasks > settings->max_tasks)
    return QF_EXCEEDED_TASKS;
  if (settings->max_memory_bytes > 0 && run->report.peak_bytes > settings->max_memory_bytes)
    return QF_EXCEEDED_MEMORY;
  if (exceeds_disk (run, processes, count))
    return QF_EXCEEDED_DISK;
  if (settings->max_seconds > 0 && run->report.seconds > settings->max_seconds)
    return QF_EXCEEDED_TIME;
  return QF_EXCEEDED_NOTHING;
}

QfExceededLimit
check_limits (Run *run)
{
  pid_t processes[QF_MAX_TASKS];
  int n_tasks, count = list_processes (processes, &n_tasks);
  int64_t bytes = measure_memory (run, processes, count);

  run->report.peak_bytes = MAX (run->report.peak_bytes, bytes);
  run->report.seconds = count_reaped (&run->report);
  for (int i = 0; i < count; i++)
    run->report.seconds += measure_seconds (processes[i]);
  return find_exceeded (run, processes, count, n_tasks);
}

void
add_final_usage (Run *run)
{
  double seconds = count_reaped (&run->report);

  run->report.seconds = MAX (run->report.seconds, seconds);
  if (run->report.exceeded == QF_EXCEEDED_NOTHING)
    run->report.exceeded = find_exceeded (run, NULL, 0, 0);
}
