#pragma once

#include <gtk/gtk.h>

#include "qf-open-result.h"

/* Asks the user how to convert a screenshot, a photo or an irregular grid into a problem. Shows the
 * scan dialog, the import dialog or the symbols dialog. The scan and import dialogs each have a
 * button that switches to the other. */

typedef enum
{
  QF_IMPORT_CANCELLED,
  QF_IMPORT_SCANNED,   /* a board was read from a screenshot, with its rules */
  QF_IMPORT_CONVERTED, /* the cells were scaled, thresholded or given their states */
  QF_IMPORT_UNCHANGED, /* not a screenshot: open the result's contents unchanged */
} QfImportResponse;

/* The “reading” field of @result must be set. @current is the problem in the window. */
void qf_import_async (GtkWindow *parent, const QfOpenResult *result, const QfProblem *current,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
/* Sets @problem for QF_IMPORT_SCANNED and QF_IMPORT_CONVERTED. */
QfImportResponse qf_import_finish (GAsyncResult *result, QfProblem **problem);
