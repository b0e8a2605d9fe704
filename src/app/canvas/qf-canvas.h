#pragma once

#include <gtk/gtk.h>

#include "qf-view-model.h"

/* Shows one of a view model's panes. The first takes the keyboard. */
#define QF_TYPE_CANVAS (qf_canvas_get_type ())
G_DECLARE_FINAL_TYPE (QfCanvas, qf_canvas, QF, CANVAS, GtkWidget)

GtkWidget *qf_canvas_new (QfViewModel *view_model, int index);

QfViewModel *qf_canvas_get_view_model (QfCanvas *self);
