#pragma once

#include "qf-saver.h"
#include "qf-tester.h"

/* The panel for a document's program and its tests. It appears when there is a program, or when the
 * user asks to test one.
 *
 * Signal "needs-document" (const QfPuzzle *): a program is about to be given to the session's own
 * document. The puzzle is the program's, or NULL if that is not known.
 *
 * Signal "file-chosen" (GFile *): the user wants to see this file of the open folder. */
#define QF_TYPE_PROGRAM_PANEL (qf_program_panel_get_type ())
G_DECLARE_FINAL_TYPE (QfProgramPanel, qf_program_panel, QF, PROGRAM_PANEL, AdwBin)

void qf_program_panel_attach (QfProgramPanel *self, QfSession *session, QfSaver *saver);
void qf_program_panel_set_narrow (QfProgramPanel *self, gboolean narrow);

/* Puts the keyboard focus on the selected row. */
void qf_program_panel_focus_table (QfProgramPanel *self);
/* Makes @file the document's program. If a folder is open, the program is run on its files. */
void qf_program_panel_open_program (QfProgramPanel *self, GFile *file);
/* Shows the grading dialog. @folder may be NULL. */
void qf_program_panel_grade_folder (QfProgramPanel *self, GFile *folder);

/* The action group that the window inserts as "program". */
GActionGroup *qf_program_panel_get_actions (QfProgramPanel *self);
QfTester *qf_program_panel_get_tester (QfProgramPanel *self);

/* Calls qf_grade_dialog_confirm_loss() for the window's grades, if there are any. */
void qf_program_panel_confirm_loss (QfProgramPanel *self, void (*proceed) (gpointer data),
                                    gpointer data);
