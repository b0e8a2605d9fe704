#pragma once

#include "qf-dialog.h"
#include "qf-export.h"

/* Asks how a picture should look, with a preview, and where it goes; then writes it. */
#define QF_TYPE_EXPORT_DIALOG (qf_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfExportDialog, qf_export_dialog, QF, EXPORT_DIALOG, QfDialog)

/* Copies @export, which is the view on screen. Slides are offered if it has a comparison. @stem is
 * the name to suggest, without an extension. */
QfExportDialog *qf_export_dialog_new (GtkWindow *parent, const QfExport *export, const char *stem);
