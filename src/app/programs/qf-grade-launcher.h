#pragma once

#include "qf-grade-dialog.h"
#include "qf-tester.h"

/* Opens a window's grade dialog when it is first needed, and closes it with the window.
 *
 * Signal "chosen" (const QfGradeSelection *): the user chose a graded program. If it replaces the
 * document's own program, the user has agreed to that. */
#define QF_TYPE_GRADE_LAUNCHER (qf_grade_launcher_get_type ())
G_DECLARE_FINAL_TYPE (QfGradeLauncher, qf_grade_launcher, QF, GRADE_LAUNCHER, GObject)

/* @window must outlive the launcher. */
QfGradeLauncher *qf_grade_launcher_new (GtkWindow *window, QfTester *tester);

/* A new dialog starts with the puzzle and the limits of @setup. @folder may be NULL. */
void qf_grade_launcher_present (QfGradeLauncher *self, const QfProgramSetup *setup, GFile *folder);

/* See qf_grade_dialog_confirm_loss(). */
void qf_grade_launcher_confirm_loss (QfGradeLauncher *self, void (*proceed) (gpointer data),
                                     gpointer data);
