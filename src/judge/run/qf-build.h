#pragma once

#include "qf-blame.h"
#include "qf-run.h"
#include "qf-scratch.h"

#define QF_BUILD_TIMEOUT 30.0

/* A command made ready to run, or the reason why it cannot be. It never changes. */
typedef struct
{
  char *failure; /* a sentence, or NULL if it can be run */
  GBytes *log;   /* what the compiler said, if it refused the source; or NULL */
  QfBlame blame;
  gboolean sanitized;

  /*< private >*/
  GStrv argv;
  QfScratch *folder;
  char *copy;
  char *source;
  GBytes *text;
} QfBuild;

/* If the first word of @command is a source, builds a copy of it in a temporary folder, within
 * @timeout seconds. Any other command is left as it is. Blocks, and fails only when cancelled. */
QfBuild *qf_build_new (const char *const *command, gboolean sanitize, double timeout,
                       GCancellable *cancellable, GError **error);
/* From the very text that @plain was built from by @command, whatever its file holds by now. */
QfBuild *qf_build_new_sanitized (const QfBuild *plain, const char *const *command, double timeout,
                                 GCancellable *cancellable, GError **error);
QfBuild *qf_build_new_failed (const char *failure);
QfBuild *qf_build_ref (const QfBuild *self);
void qf_build_unref (QfBuild *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfBuild, qf_build_unref)

/* TRUE if building again would gain nothing: it worked, and the source is as it was. Blocks. */
gboolean qf_build_is_current (const QfBuild *self);

/* The program to run under the limits of @terms, valid as long as both are. A build with
 * sanitizers has no limit on memory. */
QfProgram qf_build_get_program (const QfBuild *self, const QfProgram *terms);
