#pragma once

#include <adwaita.h>

#include "qf-puzzle.h"

/* Asks for a command and runs a stress test on it. Closing the dialog ends the test.
 *
 * Signal "started" (const QfTestCommand *): the person has asked for this command to be tested.
 * Signal "found" (const QfAttempt *): it failed on this input, and the dialog is about to close. */
#define QF_TYPE_TEST_DIALOG (qf_test_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfTestDialog, qf_test_dialog, QF, TEST_DIALOG, AdwWindow)

/* @puzzle is the one that it offers first. */
QfTestDialog *qf_test_dialog_new (GtkWindow *parent, const QfPuzzle *puzzle);
