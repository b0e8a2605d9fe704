#pragma once

#include "qf-dialog.h"
#include "qf-export.h"

/* A dialog that asks for a picture's options and destination, shows a preview, and writes the
 * file. */
#define QF_TYPE_EXPORT_DIALOG (qf_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfExportDialog, qf_export_dialog, QF, EXPORT_DIALOG, QfDialog)

/* Copies @export, which is the view on screen. Slides are offered if it has a comparison. @stem is
 * the name to suggest, without an extension. */
QfExportDialog *qf_export_dialog_new (GtkWindow *parent, const QfExport *export, const char *stem);
