#pragma once

#include <glib.h>

#include "qf-supervisor-protocol.h"

/* What a confined process is, which decides what it may do. */
typedef enum
{
  QF_ROLE_COMPILER, /* may start processes and change the attributes of files */
  QF_ROLE_SOURCE,   /* built from a source; may start threads but no processes */
  QF_ROLE_GRADED,   /* a graded script or executable; may start processes */
  QF_ROLE_COMMAND,  /* typed by the user; may start processes and read every file */
  QF_N_ROLES,
} QfProcessRole;

/* FALSE if the kernel has no Landlock, so that nothing keeps a program from the user's files.
 * Tests set QUADFLIP_LANDLOCK_ABI to imitate an older kernel, or to 0 for one without Landlock. */
gboolean qf_confinement_is_available (void);

/* Returns the descriptor of a Landlock ruleset, or -1 with errno set. It allows reading the
 * system's files and the @readable paths, and writing in the @writable folders. Missing paths are
 * skipped. */
int qf_confinement_create_ruleset (QfProcessRole role, const GPtrArray *readable,
                                   const GPtrArray *writable);

/* A sentence that says what was refused to a confined process, judging by its supervisor's @report
 * and the @errors that it printed. Returns NULL if there is no sign of a refusal. */
char *qf_confinement_describe_denial (const QfSupervisorReport *report, GBytes *errors);
