#pragma once

#include <sys/types.h>

#include "../qf-supervisor-protocol.h"

/* The state of the one run that a supervisor watches. */
typedef struct
{
  QfSupervisorSettings settings;
  QfSupervisorReport report;
  const char *folder; /* the only folder that the program may write to, or "" */
  const char *path;
  char **argv;

  pid_t program;      /* also the id of its process group */
  int listener;       /* receives the system calls that the filter passes on, or -1 */
  int64_t last_bytes; /* resident memory at the last measurement */
} Run;

/* Starts the program under its limits. On failure, returns false with an errno in the report. */
bool start_program (Run *run);

/* Allows or refuses one system call that waits on the listener. */
void answer_system_call (Run *run);

/* Fills @processes with the supervisor's descendants, parents first, and returns their number. */
int list_processes (pid_t processes[QF_MAX_TASKS], int *n_tasks);
/* Measures the running program, and returns the limit that it has exceeded. */
QfExceededLimit check_limits (Run *run);
/* Completes the report once every process has been reaped. */
void add_final_usage (Run *run);
