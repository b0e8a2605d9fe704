#pragma once

#include <gtk/gtk.h>

/* Moves the focus from @focus to its nearest visible ancestor that accepts the focus, or else to
 * the next widget. */
void qf_move_focus_out (GtkWidget *focus);

/* Keeps the keyboard working in two cases. Every GTK up to 4.22 drops the focus when its widget
 * becomes insensitive. GTK 4.8 also leaves the focus in a menu that was closed while it showed a
 * submenu, and then ignores every key. */
void qf_keep_focus_on_screen (GtkWindow *window);
