#pragma once

#include "qf-control.h"

/* A thread that runs beside work that blocks the main thread. It shows progress if standard error
 * is a terminal, and catches Ctrl+C, SIGTERM and SIGHUP. Only one may exist at a time. */
typedef struct _QfWatch QfWatch;

typedef struct
{
  /* Both run on the watch's thread. describe() returns the line of progress, and interrupt() is
   * called for a signal. */
  char *(*describe) (QfControl *control); /* optional */
  void (*interrupt) (QfControl *control);
} QfWatchFuncs;

/* @funcs is static. @control must outlive the watch. */
QfWatch *qf_watch_begin (const QfWatchFuncs *funcs, QfControl *control);
/* Frees the watch. Returns the signal that it caught, or 0. */
int qf_watch_end (QfWatch *self);
/* Ends the program with the signal @received, unless that is 0. A shell then leaves its loop, and
 * does not mistake the exit status for a result. */
void qf_watch_reraise (int received);
