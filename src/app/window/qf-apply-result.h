#pragma once

#include "qf-banner.h"
#include "qf-confirm-loss.h"
#include "qf-open-result.h"
#include "qf-program-panel.h"
#include "qf-workspace.h"

/* Shows an opened file or paste in a window. These functions first ask the user any question that
 * the result needs, and ask before unsaved changes are lost. The caller must cancel the operation
 * before the QfOpenerParts are freed. */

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
/* With QF_LOSE_VISITED, @document is shown temporarily instead of the window's own document, and
 * may be NULL. */
void qf_apply_document (const QfOpenerParts *parts, QfDocument *document, QfLossScope loss,
                        GCancellable *cancellable);
