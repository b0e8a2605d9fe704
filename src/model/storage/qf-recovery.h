#pragma once

#include "qf-recovery-copy.h"
#include "qf-work.h"

/* Keeps a stash in step with a work: written on a worker soon after each change, and deleted once
 * nothing is unsaved. Dropping this object leaves the stash as it is.
 *
 * Signal "failed" (const GError *): the stash could not be written. It is not emitted again until a
 * write has worked. */
#define QF_TYPE_RECOVERY (qf_recovery_get_type ())
G_DECLARE_FINAL_TYPE (QfRecovery, qf_recovery, QF, RECOVERY, GObject)

QfRecovery *qf_recovery_new (QfWork *work);

/* TRUE when the disk has caught up with the work. */
gboolean qf_recovery_is_settled (QfRecovery *self);

/* Resets the work to @problem, which was read from the claimed @stash, and carries on in that.
 * Returns FALSE, and does nothing, if there is unsaved work here already. */
gboolean qf_recovery_restore (QfRecovery *self, QfRecoveryCopy *stash, const QfProblem *problem);

/* The person has given the work up: deletes the stash, and keeps none from now on. */
void qf_recovery_end (QfRecovery *self);
