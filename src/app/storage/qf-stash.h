#pragma once

#include "qf-source.h"

/* A folder that keeps one window's unsaved work through a crash; docs/saving.md has its format.
 *
 * Whoever has written or claimed a stash holds a lock on it until the last reference goes. The
 * system drops the lock when a process dies, which is how an abandoned stash is known.
 *
 * One thread at a time may use a stash. */
typedef struct _QfStash QfStash;

/* Touches no file until it is written. */
QfStash *qf_stash_new (void);
QfStash *qf_stash_ref (QfStash *self);
void qf_stash_unref (QfStash *self);

const char *qf_stash_get_folder (QfStash *self);
/* For a claimed stash: the source of its work. */
const QfSource *qf_stash_get_source (QfStash *self);
/* Its name, puzzle and size, in one line. */
char *qf_stash_describe (QfStash *self);

/* The rest block. */

/* Locks and returns every stash that nobody holds. */
GPtrArray *qf_stash_claim_abandoned (void);
QfProblem *qf_stash_read (QfStash *self, QfControl *control, GError **error);
/* Writes only the parts that have changed. If it fails or is killed, the last version is whole. */
gboolean qf_stash_write (QfStash *self, const QfProblem *problem, const QfSource *source,
                         GError **error);
/* The stash may be written again afterwards. */
void qf_stash_delete (QfStash *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfStash, qf_stash_unref)
