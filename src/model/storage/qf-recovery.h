#pragma once

#include "qf-document.h"
#include "qf-recovery-copy.h"

/* Keeps a recovery copy in step with a document: written on a worker soon after each change, and
 * deleted once nothing is unsaved. Dropping this object leaves the copy as it is.
 *
 * Signal "failed" (const GError *): the copy could not be written. It is not emitted again until a
 * write has worked. */
#define QF_TYPE_RECOVERY (qf_recovery_get_type ())
G_DECLARE_FINAL_TYPE (QfRecovery, qf_recovery, QF, RECOVERY, GObject)

/* Carries on in @claimed, if @document was read from such a copy. */
QfRecovery *qf_recovery_new (QfDocument *document, QfRecoveryCopy *claimed);

/* TRUE when the disk has caught up with the document. */
gboolean qf_recovery_is_settled (QfRecovery *self);
/* The process is about to end: writes without delay from now on. A write holds the application. */
void qf_recovery_hurry (QfRecovery *self);
/* The person has given the work up: deletes the copy, and keeps none from now on. */
void qf_recovery_end (QfRecovery *self);
