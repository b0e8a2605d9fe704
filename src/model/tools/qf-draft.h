#pragma once

#include "qf-edit-target.h"
#include "qf-operation.h"

typedef enum
{
  QF_DRAFT_IDLE,
  QF_DRAFT_OPEN,    /* it takes operations */
  QF_DRAFT_CLOSING, /* it is committed as soon as the worker ends */
} QfDraftState;

/* The undo step that is being made on an edit target, with the selection that goes with it.
 * It decides what runs on a worker, and when the target hears of it.
 *
 * Each call first looks whether others have changed the target, and if so drops the step and the
 * selection. So it does not matter who hears of such a change first. */
typedef struct _QfDraft QfDraft;

/* @worked is called when a result has come from the worker. */
QfDraft *qf_draft_new (QfEditTarget *target, void (*worked) (gpointer data), gpointer data);
void qf_draft_free (QfDraft *self);

QfDraftState qf_draft_get_state (QfDraft *self);
/* The target's, unless the draft is ahead of it. */
const QfProblem *qf_draft_get_problem (QfDraft *self);
gboolean qf_draft_is_ahead (QfDraft *self);
/* The caller may change it, unless the draft is closing. */
QfSelection *qf_draft_get_selection (QfDraft *self);
/* Selects @rect anew, whatever a worker may yet make of the old selection. */
void qf_draft_select (QfDraft *self, QfRect rect);

/* Begins a step on @plane, or goes on with one that is closing. */
void qf_draft_open (QfDraft *self, QfPlane plane);
/* Shows what @operation makes of the problem, in place of the last one that was tried. */
void qf_draft_try (QfDraft *self, const QfOperation *operation);
/* Applies @operation for good and at once. It is seen from the next qf_draft_show(). */
void qf_draft_add (QfDraft *self, const QfOperation *operation);
void qf_draft_show (QfDraft *self);

void qf_draft_commit (QfDraft *self);
/* Goes back to the problem as it was, and leaves the selection to the caller. */
void qf_draft_discard (QfDraft *self);
