#include "qf-scan-overlay.h"

#define WHITE 0xffffff
#define BLACK 0x000000
#define ACCENT 0x3584e4
#define WARNING 0xffb000

#define MAX_DOT_RADIUS 13
#define MIN_LABEL_RADIUS 6

static void
set_colour (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

static void
stroke_on_dark (cairo_t *cr, guint32 rgb, double width, double alpha)
{
  set_colour (cr, BLACK, 0.6 * alpha);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  set_colour (cr, rgb, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
trace_line (cairo_t *cr, QfPoint from, QfPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
trace_outline (cairo_t *cr, const QfLattice *lattice)
{
  QfPoint corners[4];

  qf_lattice_get_corners (lattice, corners);
  cairo_new_sub_path (cr);
  for (int i = 0; i < 4; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

static void
outline_cell (cairo_t *cr, const QfLattice *lattice, QfCell cell, guint32 rgb)
{
  QfLattice one = qf_lattice_take (lattice, (QfRect){ cell.row, cell.column, 1, 1 });

  trace_outline (cr, &one);
  stroke_on_dark (cr, rgb, 3, 1);
}

static void
draw_label (cairo_t *cr, GtkWidget *widget, QfPoint centre, double height, const char *label)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, label);
  PangoAttrList *attributes = pango_attr_list_new ();
  PangoRectangle ink;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (height * PANGO_SCALE));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, centre.x - ink.x - ink.width / 2.0, centre.y - ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
qf_scan_overlay_draw_dot (cairo_t *cr, GtkWidget *widget, QfPoint centre, double radius,
                          guint32 colour, const char *label)
{
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  stroke_on_dark (cr, WHITE, radius < MIN_LABEL_RADIUS ? 0.5 : 1.25, 1);

  set_colour (cr, qf_scan_color_from_rgb (colour).light > 140 ? BLACK : WHITE, 1);
  if (label != NULL && radius >= MIN_LABEL_RADIUS)
    draw_label (cr, widget, centre, 1.25 * radius, label);
}

static void
draw_frame (cairo_t *cr, const QfLattice *lattice)
{
  QfSize size = lattice->size;
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  trace_outline (cr, lattice);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  set_colour (cr, BLACK, 0.35);
  cairo_fill (cr);

  for (int row = 1; row < size.rows; row++)
    trace_line (cr, qf_lattice_locate (lattice, 0, row),
                qf_lattice_locate (lattice, size.columns, row));
  for (int column = 1; column < size.columns; column++)
    trace_line (cr, qf_lattice_locate (lattice, column, 0),
                qf_lattice_locate (lattice, column, size.rows));
  stroke_on_dark (cr, WHITE, 1, 0.6);

  trace_outline (cr, lattice);
  stroke_on_dark (cr, WHITE, 2, 1);
}

static void
draw_handles (cairo_t *cr, const QfLattice *lattice)
{
  QfPoint corners[4];

  qf_lattice_get_corners (lattice, corners);
  for (int i = 0; i < 4; i++)
    {
      cairo_arc (cr, corners[i].x, corners[i].y, QF_SCAN_HANDLE_RADIUS, 0, 2 * G_PI);
      set_colour (cr, ACCENT, 1);
      cairo_fill_preserve (cr);
      stroke_on_dark (cr, WHITE, 2, 1);
    }
}

void
qf_scan_overlay_draw_lattice (cairo_t *cr, const QfLattice *lattice)
{
  draw_frame (cr, lattice);
  draw_handles (cr, lattice);
}

static void
draw_tile (cairo_t *cr, GtkWidget *widget, const QfScan *scan, const QfLattice *lattice,
           QfCell cell)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);
  QfPoint centre = qf_lattice_get_centre (lattice, cell);
  double radius = MIN (0.22 * MIN (pitch.x, pitch.y), MAX_DOT_RADIUS);
  gint8 state = scan->cells[cell.row][cell.column];
  gboolean doubtful = scan->doubtful[cell.row][cell.column];
  char number[] = { '1' + state, '\0' };

  if (doubtful)
    outline_cell (cr, lattice, cell, WARNING);
  if (state != QF_SCAN_HOLE)
    {
      qf_scan_overlay_draw_dot (cr, widget, centre, radius, scan->states.colours[state],
                                doubtful                 ? "?"
                                : scan->states.count > 2 ? number
                                                         : NULL);
      return;
    }

  for (int slope = -1; slope <= 1; slope += 2)
    trace_line (cr, (QfPoint){ centre.x - radius, centre.y - slope * radius },
                (QfPoint){ centre.x + radius, centre.y + slope * radius });
  stroke_on_dark (cr, WHITE, 1.5, 1);
}

void
qf_scan_overlay_draw (cairo_t *cr, GtkWidget *widget, const QfScan *scan, const QfLattice *lattice,
                      const QfCell *cursor)
{
  draw_frame (cr, lattice);
  for (int row = 0; row < lattice->size.rows; row++)
    for (int column = 0; column < lattice->size.columns; column++)
      draw_tile (cr, widget, scan, lattice, (QfCell){ row, column });
  if (cursor != NULL)
    outline_cell (cr, lattice, *cursor, ACCENT);
  draw_handles (cr, lattice);
}
