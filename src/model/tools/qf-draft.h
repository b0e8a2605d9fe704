#pragma once

#include "qf-edit-target.h"
#include "qf-job.h"
#include "qf-operation.h"

typedef enum
{
  QF_DRAFT_IDLE,
  QF_DRAFT_OPEN,    /* the step accepts operations */
  QF_DRAFT_CLOSING, /* the step will be committed when the worker ends */
} QfDraftState;

/* The undo step that is being made on an edit target, and the selection. The draft decides which
 * operations run on a worker, and when the target gets their results.
 *
 * Each function first checks whether other code has changed the target, and if so drops the step
 * and the selection. So the order of the target's signal handlers does not matter. */
typedef struct _QfDraft QfDraft;

/* Called when the worker has finished. @report is a sentence that tells the user the result, or
 * NULL. */
typedef void (*QfDraftFunc) (gpointer data, const char *report);

QfDraft *qf_draft_new (QfEditTarget *target, QfDraftFunc callback, gpointer data);
void qf_draft_free (QfDraft *self);

QfDraftState qf_draft_get_state (QfDraft *self);
/* Returns the job that runs operations on a worker. Cancelling the job discards an undo step that
 * is closing. */
QfJob *qf_draft_get_job (QfDraft *self);
/* The latest result, or the target's problem if there is none. */
const QfProblem *qf_draft_get_problem (QfDraft *self);
/* TRUE if the latest result has not been passed to the target. */
gboolean qf_draft_is_ahead (QfDraft *self);
/* The caller may change the selection, unless the draft is closing. */
QfSelection *qf_draft_get_selection (QfDraft *self);
/* Replaces the selection. A result that the worker returns later does not restore the old one. */
void qf_draft_select (QfDraft *self, QfRect rect);

/* Begins an undo step on @plane, or reopens a step that is closing. */
void qf_draft_open (QfDraft *self, QfPlane plane);
/* Shows the result of @operation, in place of the last operation that was tried. */
void qf_draft_try (QfDraft *self, const QfOperation *operation);
/* Applies @operation at once, on top of the operations added before. qf_draft_show() shows the
 * result. */
void qf_draft_add (QfDraft *self, const QfOperation *operation);
void qf_draft_show (QfDraft *self);

void qf_draft_commit (QfDraft *self);
/* Restores the problem from before the step. It does not change the selection. */
void qf_draft_discard (QfDraft *self);
