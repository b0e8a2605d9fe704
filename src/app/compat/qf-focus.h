#pragma once

#include <gtk/gtk.h>

/* When the focused widget leaves the screen or turns insensitive, moves the focus to the nearest
 * one around it, at once.
 *
 * GTK 4.8 waits for the next frame, and leaks the widget if another is hidden meanwhile. It also
 * leaves the focus in a menu that was closed on a submenu, and then drops every key. */
void qf_keep_focus_on_screen (GtkWindow *window);
