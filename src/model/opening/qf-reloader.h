#pragma once

#include "qf-document.h"

/* Watches a document's own file. When another program changes it, the document is reloaded as one
 * undo step if it has no unsaved changes. Otherwise the new version waits for the user to ask for
 * it. A file that is deleted, incomplete or unreadable is ignored.
 *
 * Signal "changed": qf_reloader_is_waiting() may have changed. */
#define QF_TYPE_RELOADER (qf_reloader_get_type ())
G_DECLARE_FINAL_TYPE (QfReloader, qf_reloader, QF, RELOADER, GObject)

QfReloader *qf_reloader_new (QfDocument *document);

/* TRUE if the file holds a version that has not been loaded. */
gboolean qf_reloader_is_waiting (QfReloader *self);
/* Loads the waiting version. Undo restores the user's changes. */
void qf_reloader_reload (QfReloader *self);
/* The number of changes to the file that have been examined. */
guint qf_reloader_get_n_checks (QfReloader *self);
