#pragma once

#include <gtk/gtk.h>

/* Mends three faults of old GTK, for every popover of the program. Call it once.
 *
 * A popover that is open when its window goes is leaked, and a tooltip then looks for its surface.
 * Under X11, one whose anchor is off every monitor, or moves there, cannot be placed; and one that
 * has closed under the pointer goes on taking its clicks while the window has an animation. */
void qf_mend_popovers (void);
