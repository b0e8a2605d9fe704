#pragma once

#include "qf-dialog.h"
#include "qf-read.h"

/* Asks how a photo, or a grid of the wrong size, becomes a problem: the puzzle, the size and the
 * fit, and for a photo the crop and the tones. Its preview shows the result and the solution.
 *
 * Signal "chosen" (QfProblem *): the person accepted; the dialog then closes.
 * Signal "declined": they want a board to be read from the photo instead; it closes too. */
#define QF_TYPE_IMPORT_DIALOG (qf_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfImportDialog, qf_import_dialog, QF, IMPORT_DIALOG, QfDialog)

/* Takes ownership of @reading. @puzzle is preselected if the file names no puzzle. */
QfImportDialog *qf_import_dialog_new (GtkWindow *parent, const char *name, QfReadResult *reading,
                                      const QfPuzzle *puzzle);
/* The import dialog for a grid whose size is not valid for @puzzle, to which the user is
 * switching. */
QfImportDialog *qf_import_dialog_new_for_switch (GtkWindow *parent, const QfGrid *cells,
                                                 const QfPuzzle *puzzle);
