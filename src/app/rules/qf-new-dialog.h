#pragma once

#include "qf-dialog.h"
#include "qf-puzzle.h"

/* Asks for the kind and the size of a blank grid.
 *
 * Signal "chosen" (QfProblem *): the person accepted; the dialog then closes. */
#define QF_TYPE_NEW_DIALOG (qf_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfNewDialog, qf_new_dialog, QF, NEW_DIALOG, QfDialog)

/* Offers a grid of @puzzle: the last choice, if that was one. */
QfNewDialog *qf_new_dialog_new (GtkWindow *parent, const QfPuzzle *puzzle);
/* Offers the last choice, if there was any, whatever its puzzle. */
void qf_new_dialog_recall (QfNewDialog *self);
