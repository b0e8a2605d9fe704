#include "qf-cell-painter.h"

#include <math.h>

#include "qf-cell-symbols.h"

#define AMOUNT_BADGE 0x3d3846
#define BOARD_GREY 0x8b8a90

#define DIAGONAL 0.25
/* The minimum difference in lightness between a tile and its rim. A fainter rim would be invisible,
 * so it is not drawn. */
#define MIN_RIM_CONTRAST 0.04
#define MIN_SIZE_FOR_DIGITS 12

/* Two colours that differ this much in lightness can be distinguished without seeing their hue. */
#define CLEAR_LIGHTNESS_GAP 0.25

#define MISMATCHES                                                                                 \
  (QF_CONTENT_MARK (QF_MARK_SHOULD_BE_BLACK) | QF_CONTENT_MARK (QF_MARK_SHOULD_BE_WHITE))
#define CENTRAL_MARKS                                                                              \
  (QF_CONTENT_MARK (QF_MARK_FLIP) | QF_CONTENT_MARK (QF_MARK_FLIP_ONLY_HERE) |                     \
   QF_CONTENT_MARK (QF_MARK_FLIP_ONLY_THERE) | QF_CONTENT_MARK (QF_MARK_PROOF) |                   \
   QF_CONTENT_MARK (QF_MARK_REMEDY))

static int
get_number (QfCellContent content, int start)
{
  return (int) (content >> start & 0xf);
}

static QfCellContent
with_number (QfCellContent content, int start, int number)
{
  return (content & ~(0xfU << start)) | (QfCellContent) number << start;
}

QfCellContent
qf_cell_content_at (const QfDiagram *diagram, QfCell cell)
{
  QfCellContent content =
      with_number (0, QF_CONTENT_STATE, qf_grid_get_value (diagram->cells, cell));

  if (diagram->holes != NULL && qf_grid_get (diagram->holes, cell))
    content = QF_CONTENT_HOLE;
  if (diagram->wired != NULL && qf_grid_get (diagram->wired, cell))
    content |= QF_CONTENT_WIRED;
  for (guint i = 0; i < diagram->layers->len; i++)
    {
      const QfMarkLayer *layer = &g_array_index (diagram->layers, QfMarkLayer, i);
      int value = qf_grid_get_value (layer->cells, cell);

      content |= (value > 0) * QF_CONTENT_MARK (layer->mark);
      if (value > 1)
        content = with_number (
            content, layer->mark == QF_MARK_REACH ? QF_CONTENT_AMOUNT : QF_CONTENT_TIMES, value);
    }
  return content;
}

/* Draws diagonal hatching that continues from one hole into the next. */
static void
paint_hole (const QfCellPainter *self, const QfBatch *batch, double width, double height)
{
  cairo_t *cr = batch->cr;
  int n_lines = CLAMP ((int) (width / 9), 2, 6);

  for (int i = 0; i < n_lines; i++)
    {
      double along = (i + 0.5) / n_lines;

      cairo_move_to (cr, 0, along * height);
      cairo_line_to (cr, along * width, 0);
      cairo_move_to (cr, along * width, height);
      cairo_line_to (cr, width, along * height);
    }
  qf_set_foreground (cr, self->theme, self->theme->dark ? 0.24 : 0.18);
  cairo_set_line_width (cr, 1);
  qf_batch_paint_copies (batch, cairo_stroke);
  cairo_new_path (cr);
}

static QfColor
get_background (const QfCellPainter *self, QfCellContent content)
{
  QfColor color = qf_state_get_color (&self->states, get_number (content, QF_CONTENT_STATE));

  for (QfMark mark = 0; mark < QF_CONTENT_N_MARKS; mark++)
    if (content & QF_CONTENT_MARK (mark))
      color = qf_mark_tint_background (mark, color);
  return color;
}

/* Paints each run of adjacent cells as one wide line. Returns the part of a cell that the grid
 * lines do not cover. */
static QfBox
paint_pixels (const QfCellPainter *self, const QfBatch *batch, double width, double height)
{
  const QfCellOrigin *origins = batch->origins;
  double line = qf_crisp_width (1, self->scale);

  for (guint i = 0; i < batch->n_origins; i++)
    {
      cairo_move_to (batch->cr, origins[i].x, origins[i].y + height / 2);
      while (i + 1 < batch->n_origins && origins[i + 1].y == origins[i].y &&
             origins[i + 1].x < origins[i].x + 1.5 * width)
        i++;
      cairo_line_to (batch->cr, origins[i].x + width, origins[i].y + height / 2);
    }
  qf_set_color (batch->cr, batch->background, 1);
  cairo_set_line_width (batch->cr, height);
  cairo_stroke (batch->cr);
  return (QfBox){ line, line, width, height };
}

/* Poppler moves strokes to whole pixels if a path has only horizontal and vertical lines, which can
 * hide a thin rim. A short diagonal inside the last tile prevents that. */
static void
fill_with_diagonal (cairo_t *cr)
{
  cairo_rel_line_to (cr, DIAGONAL, DIAGONAL);
  cairo_fill (cr);
}

static void
stroke_with_diagonal (cairo_t *cr)
{
  cairo_rel_line_to (cr, DIAGONAL, DIAGONAL);
  cairo_stroke (cr);
}

/* Paints the current rectangle, grown by @radius and with corners of that radius. */
static void
paint_rounded (const QfBatch *batch, QfColor color, double radius, gboolean filled)
{
  qf_set_color (batch->cr, color, 1);
  cairo_set_line_width (batch->cr, 2 * radius);
  if (filled)
    qf_batch_paint_copies (batch, fill_with_diagonal);
  qf_batch_paint_copies (batch, stroke_with_diagonal);
}

/* The rim separates a tile from a background of the same colour. The rounded corners are the joins
 * of a stroked rectangle, which has a quarter of the points that arcs would need. */
static QfBox
paint_tiles (const QfCellPainter *self, const QfBatch *batch, double width, double height)
{
  const QfTheme *theme = self->theme;
  double line = qf_crisp_width (1, self->scale);
  double gap = qf_crisp_width (width / 14, self->scale);
  double before = ceil (gap * self->scale / 2) / self->scale;
  double radius = fmax (width / 8, line);
  QfBox face = { before, before, width - gap + before, height - gap + before };
  QfColor rim = qf_mix_colors (batch->background, qf_get_foreground (theme),
                               qf_get_foreground_alpha (theme, theme->dark ? 0.42 : 0.22));
  gboolean has_rim = fabs (qf_measure_lightness (rim) - qf_measure_lightness (batch->background)) >
                     MIN_RIM_CONTRAST;

  /* On a dark background, a black tile would look like a missing one. */
  if (theme->dark)
    {
      cairo_rectangle (batch->cr, 0, 0, width, height);
      qf_batch_fill (batch, BOARD_GREY, 1);
      cairo_new_path (batch->cr);
    }
  cairo_rectangle (batch->cr, before + radius, before + radius, width - gap - 2 * radius,
                   height - gap - 2 * radius);
  if (has_rim)
    paint_rounded (batch, rim, radius, FALSE);
  paint_rounded (batch, batch->background, has_rim ? radius - line : radius, TRUE);
  cairo_new_path (batch->cr);
  return face;
}

static void
enter_face (cairo_t *cr, QfBox face)
{
  cairo_save (cr);
  cairo_translate (cr, (face.left + face.right) / 2, (face.top + face.bottom) / 2);
  cairo_scale (cr, face.right - face.left, face.bottom - face.top);
}

static void
paint_wiring (const QfCellPainter *self, cairo_t *cr, QfCellContent content, QfBox face)
{
  int state = get_number (content, QF_CONTENT_STATE);
  QfColor color = qf_state_get_color (&self->states, state);

  enter_face (cr, face);
  if (content & QF_CONTENT_HOLE && content & QF_CONTENT_WIRED)
    qf_paint_button (cr);
  else if (content & QF_CONTENT_WIRED)
    qf_paint_wire_end (cr, color);
  cairo_restore (cr);
}

static gboolean
has_digit (const QfCellPainter *self, QfCellContent content, QfBox face)
{
  double gap = fabs (qf_measure_lightness (qf_state_get_color (&self->states, 0)) -
                     qf_measure_lightness (qf_state_get_color (&self->states, 1)));

  return !(content & QF_CONTENT_HOLE) && face.right - face.left >= MIN_SIZE_FOR_DIGITS &&
         (self->states.count > 2 || gap < CLEAR_LIGHTNESS_GAP);
}

static gboolean
has_corner_digit (const QfCellPainter *self, QfCellContent content, QfBox face)
{
  return has_digit (self, content, face) && (self->states.count == 2 || content & CENTRAL_MARKS);
}

static void
paint_numbers (const QfCellPainter *self, cairo_t *cr, QfCellContent content, QfBox face)
{
  int state = get_number (content, QF_CONTENT_STATE);
  QfColor color = qf_state_get_color (&self->states, state);
  int times = get_number (content, QF_CONTENT_TIMES);
  int amount = get_number (content, QF_CONTENT_AMOUNT);
  gboolean is_on_mark =
      content & (QF_CONTENT_MARK (QF_MARK_FLIP) | QF_CONTENT_MARK (QF_MARK_PROOF)) &&
      !(content & QF_CONTENT_MARK (QF_MARK_REMEDY));

  enter_face (cr, face);
  if (has_digit (self, content, face))
    qf_paint_state_digit (cr, state, color, has_corner_digit (self, content, face));
  if (times > 1 && is_on_mark)
    qf_paint_count (cr, times);
  else if (times > 1)
    qf_paint_count_badge (cr, times, QF_COLOR_BLACK, QF_BADGE_ABOVE);
  if (amount > 1)
    qf_paint_count_badge (cr, amount, AMOUNT_BADGE, QF_BADGE_BELOW);
  cairo_restore (cr);
}

static void
paint_shapes (const QfCellPainter *self, const QfBatch *batch, QfCellContent content, QfBox face)
{
  cairo_t *cr = batch->cr;

  for (QfMark mark = 0; mark < QF_CONTENT_N_MARKS; mark++)
    {
      if (!(content & QF_CONTENT_MARK (mark)))
        continue;

      enter_face (cr, face);
      if (QF_CONTENT_MARK (mark) & MISMATCHES && content & CENTRAL_MARKS)
        {
          /* Move the mismatch mark to a corner, so that the central mark does not hide it. */
          cairo_translate (cr, 0.32, -0.32);
          cairo_scale (cr, 0.5, 0.5);
        }
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      qf_mark_paint (mark, batch,
                     mark == QF_MARK_FLIP ? get_number (content, QF_CONTENT_TIMES) > 1
                                          : has_corner_digit (self, content, face));
      cairo_restore (cr);
    }
}

typedef void (*PaintFunc) (const QfCellPainter *self, cairo_t *cr, QfCellContent content,
                           QfBox face);

static void
paint_in_each (const QfCellPainter *self, const QfBatch *batch, PaintFunc paint,
               QfCellContent content, QfBox face)
{
  for (guint i = 0; i < batch->n_origins; i++)
    {
      qf_batch_move_to_cell (batch, batch->matrix, i);
      paint (self, batch->cr, content, face);
    }
  cairo_set_matrix (batch->cr, &batch->matrix);
}

void
qf_cell_painter_paint_many (const QfCellPainter *self, cairo_t *cr, QfCellContent content,
                            double width, double height, const QfCellOrigin *origins,
                            guint n_origins)
{
  QfBatch batch = qf_batch_make (cr, origins, n_origins);
  QfBox face = { 0, 0, width, height };

  batch.background = get_background (self, content);
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (!(content & QF_CONTENT_HOLE))
    face = self->style == QF_CELL_STYLE_TILES ? paint_tiles (self, &batch, width, height)
                                              : paint_pixels (self, &batch, width, height);
  else if (!(content & QF_CONTENT_WIRED))
    paint_hole (self, &batch, width, height);

  if (content & QF_CONTENT_WIRED)
    paint_in_each (self, &batch, paint_wiring, content, face);
  paint_shapes (self, &batch, content, face);
  if (has_digit (self, content, face) || content >> QF_CONTENT_TIMES != 0)
    paint_in_each (self, &batch, paint_numbers, content, face);
  cairo_restore (cr);
}

/* The lines get stronger as the cells get larger. */
void
qf_cell_painter_fill_grid_lines (const QfCellPainter *self, cairo_t *cr, double cell_size)
{
  qf_set_color (cr, 0x85838c,
                self->theme->high_contrast ? 0.9 : CLAMP (cell_size / 60, 0.12, 0.28));
  cairo_fill (cr);
}

void
qf_cell_painter_paint (const QfCellPainter *self, cairo_t *cr, QfCellContent content, double width,
                       double height)
{
  double line = qf_crisp_width (1, self->scale);

  qf_cell_painter_paint_many (self, cr, content, width, height, &(QfCellOrigin){ 0 }, 1);
  if (self->style == QF_CELL_STYLE_PIXELS && !(content & QF_CONTENT_HOLE))
    {
      cairo_rectangle (cr, 0, 0, width, line);
      cairo_rectangle (cr, 0, line, line, height - line);
      qf_cell_painter_fill_grid_lines (self, cr, width);
    }
}

void
qf_paint_swatch (cairo_t *cr, QfMark mark, QfCellStyle style, double size, const QfTheme *theme)
{
  QfCellPainter painter = { style, theme, 1 };
  QfCellContent content = QF_CONTENT_MARK (mark);

  cairo_save (cr);
  qf_cell_painter_paint (&painter, cr, content, size, size);
  if (style == QF_CELL_STYLE_PIXELS)
    {
      cairo_rectangle (cr, 0.5, 0.5, size - 1, size - 1);
      qf_set_foreground (cr, theme, 0.15);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
