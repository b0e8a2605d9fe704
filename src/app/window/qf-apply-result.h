#pragma once

#include "qf-banner.h"
#include "qf-confirm-loss.h"
#include "qf-open-result.h"
#include "qf-program-panel.h"
#include "qf-workspace.h"

/* Puts what was opened into a window. It first asks the question that the result needs, if any, and
 * asks before unsaved changes are lost. The caller must cancel before the parts are freed. */

/* The parts of a window that receive what is opened. */
typedef struct
{
  GtkWindow *window;
  QfSession *session;
  QfSaver *saver;
  QfWorkspace *workspace;
  QfProgramPanel *program_panel;
  QfBanner *banner;
} QfOpenerParts;

void qf_apply_open_result (const QfOpenerParts *parts, const QfOpenResult *result,
                           GCancellable *cancellable);
/* For a window that already has the file of @result open. Adds the answers and the program that
 * came with the file. */
void qf_apply_to_open_file (const QfOpenerParts *parts, const QfOpenResult *result);
/* With QF_LOSE_VISITED, @document is shown in front of the window's own, and may be NULL. */
void qf_apply_document (const QfOpenerParts *parts, QfDocument *document, QfLossScope loss,
                        GCancellable *cancellable);
