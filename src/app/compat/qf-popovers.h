#pragma once

#include <gtk/gtk.h>

/* In GTK 4.8 on X11, a popover that closes under the pointer keeps receiving clicks for as long as
 * the window has an animation. This function fixes the bug for every popover. Call it once. */
void qf_keep_clicks_after_popovers (void);
