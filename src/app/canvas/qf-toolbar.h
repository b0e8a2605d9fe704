#pragma once

#include <adwaita.h>

#include "qf-view-model.h"

/* Play, the tools and the views, each shown only where the grid has a use for it. */
#define QF_TYPE_TOOLBAR (qf_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (QfToolbar, qf_toolbar, QF, TOOLBAR, AdwBin)

/* Call once. */
void qf_toolbar_set_view_model (QfToolbar *self, QfViewModel *view_model);
