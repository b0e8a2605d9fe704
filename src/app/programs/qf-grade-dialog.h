#pragma once

#include "qf-dialog.h"
#include "qf-grade.h"
#include "qf-program-setup.h"

/* Grades a folder of programs. Closing it stops that but only hides it, so the table is kept.
 *
 * Signal "chosen" (const QfGradeChoice *): the person wants to look into one program. */
#define QF_TYPE_GRADE_DIALOG (qf_grade_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfGradeDialog, qf_grade_dialog, QF, GRADE_DIALOG, QfDialog)

typedef struct
{
  const QfProgramSetup *setup;
  const QfGrade *grade;
  int test; /* the number of one, or -1 */
} QfGradeChoice;

/* It offers the puzzle and the limits of @setup. */
QfGradeDialog *qf_grade_dialog_new (GtkWindow *parent, const QfProgramSetup *setup);
void qf_grade_dialog_set_folder (QfGradeDialog *self, GFile *folder);
