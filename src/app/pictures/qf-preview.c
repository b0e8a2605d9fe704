#include "qf-preview.h"

#include "common/qf-widgets.h"
#include "model/qf-signals.h"

struct _QfPreview
{
  GtkWidget parent_instance;

  QfPainter *painter;
  QfPanel *panel;
};

G_DEFINE_FINAL_TYPE (QfPreview, qf_preview, GTK_TYPE_WIDGET)

static void
qf_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QfPreview *self = QF_PREVIEW (widget);
  QfTheme theme = qf_theme_for_widget (widget);
  QfViewport viewport = {
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .scale = gtk_widget_get_scale_factor (widget),
  };
  cairo_t *cr;

  if (self->panel == NULL)
    return;

  viewport.grid = qf_grid_get_size (self->panel->cells);
  qf_viewport_fit (&viewport);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, viewport.width, viewport.height));
  qf_painter_paint (self->painter, cr, self->panel, &viewport, &theme);
  cairo_destroy (cr);
}

static void
qf_preview_finalize (GObject *object)
{
  QfPreview *self = QF_PREVIEW (object);

  qf_painter_free (self->painter);
  qf_panel_unref (self->panel);
  G_OBJECT_CLASS (qf_preview_parent_class)->finalize (object);
}

static void
qf_preview_class_init (QfPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_preview_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = qf_preview_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qf_preview_init (QfPreview *self)
{
  self->painter = qf_painter_new ();
  qf_follow (self, adw_style_manager_get_default (), "notify", gtk_widget_queue_draw);
}

void
qf_preview_set_panel (QfPreview *self, const QfPanel *panel)
{
  QfPanel *old = self->panel;

  self->panel = qf_panel_ref (panel);
  qf_panel_unref (old);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
