#pragma once

#include <gtk/gtk.h>

#include "qf-view-model.h"

/* A small picture of the whole grid with its marks, and a frame around the part in view. Dragging
 * in it pans the view. */
#define QF_TYPE_MINIMAP (qf_minimap_get_type ())
G_DECLARE_FINAL_TYPE (QfMinimap, qf_minimap, QF, MINIMAP, GtkWidget)

GtkWidget *qf_minimap_new (QfViewModel *view_model);

/* TRUE during a press or a drag that began in the minimap. */
gboolean qf_minimap_is_dragged (QfMinimap *self);
