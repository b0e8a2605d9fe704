#pragma once

#include "qf-document.h"
#include "qf-recovery-copy.h"

/* Keeps a crash recovery copy of a document up to date. The copy is written on a worker thread soon
 * after each change, and deleted once nothing is unsaved. Freeing this object leaves the copy on
 * disk.
 *
 * Signal "failed" (const GError *): the copy could not be written. It is not emitted again until a
 * write has succeeded. */
#define QF_TYPE_RECOVERY (qf_recovery_get_type ())
G_DECLARE_FINAL_TYPE (QfRecovery, qf_recovery, QF, RECOVERY, GObject)

/* If @document was restored from a recovery copy, pass that as @claimed to keep using it. */
QfRecovery *qf_recovery_new (QfDocument *document, QfRecoveryCopy *claimed);

/* TRUE when the copy on disk is up to date. */
gboolean qf_recovery_is_settled (QfRecovery *self);
/* Call this when the process is about to exit: changes are then written without delay. The
 * application stays alive during a write. */
void qf_recovery_flush (QfRecovery *self);
/* Call this when the user discards the document. Deletes the copy, and writes no new one. */
void qf_recovery_end (QfRecovery *self);
