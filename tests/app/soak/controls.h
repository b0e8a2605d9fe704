#pragma once

#include <adwaita.h>

/* What a person can use in any window, found by looking at its widgets. */

/* The controls that are on screen and sensitive. */
GPtrArray *list_controls (GtkWindow *window);
/* Quadflip's own widgets that listen to the pointer, such as the canvas. */
GPtrArray *list_pointer_targets (GtkWindow *window);
/* The detailed names of the actions in the window's menus, buttons and shortcuts. */
GPtrArray *list_actions (GtkWindow *window);

/* A name that finds the same control in another run: “GtkButton “Stop” 1”. */
char *name_control (GPtrArray *controls, guint index);
/* Returns NULL if it is not on screen. */
GtkWidget *find_control (GtkWindow *window, const char *name);
/* Presses it, or gives it the value that @choice, from 0 to 99, stands for. */
void use_control (GtkWidget *control, int choice);
