#pragma once

#include "qf-controller.h"
#include "qf-recovery.h"

/* What one window works on: its own document and, in front of that, perhaps a visited one, such as
 * the grid of a test. Each is kept for recovery and follows its files. The controller shows the one
 * in front.
 *
 * Whatever takes a document's place gives it up, so ask the person first if it is modified.
 *
 * Signal "recovery-failed" (const GError *): as the "failed" of a QfRecovery. */
#define QF_TYPE_SESSION (qf_session_get_type ())
G_DECLARE_FINAL_TYPE (QfSession, qf_session, QF, SESSION, GObject)

QfSession *qf_session_new (QfDocument *document);

/* Its "notify::document" tells of any change to the next three. */
QfController *qf_session_get_controller (QfSession *self);
/* The one in front. */
QfDocument *qf_session_get_document (QfSession *self);
QfDocument *qf_session_get_own (QfSession *self);
/* NULL if there is none. */
QfDocument *qf_session_get_visited (QfSession *self);

/* In place of both. @claimed is the copy that @document was recovered from, or NULL. */
void qf_session_open (QfSession *self, QfDocument *document, QfRecoveryCopy *claimed);
/* In place of the visited one. NULL goes back to the session's own. */
void qf_session_visit (QfSession *self, QfDocument *document);

/* Gives both up, so that no recovery copy is left. */
void qf_session_close (QfSession *self);
/* Keeps both instead, and brings their recovery copies up to date at once. */
void qf_session_interrupt (QfSession *self);
/* TRUE when the recovery copies have caught up. */
gboolean qf_session_is_settled (QfSession *self);
