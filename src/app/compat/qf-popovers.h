#pragma once

#include <gtk/gtk.h>

/* Mends two faults of old GTK under X11, for every popover of the program. Call it once.
 *
 * A popover whose anchor is off every monitor, or moves there, cannot be placed. And one that has
 * closed under the pointer goes on taking its clicks while something in the window is animated. */
void qf_mend_popovers (void);
