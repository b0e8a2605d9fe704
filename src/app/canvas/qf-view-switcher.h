#pragma once

#include <adwaita.h>

#include "qf-presenter.h"

/* The views on offer: a row of toggle buttons, or a drop-down where they do not fit. */
#define QF_TYPE_VIEW_SWITCHER (qf_view_switcher_get_type ())
G_DECLARE_FINAL_TYPE (QfViewSwitcher, qf_view_switcher, QF, VIEW_SWITCHER, AdwBin)

/* Call once. */
void qf_view_switcher_follow (QfViewSwitcher *self, QfPresenter *presenter);
