#pragma once

#include <adwaita.h>

#include "qf-editor.h"

/* Asks for a size that the problem can have, and whether to pad and crop or to scale. */
#define QF_TYPE_RESIZE_DIALOG (qf_resize_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QfResizeDialog, qf_resize_dialog, QF, RESIZE_DIALOG, AdwMessageDialog)

QfResizeDialog *qf_resize_dialog_new (GtkWindow *parent, QfEditor *editor);
