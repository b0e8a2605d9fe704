#pragma once

#include "qf-dialog.h"
#include "qf-read.h"

/* Asks how to convert a photo, or a grid of the wrong size, to a problem: the puzzle, the size and
 * the fit, and for a photo the crop and the tones. The preview shows the result and the solution.
 * Signal "chosen" (QfProblem *): the user accepted. Signal "declined": the user wants to read a
 * board from the photo instead. The dialog closes after either. */
#define QF_TYPE_IMPORT_DIALOG (qf_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfImportDialog, qf_import_dialog, QF, IMPORT_DIALOG, QfDialog)

/* Takes ownership of @reading. @puzzle is preselected if the file names no puzzle. */
QfImportDialog *qf_import_dialog_new (GtkWindow *parent, const char *name, QfReadResult *reading,
                                      const QfPuzzle *puzzle);
/* The import dialog for a grid whose size is not valid for @puzzle, to which the user is
 * switching. */
QfImportDialog *qf_import_dialog_new_for_switch (GtkWindow *parent, const QfGrid *cells,
                                                 const QfPuzzle *puzzle);
