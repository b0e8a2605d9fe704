#pragma once

#include "qf-control.h"

/* Looks after a job that blocks the main thread: shows its progress if standard error is a
 * terminal, and passes on Ctrl+C, SIGTERM and SIGHUP. There is one at a time. */
typedef struct _QfWatch QfWatch;

typedef struct
{
  /* Returns the line of progress. Both are called on another thread. */
  char *(*describe) (QfControl *control); /* optional */
  void (*interrupt) (QfControl *control);
} QfWatchFuncs;

/* @funcs is static. @control must outlive the watch. */
QfWatch *qf_watch_begin (const QfWatchFuncs *funcs, QfControl *control);
/* Frees the watch. Returns the signal that came, or 0. */
int qf_watch_end (QfWatch *self);
/* Dies of a signal that came, unless that is 0. It tells a shell to leave its loop, and passes for
 * no result. */
void qf_watch_pass_on (int received);
