#include "qf-outlines.h"

#include <math.h>

/* A distance outside the view that is greater than any line's width. */
#define BEYOND 32
/* Outlines are enlarged to this size, since a smaller outline is easy to miss. */
#define MIN_SIZE 8
#define MIN_DIVISION_SIZE 12
#define MIN_FRAME_SIZE 32
#define FRAME_INSET 4
#define MIN_QUADRANT_LINE_SIZE 48

/* An outline is a line over a wider line (the casing) of the opposite lightness, so that it is
 * visible on both black and white. */
static const struct
{
  QfColor color, casing;
  double width;
  double dash;
  double outset; /* moves the line outwards, so that it does not hide a small cell's mark */
} lines[] = {
  [QF_OUTLINE_FAULT] = { QF_COLOR_RED, QF_COLOR_WHITE, 3 },
  [QF_OUTLINE_SUBJECT] = { QF_COLOR_YELLOW, QF_COLOR_BLACK, 3 },
  [QF_OUTLINE_SELECTION] = { QF_COLOR_BLACK, QF_COLOR_WHITE, 1, 4 },
  [QF_OUTLINE_POINTER] = { 0x5e5c64, QF_COLOR_WHITE, 2 },
  [QF_OUTLINE_CURSOR] = { 0x1c71d8, QF_COLOR_WHITE, 2, .outset = 2 },
  [QF_OUTLINE_IDLE_CURSOR] = { 0x77767b, QF_COLOR_WHITE, 1, .outset = 2 },
  [QF_OUTLINE_VIEW] = { QF_COLOR_GREEN, QF_COLOR_WHITE, 2 },
};

/* Clamps @box to near the view. Cairo draws coordinates in the millions incorrectly, and would
 * compute the dashes for the whole of a long line. */
static QfBox
limit_box (QfBox box, const QfViewport *viewport)
{
  return (QfBox){ fmax (box.left, -BEYOND), fmax (box.top, -BEYOND),
                  fmin (box.right, viewport->width + BEYOND),
                  fmin (box.bottom, viewport->height + BEYOND) };
}

static void
paint_division (cairo_t *cr, QfRect square, const QfViewport *viewport)
{
  double size = square.rows * viewport->cell_size;
  double width = qf_crisp_width (size >= 256 ? 3 : size >= 128 ? 2 : 1, viewport->scale);
  double before = floor (width * viewport->scale / 2) / viewport->scale;
  QfBox box = limit_box (qf_viewport_get_box (viewport, square), viewport);
  QfBox centre = qf_viewport_get_box (
      viewport, (QfRect){ square.row + square.rows / 2, square.column + square.columns / 2 });

  if (size < MIN_DIVISION_SIZE || box.left > box.right || box.top > box.bottom)
    return;

  if (centre.left >= box.left && centre.left <= box.right)
    cairo_rectangle (cr, centre.left - before, box.top, width, box.bottom - box.top);
  if (centre.top >= box.top && centre.top <= box.bottom)
    cairo_rectangle (cr, box.left, centre.top - before, box.right - box.left, width);
  qf_set_color (cr, 0xc061cb, 1);
  cairo_fill (cr);
}

/* Paints a frame inside a filled square, in the opposite colour to the square. */
static void
paint_filled_square (cairo_t *cr, const QfOutline *outline, const QfViewport *viewport)
{
  double width = qf_crisp_width (1, viewport->scale);
  double inset = FRAME_INSET + width / 2;
  QfBox box = limit_box (qf_viewport_get_box (viewport, outline->rect), viewport);

  if (outline->rect.rows * viewport->cell_size < MIN_FRAME_SIZE || box.left > box.right ||
      box.top > box.bottom)
    return;

  cairo_rectangle (cr, box.left + inset, box.top + inset, box.right - box.left - 2 * inset,
                   box.bottom - box.top - 2 * inset);
  qf_set_color (cr, outline->kind == QF_OUTLINE_WHITE_SQUARE ? QF_COLOR_BLACK : QF_COLOR_WHITE,
                0.85);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
qf_paint_quadrant_lines (cairo_t *cr, const QfViewport *viewport)
{
  QfRect visible = qf_viewport_get_visible (viewport);
  QfBox box = qf_viewport_get_box (viewport, visible);

  for (int side = viewport->grid.rows;
       side > 2 && side * viewport->cell_size >= MIN_QUADRANT_LINE_SIZE; side /= 2)
    {
      double size = side * viewport->cell_size;
      double width = qf_crisp_width (size >= 320 ? 3 : size >= 160 ? 2 : 1, viewport->scale);
      double before = floor (width * viewport->scale / 2) / viewport->scale;

      for (int row = visible.row / side * side + side / 2; row < visible.row + visible.rows;
           row += side)
        cairo_rectangle (cr, box.left, qf_viewport_get_box (viewport, (QfRect){ row }).top - before,
                         box.right - box.left, width);
      for (int column = visible.column / side * side + side / 2;
           column < visible.column + visible.columns; column += side)
        cairo_rectangle (cr, qf_viewport_get_box (viewport, (QfRect){ 0, column }).left - before,
                         box.top, width, box.bottom - box.top);
      qf_set_color (cr, QF_COLOR_GREY, size >= 2 * MIN_QUADRANT_LINE_SIZE ? 0.75 : 0.35);
      cairo_fill (cr);
    }
}

static void
grow_span (double *start, double *end, double outset, double scale)
{
  double growth = ceil (fmax ((MIN_SIZE - (*end - *start)) / 2, outset) * scale) / scale;

  *start -= growth;
  *end += growth;
}

static void
paint_border (cairo_t *cr, const QfOutline *outline, const QfViewport *viewport,
              const QfTheme *theme)
{
  double scale = viewport->scale;
  double width = qf_crisp_width (lines[outline->kind].width + (theme->high_contrast != 0), scale);
  /* A line with an odd width in pixels is sharp only if it runs through pixel centres. */
  double shift = fmod (round (width * scale), 2) / 2 / scale;
  QfBox box = qf_viewport_get_box (viewport, outline->rect);

  grow_span (&box.left, &box.right, lines[outline->kind].outset, scale);
  grow_span (&box.top, &box.bottom, lines[outline->kind].outset, scale);
  box = limit_box (box, viewport);
  if (box.left > box.right || box.top > box.bottom)
    return;

  cairo_rectangle (cr, box.left + shift, box.top + shift, box.right - box.left,
                   box.bottom - box.top);
  if (lines[outline->kind].casing != 0)
    {
      qf_set_color (cr, lines[outline->kind].casing, 1);
      cairo_set_line_width (cr, width + 2 * qf_crisp_width (1, scale));
      cairo_stroke_preserve (cr);
    }
  cairo_set_dash (cr, &lines[outline->kind].dash, lines[outline->kind].dash > 0, shift);
  qf_set_color (cr, lines[outline->kind].color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
qf_paint_outline (cairo_t *cr, const QfOutline *outline, const QfViewport *viewport,
                  const QfTheme *theme)
{
  if (qf_rect_is_empty (outline->rect))
    return;

  cairo_save (cr);
  if (outline->kind == QF_OUTLINE_DIVISION)
    paint_division (cr, outline->rect, viewport);
  else if (outline->kind == QF_OUTLINE_WHITE_SQUARE || outline->kind == QF_OUTLINE_BLACK_SQUARE)
    paint_filled_square (cr, outline, viewport);
  else
    paint_border (cr, outline, viewport, theme);
  cairo_restore (cr);
}
