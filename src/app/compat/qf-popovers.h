#pragma once

#include <gtk/gtk.h>

/* Mends two faults of old GTK under X11, for every popover of the program. Call it once.
 *
 * A popover whose anchor is off every monitor does not open. And one that has closed under the
 * pointer goes on taking its clicks for as long as something in the window is animated. */
void qf_mend_popovers (void);
