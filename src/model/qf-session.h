#pragma once

#include "qf-controller.h"
#include "qf-grid-folder.h"
#include "qf-recovery.h"
#include "qf-reloader.h"

/* What one window works on. It has its own document, and may show a visited document in front of
 * that, such as the grid of a test. The controller shows the one in front. Each document is kept
 * for recovery, and follows its files on disk. The session's own document may be one file of an
 * open folder.
 *
 * A document that is replaced is discarded, so ask the user first if it is modified.
 *
 * Signal "recovery-failed" (const GError *): a recovery copy could not be written. */
#define QF_TYPE_SESSION (qf_session_get_type ())
G_DECLARE_FINAL_TYPE (QfSession, qf_session, QF, SESSION, GObject)

QfSession *qf_session_new (QfDocument *document);

/* The controller emits "notify::document" when the result of any of the next five getters
 * changes. */
QfController *qf_session_get_controller (QfSession *self);
/* The document that is shown: the visited one if there is one, or else the session's own. */
QfDocument *qf_session_get_document (QfSession *self);
QfDocument *qf_session_get_own (QfSession *self);
/* Returns the reloader of the document that is shown. */
QfReloader *qf_session_get_reloader (QfSession *self);
/* These return NULL if there is no visited document or no open folder, respectively. */
QfDocument *qf_session_get_visited (QfSession *self);
QfGridFolder *qf_session_get_folder (QfSession *self);

/* The base folder for relative paths in a program's command. NULL means the working directory of
 * the process. */
const char *qf_session_get_working_directory (QfSession *self);
void qf_session_set_working_directory (QfSession *self, const char *path);

/* Replaces both documents. The folder and the program are kept only if @document is one of the
 * folder's files. @claimed is the recovery copy that @document was restored from, or NULL. */
void qf_session_open (QfSession *self, QfDocument *document, QfRecoveryCopy *claimed);
/* Replaces both documents and the folder. */
void qf_session_open_folder (QfSession *self, QfGridFolder *folder, QfDocument *document);
/* Replaces the visited document. NULL goes back to the session's own. */
void qf_session_visit (QfSession *self, QfDocument *document);

/* Discards both documents, and deletes their recovery copies. */
void qf_session_close (QfSession *self);
/* Brings the recovery copies up to date at once, because the process is about to end. */
void qf_session_interrupt (QfSession *self);
/* TRUE when the recovery copies are up to date. */
gboolean qf_session_is_settled (QfSession *self);
