#pragma once

#include "qf-document.h"

/* The target of the tools, undo and redo: the problem of a document, or one of its drawn answers
 * presented as a problem. The controller selects the target, and reports every change of the
 * document. Property "problem", read-only. It is also notified when the epoch increases, and when
 * undo or redo may have become possible or impossible. */
#define QF_TYPE_EDIT_TARGET (qf_edit_target_get_type ())
G_DECLARE_FINAL_TYPE (QfEditTarget, qf_edit_target, QF, EDIT_TARGET, GObject)

const QfProblem *qf_edit_target_get_problem (QfEditTarget *self);
/* Returns a counter that grows whenever the problem changes other than through this object, as by
 * an undo or a change of target. A gesture or selection from an earlier epoch is invalid. */
guint qf_edit_target_get_epoch (QfEditTarget *self);

/* These work like the draft functions of QfDocument. When the target is an answer, only the draft's
 * cells are used. */
void qf_edit_target_draft (QfEditTarget *self, const QfProblem *problem);
void qf_edit_target_commit (QfEditTarget *self);
void qf_edit_target_discard (QfEditTarget *self);
gboolean qf_edit_target_can_undo (QfEditTarget *self);
gboolean qf_edit_target_can_redo (QfEditTarget *self);
void qf_edit_target_undo (QfEditTarget *self);
void qf_edit_target_redo (QfEditTarget *self);

/* The functions below are for the controller. */
QfEditTarget *qf_edit_target_new (void);
/* Sets the target: the drawn answer @answer, or the problem for QF_NO_ANSWER. Call it again after
 * any change to the document. */
void qf_edit_target_select (QfEditTarget *self, QfDocument *document, guint answer);
