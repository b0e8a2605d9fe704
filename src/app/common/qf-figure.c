#include "qf-figure.h"

#include "model/qf-signals.h"
#include "qf-painter.h"

/* Room for the frame and the outlines, which straddle the edge of the cells. */
#define MARGIN 2

struct _QfFigure
{
  GtkDrawingArea parent_instance;

  QfPanel *panel; /* NULL for a single mark */
  QfMark mark;
  QfCellStyle style;
  int cell_size;
};

G_DEFINE_FINAL_TYPE (QfFigure, qf_figure, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  QfFigure *self = QF_FIGURE (area);
  AdwStyleManager *style = adw_style_manager_get_default ();
  QfTheme theme = { .dark = adw_style_manager_get_dark (style),
                    .high_contrast = adw_style_manager_get_high_contrast (style) };

  if (self->panel != NULL)
    {
      g_autoptr (QfPainter) painter = qf_painter_new ();
      QfViewport viewport = { .grid = qf_grid_get_size (self->panel->cells),
                              .width = width,
                              .height = height,
                              .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                              .cell_size = self->cell_size,
                              .x = MARGIN,
                              .y = MARGIN };

      qf_painter_paint (painter, cr, self->panel, &viewport, &theme);
    }
  else
    qf_paint_swatch (cr, self->mark, self->style, self->cell_size, &theme);
}

static void
qf_figure_finalize (GObject *object)
{
  qf_panel_unref (QF_FIGURE (object)->panel);

  G_OBJECT_CLASS (qf_figure_parent_class)->finalize (object);
}

static void
qf_figure_class_init (QfFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_figure_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "figure");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
qf_figure_init (QfFigure *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  qf_follow (self, adw_style_manager_get_default (), "notify", gtk_widget_queue_draw);
}

static QfFigure *
figure_new (int cell_size, int width, int height)
{
  QfFigure *self = g_object_new (QF_TYPE_FIGURE, "content-width", width, "content-height", height,
                                 "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  self->cell_size = cell_size;
  return self;
}

GtkWidget *
qf_figure_new (const QfPanel *panel, int cell_size)
{
  QfSize size = qf_grid_get_size (panel->cells);
  QfFigure *self = figure_new (cell_size, size.columns * cell_size + 2 * MARGIN,
                               size.rows * cell_size + 2 * MARGIN);

  self->panel = qf_panel_ref (panel);
  return GTK_WIDGET (self);
}

GtkWidget *
qf_figure_new_for_mark (QfMark mark, QfCellStyle style, int size)
{
  QfFigure *self = figure_new (size, size, size);

  self->mark = mark;
  self->style = style;
  return GTK_WIDGET (self);
}
