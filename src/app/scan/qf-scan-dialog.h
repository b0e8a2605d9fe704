#pragma once

#include "qf-dialog.h"
#include "qf-scan-editor.h"

/* Shows how a board was read from a picture, lets the person correct that, and asks for the goal.
 *
 * Signal "chosen" (QfProblem *): the person accepted; the dialog then closes.
 * Signal "declined": they want the picture imported pixel by pixel instead; it closes too. */
#define QF_TYPE_SCAN_DIALOG (qf_scan_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfScanDialog, qf_scan_dialog, QF, SCAN_DIALOG, QfDialog)

QfScanDialog *qf_scan_dialog_new (GtkWindow *parent, QfScanEditor *scan_editor);
