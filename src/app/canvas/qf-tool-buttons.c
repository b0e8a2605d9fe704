#include "qf-tool-buttons.h"

#include <glib/gi18n.h>

#include "qf-signals.h"
#include "qf-widgets.h"

struct _QfToolButtons
{
  GtkBox parent_instance;

  GtkMenuButton *shape_button;
  GtkWidget *brush_button;
  GtkLabel *swatch;
  GMenu *size_menu;
  GtkMenuButton *symmetry_button;

  QfEditor *editor;
  int max_brush_size; /* the maximum that the size menu was built for */
};

G_DEFINE_FINAL_TYPE (QfToolButtons, qf_tool_buttons, GTK_TYPE_BOX)

static void
fill_size_menu (QfToolButtons *self, int max_size)
{
  self->max_brush_size = max_size;
  g_menu_remove_all (self->size_menu);
  for (int size = 1; max_size > 1 && size <= max_size; size *= 2)
    {
      /* Translators: the rows and columns of a grid or a brush. */
      g_autofree char *label = g_strdup_printf (_ ("%d × %d"), size, size);
      g_autofree char *action = g_strdup_printf ("edit.brush-size(%d)", size);

      g_menu_append (self->size_menu, label, action);
    }
}

/* The brush button shows the ink's colour and the brush size. */
static void
refresh_brush (QfToolButtons *self)
{
  QfBrush brush = qf_editor_get_brush (self->editor);
  int max_size = qf_editor_get_max_brush_size (self->editor);
  gboolean white = qf_editor_uses_ink (self->editor) && brush.value == 0;
  g_autofree char *size = g_strdup_printf ("%d", brush.size);
  g_autofree char *name = g_strdup_printf (
      white ? _ ("Brush: White, %d × %d") : _ ("Brush: Black, %d × %d"), brush.size, brush.size);

  if (max_size != self->max_brush_size)
    fill_size_menu (self, max_size);

  gtk_widget_set_visible (self->brush_button, max_size > 1 || qf_editor_uses_ink (self->editor));
  gtk_label_set_label (self->swatch, max_size > 1 ? size : "");
  qf_widget_set_css_class (GTK_WIDGET (self->swatch), "white", white);
  if (g_strcmp0 (name, gtk_widget_get_tooltip_text (self->brush_button)) != 0)
    {
      gtk_widget_set_tooltip_text (self->brush_button, name);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->brush_button),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
}

static void
show_choice (GtkMenuButton *button, const char *icon, gboolean in_use)
{
  if (g_strcmp0 (icon, gtk_menu_button_get_icon_name (button)) != 0)
    gtk_menu_button_set_icon_name (button, icon);
  qf_widget_set_css_class (GTK_WIDGET (button), "in-use", in_use);
}

static void
refresh (QfToolButtons *self)
{
  static const char *const shape_icons[] = {
    [QF_TOOL_LINE] = "qf-tool-line-symbolic",
    [QF_TOOL_RECTANGLE] = "qf-tool-rectangle-symbolic",
    [QF_TOOL_FILLED_RECTANGLE] = "qf-tool-filled-rectangle-symbolic",
    [QF_TOOL_ELLIPSE] = "qf-tool-ellipse-symbolic",
    [QF_TOOL_FILLED_ELLIPSE] = "qf-tool-filled-ellipse-symbolic",
  };
  static const char *const symmetry_icons[] = {
    [QF_SYMMETRY_NONE] = "qf-symmetry-left-right-symbolic",
    [QF_SYMMETRY_LEFT_RIGHT] = "qf-symmetry-left-right-symbolic",
    [QF_SYMMETRY_TOP_BOTTOM] = "qf-symmetry-top-bottom-symbolic",
    [QF_SYMMETRY_BOTH] = "qf-symmetry-both-symbolic",
  };
  QfTool tool = qf_editor_get_tool (self->editor);
  QfSymmetry symmetry = qf_editor_get_brush (self->editor).symmetry;
  gboolean is_shape = qf_tool_draws_shape (tool);

  show_choice (self->shape_button, is_shape ? shape_icons[tool] : "qf-tool-shapes-symbolic",
               is_shape);
  show_choice (self->symmetry_button, symmetry_icons[symmetry], symmetry != QF_SYMMETRY_NONE);
  refresh_brush (self);
}

static void
qf_tool_buttons_finalize (GObject *object)
{
  g_clear_object (&QF_TOOL_BUTTONS (object)->editor);

  G_OBJECT_CLASS (qf_tool_buttons_parent_class)->finalize (object);
}

static void
qf_tool_buttons_class_init (QfToolButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_tool_buttons_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-tool-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, QfToolButtons, shape_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolButtons, brush_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolButtons, swatch);
  gtk_widget_class_bind_template_child (widget_class, QfToolButtons, size_menu);
  gtk_widget_class_bind_template_child (widget_class, QfToolButtons, symmetry_button);
}

static void
qf_tool_buttons_init (QfToolButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qf_tool_buttons_set_editor (QfToolButtons *self, QfEditor *editor)
{
  self->editor = g_object_ref (editor);
  qf_follow (self, editor, "notify", refresh);
  refresh (self);
}
