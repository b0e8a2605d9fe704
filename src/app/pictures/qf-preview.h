#pragma once

#include <adwaita.h>

#include "qf-panel.h"

/* Shows a whole panel, as large as there is room for. */
#define QF_TYPE_PREVIEW (qf_preview_get_type ())
G_DECLARE_FINAL_TYPE (QfPreview, qf_preview, QF, PREVIEW, GtkWidget)

/* NULL shows nothing. */
void qf_preview_set_panel (QfPreview *self, const QfPanel *panel);
