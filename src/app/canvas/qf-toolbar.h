#pragma once

#include <adwaita.h>

#include "qf-presenter.h"

/* The mode, the tools, the rules and the views, each shown only while it applies. */
#define QF_TYPE_TOOLBAR (qf_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (QfToolbar, qf_toolbar, QF, TOOLBAR, AdwBin)

/* Call once. */
void qf_toolbar_set_presenter (QfToolbar *self, QfPresenter *presenter);
