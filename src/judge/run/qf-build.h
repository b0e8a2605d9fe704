#pragma once

#include "qf-compile.h"
#include "qf-temp-folder.h"

#define QF_BUILD_TIMEOUT 30.0

/* A compiled source or other command that is ready to run, or the reason why it cannot run.
 * Immutable. */
typedef struct
{
  char *failure;      /* an error message, or NULL if the program can be run */
  GBytes *log;        /* the compiler's output, if it rejected the source; or NULL */
  gboolean own_fault; /* the failure is not the program's: a missing compiler, a full disk */
  char *note;         /* a sentence for a source that needed an older standard, or NULL */
  QfDiagnostic diagnostic;
  gboolean sanitized;

  /*< private >*/
  QfBuildOptions options;
  GStrv command;
  GStrv argv;
  const QfToolchain *toolchain;
  QfTempFolder *folder;
  char *copy;
  char *source;
  GBytes *text;
} QfBuild;

/* If the first word of @command is a source, builds a copy of it in a temporary folder. Any other
 * command is left as it is. Blocks, and fails only when cancelled. */
QfBuild *qf_build_new (const char *const *command, const QfBuildOptions *options,
                       GCancellable *cancellable, GError **error);
/* Builds the text and command of @plain again with sanitizers, even if the file has changed. */
QfBuild *qf_build_new_sanitized (const QfBuild *plain, GCancellable *cancellable, GError **error);
/* Returns a failed build with the message of @error. A QF_RUN_ERROR sets own_fault. */
QfBuild *qf_build_new_failed (const GError *error);
QfBuild *qf_build_ref (const QfBuild *self);
void qf_build_unref (QfBuild *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfBuild, qf_build_unref)

/* TRUE if the build worked and the source has not changed since. Blocks. */
gboolean qf_build_is_current (const QfBuild *self);

/* Returns a copy of @terms, which holds the limits, set up to run this build. The copy is valid as
 * long as @self and @terms are. Sanitizers need much memory, so a sanitized build has only the
 * default memory limit. */
QfProgram qf_build_get_program (const QfBuild *self, const QfProgram *terms);
