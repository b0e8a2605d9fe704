#pragma once

#include "qf-dialog.h"
#include "qf-scan-editor.h"

/* Shows how a board was read from a picture, lets the user correct it, and asks for the goal.
 *
 * Signal "chosen" (QfProblem *): the user accepted the board. Signal "declined": the user wants to
 * import the picture pixel by pixel instead. The dialog closes after either. */
#define QF_TYPE_SCAN_DIALOG (qf_scan_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfScanDialog, qf_scan_dialog, QF, SCAN_DIALOG, QfDialog)

QfScanDialog *qf_scan_dialog_new (GtkWindow *parent, QfScanEditor *scan_editor);
