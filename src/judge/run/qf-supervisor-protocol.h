#pragma once

#include <linux/filter.h>
#include <stdbool.h>
#include <stdint.h>

/* The messages between Quadflip and the supervisor, the small program that watches one run. */

#define QF_MAX_FILTER_LENGTH 256
#define QF_MAX_TASKS 1024

/* The file descriptors that the supervisor starts with. */
typedef enum
{
  QF_SUPERVISOR_INPUT,
  QF_SUPERVISOR_OUTPUT,
  QF_SUPERVISOR_ERRORS,
  QF_SUPERVISOR_CHANNEL, /* a socket; end of file tells the supervisor to kill the program */
  QF_SUPERVISOR_RULESET, /* a Landlock ruleset, if the settings say so */
  QF_SUPERVISOR_N_FDS,
} QfSupervisorFd;

/* A compiled seccomp filter. */
typedef struct
{
  unsigned short length;
  struct sock_filter code[QF_MAX_FILTER_LENGTH];
} QfSyscallFilter;

/* What Quadflip sends before the run. A limit of zero is no limit. */
typedef struct
{
  double max_seconds; /* processor time */
  int64_t max_memory_bytes;
  int64_t max_disk_bytes;
  int max_files;
  int max_tasks; /* processes and threads; at most QF_MAX_TASKS */

  bool confined;
  bool has_ruleset;
  QfSyscallFilter filter; /* passes some system calls to the supervisor to decide */
  /* Used if the supervisor cannot listen for system calls. The kernel allows only one seccomp
   * listener, and some containers and WSL already use it. */
  QfSyscallFilter fallback_filter;
} QfSupervisorSettings;

/* The exceeded limit that made the supervisor kill the program. */
typedef enum
{
  QF_EXCEEDED_NOTHING,
  QF_EXCEEDED_MEMORY,
  QF_EXCEEDED_DISK,
  QF_EXCEEDED_TASKS,
  QF_EXCEEDED_TIME,
} QfExceededLimit;

/* A kind of access that was denied to a confined program. */
typedef enum
{
  QF_DENIED_NOTHING,
  QF_DENIED_READ,
  QF_DENIED_WRITE,
  QF_DENIED_NETWORK,
  QF_DENIED_NEW_PROCESS,
  QF_DENIED_OTHER_PROCESS, /* signalling another process, or changing its limits */
  QF_DENIED_SYSTEM_CALL,
} QfDeniedAccess;

/* The report that the supervisor sends after all processes have ended. */
typedef struct
{
  int setup_errno; /* why the supervisor could not make or confine a process, or 0 */
  int exec_errno;  /* why the program could not start, or 0 */
  int wait_status;
  bool left_children;
  QfExceededLimit exceeded;
  double seconds;     /* processor time of all processes */
  int64_t peak_bytes; /* resident memory of all processes */

  QfDeniedAccess denial; /* the first denial */
  char denied_path[256]; /* for a read or a write */
} QfSupervisorReport;
