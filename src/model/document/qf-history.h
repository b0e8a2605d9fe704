#pragma once

#include "qf-contents.h"

#define QF_HISTORY_MAX_BYTES ((gsize) 128 << 20)

/* The steps behind and ahead of a document's contents. A step that changes only cells keeps the
 * words that differ; one that changes the puzzle, size or rules keeps the other problem whole, and
 * one that changes the answers keeps the other list, which shares all that is the same.
 *
 * Past @max_bytes the oldest steps are dropped, but never the latest. */
typedef struct _QfHistory QfHistory;

QfHistory *qf_history_new (gsize max_bytes);
void qf_history_free (QfHistory *self);

/* Forgets the steps ahead. */
void qf_history_record (QfHistory *self, const QfContents *before, const QfContents *after);

gboolean qf_history_can_undo (const QfHistory *self);
gboolean qf_history_can_redo (const QfHistory *self);
/* @present is where the history stands. They return the contents a step away from it. */
QfContents *qf_history_undo (QfHistory *self, const QfContents *present);
QfContents *qf_history_redo (QfHistory *self, const QfContents *present);

/* The steps behind, dropped ones included. */
guint qf_history_get_depth (const QfHistory *self);
gsize qf_history_get_bytes (const QfHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfHistory, qf_history_free)
