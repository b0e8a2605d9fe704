#pragma once

#include "qf-control.h"

/* A thread that runs while the main thread is blocked by work. It shows progress if standard error
 * is a terminal, and catches Ctrl+C, SIGTERM and SIGHUP. Only one watch may exist at a time. */
typedef struct _QfWatch QfWatch;

typedef struct
{
  /* Both callbacks run on the watch thread. describe() returns the progress line, and interrupt()
   * is called when a signal arrives. */
  char *(*describe) (QfControl *control); /* optional */
  void (*interrupt) (QfControl *control);
} QfWatchFuncs;

/* @funcs is static. @control must outlive the watch. */
QfWatch *qf_watch_begin (const QfWatchFuncs *funcs, QfControl *control);
/* Frees the watch. Returns the signal that it caught, or 0. */
int qf_watch_end (QfWatch *self);
/* Ends the program with the signal @received, unless @received is 0. A calling shell then stops its
 * loop, and does not mistake the exit status for a result. */
void qf_watch_reraise (int received);
