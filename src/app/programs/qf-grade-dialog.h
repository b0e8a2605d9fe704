#pragma once

#include "qf-dialog.h"
#include "qf-grade.h"
#include "qf-program-setup.h"

/* Grades a folder of programs. Closing the dialog stops the grading and hides the dialog, but keeps
 * the table. Signal "chosen" (const QfGradeSelection *): the user wants to inspect one program. */
#define QF_TYPE_GRADE_DIALOG (qf_grade_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfGradeDialog, qf_grade_dialog, QF, GRADE_DIALOG, QfDialog)

typedef struct
{
  const QfProgramSetup *setup;
  const QfGrade *grade;
  int test;          /* the index of the test that was clicked, or -1 */
  GPtrArray *others; /* the other programs' QfAnswerSources for that test, or NULL */
} QfGradeSelection;

QfGradeSelection *qf_grade_selection_copy (const QfGradeSelection *self);
void qf_grade_selection_free (gpointer choice);

/* The form starts with the puzzle and the limits of @setup. */
QfGradeDialog *qf_grade_dialog_new (GtkWindow *parent, const QfProgramSetup *setup);
void qf_grade_dialog_set_folder (QfGradeDialog *self, GFile *folder);

/* Asks about unsaved grades, and calls @proceed once the user saves or discards them. @proceed may
 * be called immediately, or never. */
void qf_grade_dialog_confirm_loss (QfGradeDialog *self, void (*proceed) (gpointer data),
                                   gpointer data);
