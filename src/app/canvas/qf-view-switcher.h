#pragma once

#include <adwaita.h>

#include "qf-view-model.h"

/* The buttons for the main views and for Marks, and a menu with the other views and zooming. */
#define QF_TYPE_VIEW_SWITCHER (qf_view_switcher_get_type ())
G_DECLARE_FINAL_TYPE (QfViewSwitcher, qf_view_switcher, QF, VIEW_SWITCHER, AdwBin)

/* Call this once, after construction. */
void qf_view_switcher_follow (QfViewSwitcher *self, QfViewModel *view_model);

/* The translated name of @view in menus. The name of QF_VIEW_RESULT depends on @puzzle. */
const char *qf_view_get_label (QfView view, const QfPuzzle *puzzle);
