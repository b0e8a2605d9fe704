#pragma once

#include "qf-puzzle.h"

/* A problem and its history, without widgets or files.
 *
 * Properties, all read-only: "problem", "can-undo", "can-redo".
 * Signal "reset": it now holds another grid altogether; emitted after "notify::problem". */
#define QF_TYPE_DOCUMENT (qf_document_get_type ())
G_DECLARE_FINAL_TYPE (QfDocument, qf_document, QF, DOCUMENT, GObject)

QfDocument *qf_document_new (const QfProblem *problem);
/* Starts again from @problem, with no history. */
void qf_document_reset (QfDocument *self, const QfProblem *problem);

/* What is shown and solved, with any draft. */
const QfProblem *qf_document_get_problem (QfDocument *self);

/* One undo step, unless nothing changes. The puzzle, size and rules may change too. */
void qf_document_edit (QfDocument *self, const QfProblem *problem);

/* A stroke in progress is a series of drafts, each in place of the last. Committing makes the last
 * one an undo step, and discarding goes back. An edit, undo or redo commits first. */
void qf_document_draft (QfDocument *self, const QfProblem *problem);
void qf_document_commit (QfDocument *self);
void qf_document_discard (QfDocument *self);

gboolean qf_document_get_can_undo (QfDocument *self);
gboolean qf_document_get_can_redo (QfDocument *self);
void qf_document_undo (QfDocument *self);
void qf_document_redo (QfDocument *self);
/* The steps since the reset that are not undone, with those that the history has dropped. */
guint qf_document_get_depth (QfDocument *self);
