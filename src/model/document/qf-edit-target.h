#pragma once

#include "qf-document.h"

/* What the tools, undo and redo act on: the problem of a document, or one of its drawn answers as
 * the cells of a problem. Its controller aims it, and tells it of every change.
 *
 * Property "problem", read-only. It is notified too when the epoch grows, and when what can be
 * undone or redone may have changed. */
#define QF_TYPE_EDIT_TARGET (qf_edit_target_get_type ())
G_DECLARE_FINAL_TYPE (QfEditTarget, qf_edit_target, QF, EDIT_TARGET, GObject)

const QfProblem *qf_edit_target_get_problem (QfEditTarget *self);
/* It grows whenever the problem changes other than by a draft or a discard made here, as by an undo
 * or by another aim. A gesture or a selection from an earlier epoch is void. */
guint qf_edit_target_get_epoch (QfEditTarget *self);

/* As a document's. Of a draft for an answer, only the cells count. */
void qf_edit_target_draft (QfEditTarget *self, const QfProblem *problem);
void qf_edit_target_commit (QfEditTarget *self);
void qf_edit_target_discard (QfEditTarget *self);
gboolean qf_edit_target_can_undo (QfEditTarget *self);
gboolean qf_edit_target_can_redo (QfEditTarget *self);
void qf_edit_target_undo (QfEditTarget *self);
void qf_edit_target_redo (QfEditTarget *self);

/* For the controller. */
QfEditTarget *qf_edit_target_new (void);
/* @answer is a drawn one, or QF_NO_ANSWER for the problem. Call it again after any change. */
void qf_edit_target_aim (QfEditTarget *self, QfDocument *document, guint answer);
