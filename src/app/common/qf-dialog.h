#pragma once

#include <adwaita.h>

/* The base class of Quadflip's dialogs. A dialog is modal, is destroyed with its parent, closes on
 * Escape, and never opens larger than its parent. Its content must therefore be able to shrink to
 * 360 × 400, by scrolling or in a QfLayout. */
#define QF_TYPE_DIALOG (qf_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (QfDialog, qf_dialog, QF, DIALOG, AdwWindow)

struct _QfDialogClass
{
  AdwWindowClass parent_class;
};

/* Limits the size of a @dialog that is not a QfDialog to its parent's size. Call this before
 * showing the dialog. */
void qf_fit_to_parent (GtkWindow *dialog);
