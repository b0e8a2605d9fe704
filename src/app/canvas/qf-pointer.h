#pragma once

#include <gtk/gtk.h>

#include "qf-view-model.h"

/* Handles the mouse, the touchpad and touch on a widget that shows one of a view model's panes.
 *
 * Signal "pressed": a button or a finger has come down; it is emitted before the press takes
 * effect. */
#define QF_TYPE_POINTER (qf_pointer_get_type ())
G_DECLARE_FINAL_TYPE (QfPointer, qf_pointer, QF, POINTER, GObject)

/* The handler must not outlive @widget. */
QfPointer *qf_pointer_new (GtkWidget *widget, QfViewModel *view_model, int pane);
