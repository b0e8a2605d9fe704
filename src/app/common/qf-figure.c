#include "qf-figure.h"

#include "qf-painter.h"
#include "qf-signals.h"
#include "qf-widgets.h"

/* Room for the frame and the outlines, which extend past the edge of the cells. */
#define MARGIN 2

struct _QfFigure
{
  GtkDrawingArea parent_instance;

  QfPainter *painter;
  QfDiagram *diagram; /* or NULL */
  int cell_size;      /* 0 to fill the allocation */
  gboolean is_thumbnail;

  gboolean has_mark;
  QfMark mark;
  QfCellStyle style;
};

G_DEFINE_FINAL_TYPE (QfFigure, qf_figure, GTK_TYPE_DRAWING_AREA)

static void
fit_without_numbers (QfViewport *viewport)
{
  QfSize grid = viewport->grid;
  double size = MIN ((viewport->width - 2.0 * MARGIN) / grid.columns,
                     (viewport->height - 2.0 * MARGIN) / grid.rows);

  /* Cells of unequal size would be noticeable, so round down unless that wastes much space. */
  viewport->cell_size = size > 3 || (int) size > 0.85 * size ? (int) size : size;
  viewport->x = (int) ((viewport->width - viewport->cell_size * grid.columns) / 2);
  viewport->y = (int) ((viewport->height - viewport->cell_size * grid.rows) / 2);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  QfFigure *self = QF_FIGURE (area);
  QfTheme theme = qf_theme_for_widget (GTK_WIDGET (self));
  QfViewport viewport = { .width = width,
                          .height = height,
                          .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                          .cell_size = self->cell_size,
                          .x = MARGIN,
                          .y = MARGIN };

  if (self->has_mark)
    qf_paint_swatch (cr, self->mark, self->style, width, &theme);
  if (self->diagram == NULL)
    return;

  viewport.grid = qf_grid_get_size (self->diagram->cells);
  if (self->is_thumbnail)
    fit_without_numbers (&viewport);
  if (viewport.cell_size == 0)
    qf_viewport_fit (&viewport);
  else
    theme.font = NULL; /* There is no room for row and column numbers. */
  qf_painter_paint (self->painter, cr, self->diagram, &viewport, &theme);
}

static void
qf_figure_finalize (GObject *object)
{
  QfFigure *self = QF_FIGURE (object);

  qf_painter_free (self->painter);
  qf_diagram_unref (self->diagram);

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
  self->painter = qf_painter_new ();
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
qf_figure_new (const QfDiagram *diagram, int cell_size)
{
  QfSize size = qf_grid_get_size (diagram->cells);
  QfFigure *self = figure_new (cell_size, size.columns * cell_size + 2 * MARGIN,
                               size.rows * cell_size + 2 * MARGIN);

  self->diagram = qf_diagram_ref (diagram);
  return GTK_WIDGET (self);
}

GtkWidget *
qf_figure_new_for_mark (QfMark mark, QfCellStyle style, int size)
{
  QfFigure *self = figure_new (size, size, size);

  qf_figure_set_mark (self, mark, style);
  return GTK_WIDGET (self);
}

GtkWidget *
qf_figure_new_thumbnail (int size)
{
  QfFigure *self = figure_new (0, 0, 0);

  self->is_thumbnail = TRUE;
  qf_figure_set_thumbnail_size (self, size);
  return GTK_WIDGET (self);
}

void
qf_figure_set_thumbnail_size (QfFigure *self, int size)
{
  g_object_set (self, "content-width", size + 2 * MARGIN, "content-height", size + 2 * MARGIN,
                NULL);
}

void
qf_figure_set_diagram (QfFigure *self, const QfDiagram *diagram)
{
  QfDiagram *old = self->diagram;

  if (diagram == old)
    return;

  self->diagram = qf_diagram_ref (diagram);
  qf_diagram_unref (old);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
qf_figure_set_mark (QfFigure *self, QfMark mark, QfCellStyle style)
{
  self->has_mark = TRUE;
  self->mark = mark;
  self->style = style;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
