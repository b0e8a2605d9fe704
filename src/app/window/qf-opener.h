#pragma once

#include "qf-apply-result.h"
#include "qf-classify.h"

/* Opens files, pastes and new grids in a window. Each request is classified on a worker thread, and
 * the result is applied to this window, or to the window that already has the file open. Each
 * function cancels any request that is still being opened. */
#define QF_TYPE_OPENER (qf_opener_get_type ())
G_DECLARE_FINAL_TYPE (QfOpener, qf_opener, QF, OPENER, GObject)

/* Holds no references to @parts, so the window must drop the opener when it is disposed. */
QfOpener *qf_opener_new (const QfOpenerParts *parts);
const QfOpenerParts *qf_opener_get_parts (QfOpener *self);

/* Takes ownership of @request, and fills in its problem. A window that is still hidden is shown, or
 * is destroyed if the file turns out to be open in another window. */
void qf_opener_open (QfOpener *self, QfOpenRequest *request);
void qf_opener_open_file (QfOpener *self, GFile *file);
void qf_opener_open_document (QfOpener *self, QfDocument *document);
/* Opens a document that has no file. Without a @name it is untitled. */
void qf_opener_open_problem (QfOpener *self, const QfProblem *problem, const char *name);

/* Shows @document temporarily, and keeps the window's own document unchanged. A NULL @document
 * shows the window's own document again. */
void qf_opener_visit (QfOpener *self, QfDocument *document);
