#pragma once

#include "qf-contents.h"

#define QF_HISTORY_MAX_BYTES ((gsize) 128 << 20)

/* The undo and redo stacks of a document. A step that changes only cells stores the words that
 * differ. A step that changes the puzzle, size or rules stores the whole problem, and a step that
 * changes the answers stores the whole answer list. Beyond @max_bytes the oldest steps are dropped,
 * but never the latest. */
typedef struct _QfHistory QfHistory;

QfHistory *qf_history_new (gsize max_bytes);
void qf_history_free (QfHistory *self);

/* Adds an undo step, and clears the redo stack. */
void qf_history_record (QfHistory *self, const QfContents *before, const QfContents *after);

gboolean qf_history_can_undo (const QfHistory *self);
gboolean qf_history_can_redo (const QfHistory *self);
/* These functions take the current contents as @present, and return the contents after the undo or
 * redo. */
QfContents *qf_history_undo (QfHistory *self, const QfContents *present);
QfContents *qf_history_redo (QfHistory *self, const QfContents *present);

/* The number of undo steps, including dropped ones. */
guint qf_history_get_depth (const QfHistory *self);
gsize qf_history_get_bytes (const QfHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfHistory, qf_history_free)
