#pragma once

#include <adwaita.h>

/* Finding and using widgets as a person does: by what they say. Hidden ones are never found. */

/* The first widget under @root with this text as its label or its tooltip, or NULL. */
GtkWidget *qf_test_find_text (gpointer root, const char *text);
/* The first widget of this type under @root, or NULL. */
gpointer qf_test_find_type (gpointer root, GType type);

/* Clicks the button that says @text, which must be there and be sensitive. */
void qf_test_click (gpointer root, const char *text);

/* Sends real input with xdotool. The main loop keeps running meanwhile. */
void qf_test_drive (const char *commands);
/* Waits for a window whose title matches @pattern, and applies @commands, which may be repeated. */
void qf_test_drive_window (const char *pattern, const char *commands);
/* Raises the window of @widget, which has a title of its own, and waits until it has the keys. */
void qf_test_focus_window (gpointer widget);
/* Moves the real pointer to a point of @widget. */
void qf_test_point_at (gpointer widget, double x, double y);
/* Waits until the window of @widget has had all the input sent so far, and has been laid out. */
void qf_test_wait_for_frames (gpointer widget);
