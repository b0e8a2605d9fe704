#pragma once

#include <gtk/gtk.h>

/* When the focused widget leaves the screen or turns insensitive, moves the focus to the nearest
 * one around it, at once.
 *
 * GTK waits for the next frame, and leaks the widget if another is hidden meanwhile. GTK 4.8 also
 * leaves the focus in a menu that was closed on a submenu, and then drops every key. */
void qf_keep_focus_on_screen (GtkWindow *window);
