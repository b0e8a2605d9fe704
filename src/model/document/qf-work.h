#pragma once

#include "qf-document.h"
#include "qf-source.h"

/* A document together with its source: what a window is working on, and whether it is saved.
 *
 * Signal "changed": the problem, the source or the saved state is different. */
#define QF_TYPE_WORK (qf_work_get_type ())
G_DECLARE_FINAL_TYPE (QfWork, qf_work, QF, WORK, GObject)

QfWork *qf_work_new (const QfProblem *problem, const QfSource *source);
QfDocument *qf_work_get_document (QfWork *self);
const QfProblem *qf_work_get_problem (QfWork *self);
const QfSource *qf_work_get_source (QfWork *self);

/* Starts again with no history. @unsaved is for a problem that @source could not give again. */
void qf_work_reset (QfWork *self, const QfProblem *problem, const QfSource *source,
                    gboolean unsaved);
/* @source now holds @problem, which the document may have moved on from. */
void qf_work_mark_saved (QfWork *self, const QfProblem *problem, const QfSource *source);

/* TRUE if closing would lose something. Undoing back to what was saved makes it FALSE again. */
gboolean qf_work_is_modified (QfWork *self);
