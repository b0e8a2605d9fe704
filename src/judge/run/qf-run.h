#pragma once

#include "qf-control.h"

#define QF_DEFAULT_TIMEOUT 5.0
/* As judges count. */
#define QF_MEGABYTE (1 << 20)

/* Someone's program, and how to run it. It owns nothing, and what is zero asks for nothing. */
typedef struct
{
  const char *const *argv;
  double timeout;    /* seconds on the clock for one run */
  guint n_jobs;      /* how many runs may go on at once; 0 for one per core */
  guint megabytes;   /* the most that may be resident */
  const char *files; /* it reads this name with “.in”, and writes it with “.out” */

  gboolean apart;     /* each run has a fresh folder, as it has with @files */
  gboolean lenient;   /* it is stopped only at twice the limits */
  gboolean sanitized; /* it was built with sanitizers */
  const char *source; /* the copy of its source from which it was built */
} QfProgram;

/* The first that applies wins. */
typedef enum
{
  QF_ENDING_OUT_OF_MEMORY,
  QF_ENDING_FLOODED, /* it wrote more than the most output allowed */
  QF_ENDING_TIMED_OUT,
  QF_ENDING_SIGNALLED,
  QF_ENDING_EXITED,
} QfEnding;

typedef struct
{
  double seconds;   /* of processor time */
  double megabytes; /* its peak resident size */
} QfUsage;

/* Raises each figure of @self to that of @other. */
void qf_usage_raise (QfUsage *self, QfUsage other);

/* What happened in one run. */
typedef struct
{
  QfEnding ending;
  int code;       /* the exit status or the signal */
  double elapsed; /* seconds on the clock */
  QfUsage usage;
  GBytes *output;
  GBytes *errors; /* all else that it printed; past 64 KB, the start and the end */
  gboolean read_input;
  gboolean lacks_output_file;
  gboolean left_children; /* they have been ended */
} QfRun;

/* Runs @program with no shell on @input, and blocks until nothing that it started is left. It is
 * not a sandbox.
 *
 * Fails with a G_SPAWN_ERROR if the program cannot start, and when cancelled. */
QfRun *qf_run_program (const QfProgram *program, GBytes *input, gsize max_output,
                       GCancellable *cancellable, GError **error);
/* The same for a compiler. It runs in @folder, and up to 1 MB that it prints are its errors. */
QfRun *qf_run_tool (const QfProgram *tool, const char *folder, GCancellable *cancellable,
                    GError **error);
void qf_run_free (QfRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRun, qf_run_free)

/* What a person gave as the name of the files, without any “.in” or “.out”. Returns NULL if it
 * cannot name a file in a folder. */
char *qf_parse_files_name (const char *text);
