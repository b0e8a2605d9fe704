#pragma once

#include <gtk/gtk.h>

#include "qf-view-model.h"

/* Lays out the canvases with their titles, the scrollbars that they share and the swipe slider. */
#define QF_TYPE_CANVAS_AREA (qf_canvas_area_get_type ())
G_DECLARE_FINAL_TYPE (QfCanvasArea, qf_canvas_area, QF, CANVAS_AREA, GtkWidget)

/* Call this once, after construction. */
void qf_canvas_area_set_view_model (QfCanvasArea *self, QfViewModel *view_model);
void qf_canvas_area_focus_canvas (QfCanvasArea *self);
