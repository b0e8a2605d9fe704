#pragma once

#include <glib.h>

#include "qf-supervisor-protocol.h"

/* The role of a confined process, which determines its permissions. */
typedef enum
{
  QF_ROLE_COMPILER, /* may start processes and change the attributes of files */
  QF_ROLE_SOURCE,   /* built from a source; may start threads but no processes */
  QF_ROLE_GRADED,   /* a graded script or executable; may start processes */
  QF_ROLE_COMMAND,  /* typed by the user; may start processes and read every file */
  QF_N_ROLES,
} QfProcessRole;

/* FALSE if the kernel has no Landlock, so that nothing stops a program from accessing the user's
 * files. Tests set QUADFLIP_LANDLOCK_ABI to simulate an older kernel, or to 0 for a kernel without
 * Landlock. */
gboolean qf_confinement_is_available (void);

/* Returns the descriptor of a Landlock ruleset, or -1 with errno set. It allows reading the
 * system's files and the @readable paths, and writing in the @writable folders. Missing paths are
 * skipped. */
int qf_confinement_create_ruleset (QfProcessRole role, const GPtrArray *readable,
                                   const GPtrArray *writable);

/* Returns a sentence that says what was denied to a confined process, based on its supervisor's
 * @report and the @errors that it printed. Returns NULL if there is no sign of a denial. */
char *qf_confinement_describe_denial (const QfSupervisorReport *report, GBytes *errors);
