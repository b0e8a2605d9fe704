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

/* A program to test, with its limits. The struct owns none of its strings, and any field may be
 * zero. */
typedef struct
{
  const char *const *argv;
  double timeout;    /* processor seconds per run; the wall-clock limit is three times as long */
  guint n_jobs;      /* the number of parallel runs; 0 for one per core */
  guint megabytes;   /* the limit on the total resident memory of all its processes */
  const char *files; /* the NAME of the required files NAME.in and NAME.out */
  /* Without @files, a program that runs @apart may use files of this name or the standard streams.
   */
  const char *optional_files;
  const char *pupil_folder; /* a graded script or executable may read this folder */

  gboolean unconfined; /* run with all of the user's permissions */
  /* Set for a source and for anything graded: each run starts in a fresh folder and, if confined,
   * cannot read the user's files or environment. */
  gboolean apart;
  gboolean lenient;   /* stop the program only at twice the limits */
  gboolean sanitized; /* built with sanitizers */
  const char *source; /* the copy of the source that was compiled */
  const QfToolchain
      *toolchain; /* the toolchain that built the program, or that a script may need */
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
  double seconds;   /* processor time */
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
  GBytes *errors; /* standard error; only the start and the end if over 64 KB */
  gboolean read_input;
  gboolean lacks_output_file;
  gboolean left_children; /* child processes outlived the program, and were killed */
  guint max_megabytes;    /* the memory limit that applied: the program's, or else the default */
  gboolean hit_clock;     /* exceeded the wall-clock limit, but not the processor time limit */
  char *denial_note;      /* describes any denied access; shown if the program failed */
  char *files_note;       /* describes any use of the optional files */
} QfRun;

/* Runs @program on @input without a shell, and blocks until all of its processes have ended. Fails
 * with a G_SPAWN_ERROR if the program cannot start, with a QF_RUN_ERROR if the fault is not the
 * program's, and when cancelled. */
QfRun *qf_run_program (const QfProgram *program, GBytes *input, gsize max_output,
                       GCancellable *cancellable, GError **error);
/* Like qf_run_program(), but for a compiler, which runs in @folder and may also read the @readable
 * paths, if any. Up to 1 MB of its combined output is stored as the run's errors. */
QfRun *qf_run_compiler (const QfProgram *compiler, const char *folder, const GPtrArray *readable,
                        GCancellable *cancellable, GError **error);
void qf_run_free (QfRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRun, qf_run_free)

/* Returns @text, the user's name for the input and output files, without any “.in” or “.out”; or
 * NULL if it is not a valid file name. */
char *qf_parse_files_name (const char *text);
