#pragma once

#include <adwaita.h>

/* The parent of Quadflip's own dialogs. One is modal, ends with its parent, closes on Escape, and
 * opens no larger than its parent, whatever its default size. Its content must therefore be able
 * to shrink to 360 × 400, by scrolling or in a QfLayout. */
#define QF_TYPE_DIALOG (qf_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (QfDialog, qf_dialog, QF, DIALOG, AdwWindow)

struct _QfDialogClass
{
  AdwWindowClass parent_class;
};

/* Sizes a @dialog that is not shown yet in that way, for those of other classes. */
void qf_fit_to_parent (GtkWindow *dialog);
