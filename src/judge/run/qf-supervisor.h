#pragma once

#include <gio/gio.h>

#include "qf-supervisor-protocol.h"

/* One run of a program under the supervisor: first what to run, and then what happened. */
typedef struct
{
  const char *path; /* the file to execute */
  char **argv;
  char **environment;
  const char *working_folder; /* NULL for the current folder */
  const char *own_folder;     /* the folder whose size is limited, or NULL */
  GBytes *input;              /* NULL for empty input */
  gsize max_output;           /* if 0, standard output is merged into standard error */
  gsize max_errors;
  double max_elapsed; /* wall-clock seconds; 0 for no limit */
  int ruleset;        /* a Landlock ruleset, if the settings have one */
  QfSupervisorSettings settings;

  QfSupervisorReport report;
  GBytes *output;  /* up to one byte more than @max_output; the caller frees it */
  GString *errors; /* only the start and the end if over @max_errors; the caller frees it */
  double elapsed;
  gboolean hit_clock;
  gboolean read_input;
} QfSupervisedRun;

/* Runs the program until it exits, exceeds a limit or is cancelled, and then waits until all of its
 * processes are gone. Returns FALSE, with errno set, if the supervisor could not do its work. */
gboolean qf_supervise (QfSupervisedRun *self, GCancellable *cancellable);
