#pragma once

#include <gtk/gtk.h>

#include "qf-view-model.h"

/* The widget that draws one pane of a view model. The first canvas receives the keyboard focus. */
#define QF_TYPE_CANVAS (qf_canvas_get_type ())
G_DECLARE_FINAL_TYPE (QfCanvas, qf_canvas, QF, CANVAS, GtkWidget)

GtkWidget *qf_canvas_new (QfViewModel *view_model, int index);

QfViewModel *qf_canvas_get_view_model (QfCanvas *self);
