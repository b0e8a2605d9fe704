#pragma once

#include <gtk/gtk.h>

/* In GTK 4.8 on X11, a popover that closes under the pointer keeps taking its clicks for as long as
 * the window has an animation. This prevents that for every popover. Call it once. */
void qf_keep_clicks_after_popovers (void);
