#pragma once

#include <gtk/gtk.h>

/* After a layout, GTK makes up a motion with the buttons as the server has them by then. That can
 * overtake the release of a quick click, such as a tap on a touchpad, and cancel its gesture. This
 * keeps such motions from every widget in @window. Seen with GTK 4.8 on X11. */
void qf_keep_quick_clicks (GtkWindow *window);
