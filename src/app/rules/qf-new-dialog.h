#pragma once

#include "qf-dialog.h"
#include "qf-puzzle.h"

/* Asks for the kind and the size of a blank grid.
 *
 * Signal "chosen" (QfProblem *): the user accepted; the dialog then closes. */
#define QF_TYPE_NEW_DIALOG (qf_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfNewDialog, qf_new_dialog, QF, NEW_DIALOG, QfDialog)

/* Preselects a preset of @puzzle: the last chosen preset, if it belongs to this puzzle. */
QfNewDialog *qf_new_dialog_new (GtkWindow *parent, const QfPuzzle *puzzle);
/* Switches to the last preset chosen, of any puzzle, if there was one. */
void qf_new_dialog_recall (QfNewDialog *self);
