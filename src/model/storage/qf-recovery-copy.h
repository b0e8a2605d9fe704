#pragma once

#include "qf-origin.h"

/* A folder that preserves one document's unsaved work after a crash. Its format is described in
 * docs/development/recovery-format.md. The process that has written or claimed a copy holds a lock
 * on it until the last reference is dropped. The system releases the lock when a process dies, so
 * an unlocked copy is an abandoned one. Only one thread at a time may use a copy. */
typedef struct _QfRecoveryCopy QfRecoveryCopy;

/* Creates no file until qf_recovery_copy_write() is called. */
QfRecoveryCopy *qf_recovery_copy_new (void);
QfRecoveryCopy *qf_recovery_copy_ref (QfRecoveryCopy *self);
void qf_recovery_copy_unref (QfRecoveryCopy *self);

const char *qf_recovery_copy_get_folder (QfRecoveryCopy *self);
/* For a claimed copy: the file that its document came from. */
const QfOrigin *qf_recovery_copy_get_origin (QfRecoveryCopy *self);
/* Returns the document's name, puzzle and size, in one line. */
char *qf_recovery_copy_describe (QfRecoveryCopy *self);

/* The functions below do blocking I/O. */

/* Locks and returns every copy that no process has locked. */
GPtrArray *qf_recovery_copy_claim_abandoned (void);
QfContents *qf_recovery_copy_read (QfRecoveryCopy *self, QfControl *control, GError **error);
/* Writes only the parts that have changed. If the write fails or is interrupted, the previous
 * version stays intact. */
gboolean qf_recovery_copy_write (QfRecoveryCopy *self, const QfContents *contents,
                                 const QfOrigin *origin, GError **error);
/* Deletes the copy from disk. It may be written again afterwards. */
void qf_recovery_copy_delete (QfRecoveryCopy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRecoveryCopy, qf_recovery_copy_unref)
