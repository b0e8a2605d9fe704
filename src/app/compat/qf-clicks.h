#pragma once

#include <gtk/gtk.h>

/* After a layout, GTK on X11 sends a synthetic motion event with the current state of the buttons.
 * It can arrive before the release of a quick click, such as a tap on a touchpad, and cancel the
 * click. This drops such events in @window while a button is down. GTK 4.8 and 4.22 both need it.
 */
void qf_keep_quick_clicks (GtkWindow *window);
