#include "qf-minimap.h"

#include <glib/gi18n.h>

#include "qf-diagram-texture.h"
#include "qf-signals.h"
#include "qf-widgets.h"

struct _QfMinimap
{
  GtkWidget parent_instance;

  QfViewModel *view_model;
  QfDiagramTexture *texture;
  GtkGesture *drag;
};

G_DEFINE_FINAL_TYPE (QfMinimap, qf_minimap, GTK_TYPE_WIDGET)

static QfViewport
make_viewport (QfMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  QfViewport viewport = {
    qf_view_model_get_viewport (self->view_model)->grid,
    gtk_widget_get_width (widget),
    gtk_widget_get_height (widget),
    gtk_widget_get_scale_factor (widget),
    .hides_numbers = TRUE,
  };

  qf_viewport_fit (&viewport);
  return viewport;
}

static void
qf_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QfMinimap *self = QF_MINIMAP (widget);
  QfViewport viewport = make_viewport (self);
  QfTheme theme = qf_theme_for_widget (widget);
  QfOutline in_view = { QF_OUTLINE_VIEW,
                        qf_viewport_get_visible (qf_view_model_get_viewport (self->view_model)) };
  cairo_t *cr;

  qf_diagram_texture_snapshot (self->texture, snapshot,
                               qf_view_model_get_marked_pane (self->view_model)->diagram, NULL,
                               &viewport, &theme);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, viewport.width, viewport.height));
  qf_paint_outline (cr, &in_view, &viewport, &theme);
  cairo_destroy (cr);
}

/* Centres the view on the point under the pointer. */
static void
drag_cb (QfMinimap *self)
{
  const QfViewport *view = qf_view_model_get_viewport (self->view_model);
  QfViewport map = make_viewport (self);
  double ratio = view->cell_size / map.cell_size;
  double x, y;

  if (!gtk_gesture_get_point (
          self->drag, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (self->drag)), &x,
          &y))
    return;

  qf_camera_pan (qf_view_model_get_camera (self->view_model),
                 view->width / 2.0 - (x - map.x) * ratio - view->x,
                 view->height / 2.0 - (y - map.y) * ratio - view->y);
}

/* Frees the texture, which holds a reference to the grids of its diagram. */
static void
qf_minimap_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qf_minimap_parent_class)->unmap (widget);
  qf_diagram_texture_clear (QF_MINIMAP (widget)->texture);
  gtk_event_controller_reset (GTK_EVENT_CONTROLLER (QF_MINIMAP (widget)->drag));
}

static void
qf_minimap_finalize (GObject *object)
{
  QfMinimap *self = QF_MINIMAP (object);

  qf_diagram_texture_free (self->texture);
  g_object_unref (self->view_model);

  G_OBJECT_CLASS (qf_minimap_parent_class)->finalize (object);
}

static void
qf_minimap_class_init (QfMinimapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_minimap_finalize;
  widget_class->snapshot = qf_minimap_snapshot;
  widget_class->unmap = qf_minimap_unmap;
  gtk_widget_class_set_css_name (widget_class, "minimap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qf_minimap_init (QfMinimap *self)
{
  self->texture = qf_diagram_texture_new ();
  self->drag = gtk_gesture_drag_new ();
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->drag));
  qf_follow (self, self->drag, "drag-begin", drag_cb);
  qf_follow (self, self->drag, "drag-update", drag_cb);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grab");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Overview"), -1);
}

GtkWidget *
qf_minimap_new (QfViewModel *view_model)
{
  QfMinimap *self = g_object_new (QF_TYPE_MINIMAP, NULL);

  self->view_model = g_object_ref (view_model);
  qf_follow (self, view_model, "panes-changed", gtk_widget_queue_draw);
  qf_follow (self, qf_view_model_get_camera (view_model), "moved", gtk_widget_queue_draw);
  return GTK_WIDGET (self);
}

gboolean
qf_minimap_is_dragged (QfMinimap *self)
{
  return gtk_gesture_is_active (self->drag);
}
