#pragma once

#include <adwaita.h>

#include "qf-puzzle.h"

/* Asks for the puzzle and the size of a blank grid.
 *
 * Signal "chosen" (QfProblem *): the person accepted; the dialog then closes. */
#define QF_TYPE_NEW_DIALOG (qf_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfNewDialog, qf_new_dialog, QF, NEW_DIALOG, AdwWindow)

/* @puzzle is offered first. */
QfNewDialog *qf_new_dialog_new (GtkWindow *parent, const QfPuzzle *puzzle);
