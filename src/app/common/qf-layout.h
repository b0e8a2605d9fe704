#pragma once

#include <gtk/gtk.h>

/* The smallest size at which every window and dialog works. */
#define QF_LEAST_WIDTH 360
#define QF_LEAST_HEIGHT 400

/* Arranges a window by the room that it has, as libadwaita 1.2 has no breakpoints.
 *
 *        wide                 narrow
 *   ┌─────────────────┐    ┌─────────┐
 *   │ header          │    │ header  │
 *   ├───────┬─────────┤    ├─────────┤
 *   │content│ sidebar │    │ content │
 *   ├───────┴─────────┤    ├─────────┤
 *   │ panel           │    │ sidebar │
 *   └─────────────────┘    ├─────────┤
 *                          │ panel   │
 *                          └─────────┘
 *
 * A template adds each part as <child type="…">; any part may be missing or hidden. The sidebar
 * and the panel get a fixed share of the room, so that nothing moves when their content changes.
 * They must scroll if they need more.
 *
 * The property "narrow" and the style class of that name give the arrangement. The property
 * "crowded" is TRUE if the sidebar is hidden to make room for the panel. Both change between
 * frames, so their handlers may show and hide widgets. "sidebar-width" applies when wide. */
#define QF_TYPE_LAYOUT (qf_layout_get_type ())
G_DECLARE_FINAL_TYPE (QfLayout, qf_layout, QF, LAYOUT, GtkWidget)

gboolean qf_layout_is_narrow (QfLayout *self);
gboolean qf_layout_is_crowded (QfLayout *self);
/* A short sidebar leaves more height to the content in the narrow arrangement. */
void qf_layout_set_short_sidebar (QfLayout *self, gboolean short_sidebar);
