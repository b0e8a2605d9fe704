#pragma once

#include <gtk/gtk.h>

/* The least size at which every window and dialog works. */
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
 * A template gives each as <child type="…">; any may be missing or hidden. The sidebar and the
 * panel get their share of the room whatever they hold, so that nothing moves when that changes.
 * They are to scroll.
 *
 * The property "narrow" and the style class of that name tell which it is. The property "crowded"
 * says that the sidebar has had to give way to the panel. Their handlers may show and hide what is
 * inside the layout. "sidebar-width" is what the sidebar gets beside the content. */
#define QF_TYPE_LAYOUT (qf_layout_get_type ())
G_DECLARE_FINAL_TYPE (QfLayout, qf_layout, QF, LAYOUT, GtkWidget)

gboolean qf_layout_is_narrow (QfLayout *self);
gboolean qf_layout_is_crowded (QfLayout *self);
