#pragma once

#include <adwaita.h>

#include "qf-view-model.h"

/* The bar with Play, the drawing tools and the views. Controls that do not apply to the grid are
 * hidden. */
#define QF_TYPE_TOOLBAR (qf_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (QfToolbar, qf_toolbar, QF, TOOLBAR, AdwBin)

/* Call this once, after construction. */
void qf_toolbar_set_view_model (QfToolbar *self, QfViewModel *view_model);
