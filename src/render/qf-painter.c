#include "qf-painter.h"

#include "qf-grid-summary.h"
#include "qf-large-cells.h"
#include "qf-overview.h"
#include "qf-rulers.h"

#define MIN_LARGE_CELL_SIZE 6
/* Coloured cells are drawn one by one down to this size, because the overview has only black and
 * white. */
#define MIN_COLOURED_SIZE 3

/* Smaller grids can be summarized while painting, in a fraction of one frame's time. */
#define MIN_PREPARED_CELLS (8192 * 8192)

/* Above these numbers of cells, vector paths would make a PDF or SVG too slow to view. */
#define MAX_TRACED_LARGE_CELLS (64 * 64)
#define MAX_TRACED_OVERVIEW (512 * 512)

struct _QfPainter
{
  QfOverview *overview;
};

QfPainter *
qf_painter_new (void)
{
  QfPainter *self = g_new (QfPainter, 1);

  self->overview = qf_overview_new ();
  return self;
}

void
qf_painter_free (QfPainter *self)
{
  qf_overview_free (self->overview);
  g_free (self);
}

static void
prepare_grid (QfDiagram *diagram, QfGrid *grid)
{
  QfGridSummary *summary = qf_grid_summary_new ();

  qf_grid_summary_set_grid (summary, grid);
  qf_grid_summary_complete (summary);
  g_hash_table_insert (diagram->summaries, grid, summary);
}

void
qf_prepare_diagram (QfDiagram *diagram)
{
  QfSize size = diagram != NULL ? qf_grid_get_size (diagram->cells) : (QfSize){ 0 };

  if (diagram == NULL || diagram->summaries != NULL ||
      size.rows * size.columns < MIN_PREPARED_CELLS)
    return;

  diagram->summaries =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) qf_grid_summary_free);
  prepare_grid (diagram, diagram->cells);
  for (guint i = 0; i < diagram->layers->len; i++)
    if (g_array_index (diagram->layers, QfMarkLayer, i).count > 0)
      prepare_grid (diagram, g_array_index (diagram->layers, QfMarkLayer, i).cells);
}

static gboolean
is_document (cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF;
}

/* A PDF uses masks instead of paths. Masks are small and fast as long as no cells are merged. */
static gboolean
can_trace_overview (cairo_t *cr, const QfViewport *viewport, int n_cells)
{
  return (is_document (cr) && n_cells <= MAX_TRACED_OVERVIEW) ||
         (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF &&
          viewport->cell_size * viewport->scale >= 1);
}

/* Draws a frame, so that the outermost cells stand out from a background of the same colour. */
static void
paint_frame (cairo_t *cr, const QfViewport *viewport, const QfTheme *theme)
{
  double line = qf_crisp_width (theme->dark ? 2 : 1, viewport->scale);
  QfBox box = qf_viewport_get_box (viewport, qf_viewport_get_visible (viewport));

  cairo_rectangle (cr, box.left - line / 2, box.top - line / 2, box.right - box.left + line,
                   box.bottom - box.top + line);
  qf_set_foreground (cr, theme, theme->dark ? 0.42 : 0.24);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
}

static void
paint_cells (QfPainter *self, cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
             const QfTheme *theme)
{
  QfRect visible = qf_viewport_get_visible (viewport);
  int n_cells = visible.rows * visible.columns;
  int least_size =
      qf_states_are_black_and_white (&diagram->states) ? MIN_LARGE_CELL_SIZE : MIN_COLOURED_SIZE;
  gboolean large =
      viewport->cell_size >= least_size && (!is_document (cr) || n_cells <= MAX_TRACED_LARGE_CELLS);

  if (!large || diagram->style == QF_CELL_STYLE_PIXELS)
    paint_frame (cr, viewport, theme);

  if (large && is_document (cr))
    qf_large_cells_trace (cr, diagram, viewport, theme);
  else if (large)
    qf_large_cells_paint (cr, diagram, viewport, theme);
  else if (can_trace_overview (cr, viewport, n_cells))
    qf_overview_trace (self->overview, cr, viewport);
  else
    qf_overview_paint (self->overview, cr, viewport);
}

void
qf_painter_paint (QfPainter *self, cairo_t *cr, const QfDiagram *diagram,
                  const QfViewport *viewport, const QfTheme *theme)
{
  QfBox room = qf_rulers_get_room (viewport, theme);

  g_return_if_fail (qf_size_equal (viewport->grid, qf_grid_get_size (diagram->cells)));

  qf_overview_set_diagram (self->overview, diagram);
  if (room.left >= room.right || room.top >= room.bottom ||
      qf_rect_is_empty (qf_viewport_get_visible (viewport)))
    return;

  cairo_save (cr);
  if (theme->font != NULL && !viewport->hides_numbers)
    qf_rulers_paint (cr, viewport, theme);

  cairo_rectangle (cr, room.left, room.top, room.right - room.left, room.bottom - room.top);
  cairo_clip (cr);
  paint_cells (self, cr, diagram, viewport, theme);
  if (theme->quadrant_lines && diagram->style == QF_CELL_STYLE_PIXELS)
    qf_paint_quadrant_lines (cr, viewport);
  for (guint i = 0; i < diagram->outlines->len; i++)
    qf_paint_outline (cr, &g_array_index (diagram->outlines, QfOutline, i), viewport, theme);
  cairo_restore (cr);
}
