#pragma once

#include <glib.h>

#include "qf-supervisor-protocol.h"

/* Starts the supervisor of supervisor.c, which starts @argv, found on the PATH, with no shell. A
 * NULL @folder is the current one. The caller closes @fds and reaps the supervisor.
 *
 * Returns the supervisor's id, or -1 with errno set. */
GPid qf_supervisor_start (const char *const *argv, char **environment, const char *folder,
                          const int fds[QF_SUPERVISOR_N_FDS]);
