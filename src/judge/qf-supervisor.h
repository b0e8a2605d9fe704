#pragma once

#include <glib.h>

/* A keeper is a process that stands between Quadflip and one run of a program. It ends everything
 * that the program started: once the program is over, once it is told to, or once Quadflip is gone,
 * even by SIGKILL. Signalling a process group alone would miss a child that has left the group. */

/* What the keeper sends on its channel when nothing is running any more. */
typedef struct
{
  int start_errno; /* why the program could not start, or 0 */
  int wait_status;
  gboolean left_children;
} QfSupervisorReport;

typedef enum
{
  QF_SUPERVISOR_INPUT,
  QF_SUPERVISOR_OUTPUT,
  QF_SUPERVISOR_ERRORS,
  QF_SUPERVISOR_CHANNEL, /* a socket; its end of file tells the keeper to end the program */
  QF_SUPERVISOR_N_FDS,
} QfSupervisorFd;

/* Starts @argv, found on the PATH, with no shell. The caller closes @fds and reaps the keeper.
 * Returns the keeper's id, or -1 with errno set. */
GPid qf_supervisor_start (const char *const *argv, const int fds[QF_SUPERVISOR_N_FDS]);
