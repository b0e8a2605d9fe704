#pragma once

#include "qf-saver.h"

/* Asks “Save Changes?” before a window's documents are closed or replaced. */

typedef enum
{
  QF_LOSE_VISITED, /* only the session's visited document */
  QF_LOSE_ALL,
} QfLossScope;

/* FALSE if there is nothing to lose and no save is running, so the caller can go on at once. */
gboolean qf_loss_needs_confirming (QfSaver *saver, QfLossScope loss);

/* Waits for any running save, and then asks about each modified document. */
void qf_confirm_loss_async (QfSaver *saver, QfLossScope loss, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
/* TRUE if everything was saved or the user agreed to lose it. Never TRUE once cancelled. */
gboolean qf_confirm_loss_finish (GAsyncResult *result);
