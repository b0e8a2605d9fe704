#pragma once

#include "qf-dialog.h"
#include "qf-read-result.h"

/* Asks which state each symbol of a board stands for, with a preview.
 *
 * Signal "chosen" (QfProblem *): the user accepted; the dialog then closes. */
#define QF_TYPE_SYMBOLS_DIALOG (qf_symbols_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfSymbolsDialog, qf_symbols_dialog, QF, SYMBOLS_DIALOG, QfDialog)

/* Takes ownership of @reading, whose notation was guessed. */
QfSymbolsDialog *qf_symbols_dialog_new (GtkWindow *parent, QfReadResult *reading);
