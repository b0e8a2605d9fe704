#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 and libadwaita 1.2 leave some controls inside their own widgets without an accessible
 * name. This names the last control of @type in @widget, if there is one. */
void qf_name_part (gpointer widget, GType type, const char *name);

/* GTK 4.22 gives menu items no name over AT-SPI. This function names the items of each menu when it
 * opens. */
void qf_name_menu_items (GtkWindow *window);
