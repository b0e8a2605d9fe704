#pragma once

#include "qf-control.h"
#include "qf-toolchain.h"

#define QF_DEFAULT_TIMEOUT 5.0
#define QF_MEGABYTE (1 << 20)
/* The memory limit of a compiler, and of a confined program that has none of its own. */
#define QF_FALLBACK_MEGABYTES 2048

/* The domain of errors that are the fault of Quadflip or the system and not of the tested program,
 * such as a full temporary folder. */
#define QF_RUN_ERROR (qf_run_error_quark ())

typedef enum
{
  QF_RUN_ERROR_SYSTEM,
} QfRunError;

GQuark qf_run_error_quark (void);

/* A program to test, with its limits. It owns none of its strings, and any field may be zero. */
typedef struct
{
  const char *const *argv;
  double timeout;    /* seconds of processor time for one run; the clock allows three times that */
  guint n_jobs;      /* how many runs may go on at once; 0 for one per core */
  guint megabytes;   /* the most resident memory, in all of its processes together */
  const char *files; /* it must read this name with “.in”, and write it with “.out” */
  /* Without @files, a program that runs @apart may use files of this name or the standard streams.
   */
  const char *optional_files;
  const char *pupil_folder; /* a graded script or executable may read this folder */

  gboolean unconfined; /* it runs with all of the user's rights */
  /* Set for a source and for anything graded: each run starts in a fresh folder and, if confined,
   * cannot read the user's files or environment. */
  gboolean apart;
  gboolean lenient;             /* stop the program only at twice the limits */
  gboolean sanitized;           /* it was built with sanitizers */
  const char *source;           /* the copy of its source from which it was built */
  const QfToolchain *toolchain; /* what it was built with, or what a script may need */
} QfProgram;

/* How a run ended. If several apply, the first in this list is reported. */
typedef enum
{
  QF_ENDING_OUT_OF_MEMORY,
  QF_ENDING_FLOODED,            /* its output exceeded the limit */
  QF_ENDING_TOO_MUCH_DISK,      /* its files were too large or too many */
  QF_ENDING_TOO_MANY_PROCESSES, /* threads count too */
  QF_ENDING_TIMED_OUT,
  QF_ENDING_SIGNALLED,
  QF_ENDING_EXITED,
} QfRunEnding;

typedef struct
{
  double seconds;   /* of processor time */
  double megabytes; /* its peak resident size */
} QfResourceUsage;

/* Sets each field of @self to the larger of its own value and that of @other. */
void qf_resource_usage_keep_max (QfResourceUsage *self, QfResourceUsage other);

/* What happened in one run. */
typedef struct
{
  QfRunEnding ending;
  int code;       /* the exit status or the signal */
  double elapsed; /* wall-clock seconds */
  QfResourceUsage usage;
  GBytes *output;
  GBytes *errors; /* its standard error; past 64 KB, the start and the end */
  gboolean read_input;
  gboolean lacks_output_file;
  gboolean left_children; /* processes were still running when it exited, and were killed */
  guint max_megabytes;    /* the memory limit that applied: the program's, or else the default */
  gboolean hit_clock;     /* it timed out on the clock, with processor time to spare */
  char *denial_note;      /* if confinement refused it something, a sentence to show if it failed */
  char *files_note;       /* if it used the optional files, a sentence that says so */
} QfRun;

/* Runs @program with no shell on @input, and blocks until nothing that it started is left.
 *
 * Fails with a G_SPAWN_ERROR if the program cannot start, with a QF_RUN_ERROR if the fault is not
 * the program's, and when cancelled. */
QfRun *qf_run_program (const QfProgram *program, GBytes *input, gsize max_output,
                       GCancellable *cancellable, GError **error);
/* The same for a compiler, which runs in @folder and may also read the @readable paths, if any. Up
 * to 1 MB of all that it prints become the run's errors. */
QfRun *qf_run_compiler (const QfProgram *compiler, const char *folder, const GPtrArray *readable,
                        GCancellable *cancellable, GError **error);
void qf_run_free (QfRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRun, qf_run_free)

/* Returns @text, the user's name for the input and output files, without any “.in” or “.out”; or
 * NULL if it is not a valid file name. */
char *qf_parse_files_name (const char *text);
