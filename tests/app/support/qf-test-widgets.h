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
