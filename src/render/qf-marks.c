#include "qf-marks.h"

#include <math.h>

#define LIGHT_ORANGE 0xffcb8c
#define DARK_ORANGE 0xc64600
#define LIGHT_BLUE 0xd3e6fd
#define DARK_BLUE 0x1a56ad
#define DARK_GREY 0x3d3846
#define UNPAINTED_GREY 0xb4b2b8

#define RING_SIZE 20

/* A shape is painted in a square of side 1 around the origin. */
typedef void (*Shape) (const QfBatch *batch);

static void
add_circle (cairo_t *cr, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
}

static void
add_square (cairo_t *cr, double half_side, double radius)
{
  double centre = half_side - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, centre, -centre, radius, -G_PI_2, 0);
  cairo_arc (cr, centre, centre, radius, 0, G_PI_2);
  cairo_arc (cr, -centre, centre, radius, G_PI_2, G_PI);
  cairo_arc (cr, -centre, -centre, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

/* Adds a star whose corners alternate between the radii @outer and @inner, starting at the top. */
static void
add_star (cairo_t *cr, int n_corners, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    {
      double angle = 2 * G_PI * i / n_corners;
      double radius = i % 2 == 0 ? outer : inner;

      cairo_line_to (cr, radius * sin (angle), -radius * cos (angle));
    }
  cairo_close_path (cr);
}

static void
paint_dot (const QfBatch *batch)
{
  qf_batch_fill_disc (batch, DARK_ORANGE, 0.19);
}

static void
paint_ring (const QfBatch *batch)
{
  qf_batch_fill_disc (batch, LIGHT_BLUE, 0.2325);
  qf_batch_fill_disc (batch, batch->background, 0.1475);
}

static void
paint_dash (const QfBatch *batch)
{
  cairo_move_to (batch->cr, -0.1, 0.1);
  cairo_line_to (batch->cr, 0.1, -0.1);
  qf_batch_stroke (batch, 0x77767b, 0.045);
}

static void
paint_disc (const QfBatch *batch)
{
  qf_batch_fill_disc (batch, QF_COLOR_GREEN, 0.28);
}

static void
paint_plus (const QfBatch *batch)
{
  paint_disc (batch);
  cairo_move_to (batch->cr, -0.13, 0);
  cairo_line_to (batch->cr, 0.13, 0);
  cairo_move_to (batch->cr, 0, -0.13);
  cairo_line_to (batch->cr, 0, 0.13);
  qf_batch_stroke (batch, QF_COLOR_WHITE, 0.075);
}

static void
paint_triangle (const QfBatch *batch)
{
  cairo_translate (batch->cr, 0, 0.06);
  add_star (batch->cr, 6, 0.28, 0.14);
  qf_batch_stroke (batch, QF_COLOR_ORANGE, 0.1);
  qf_batch_fill (batch, QF_COLOR_ORANGE, 1);
}

static void
paint_diamond (const QfBatch *batch)
{
  add_star (batch->cr, 4, 0.27, 0.27);
  qf_batch_stroke (batch, QF_COLOR_BLUE, 0.1);
}

static void
paint_thin_frame (const QfBatch *batch)
{
  add_square (batch->cr, 0.39, 0.16);
  qf_batch_stroke (batch, QF_COLOR_WHITE, 0.15);
  qf_batch_stroke (batch, QF_COLOR_PURPLE, 0.1);
}

static void
paint_frame (const QfBatch *batch)
{
  add_square (batch->cr, 0.37, 0.03);
  qf_batch_stroke (batch, QF_COLOR_WHITE, 0.1);
  cairo_new_path (batch->cr);
  add_square (batch->cr, 0.425, 0.07);
  qf_batch_stroke (batch, QF_COLOR_RED, 0.13);
}

static void
paint_block (const QfBatch *batch)
{
  add_square (batch->cr, 0.28, 0.07);
  qf_batch_fill (batch, QF_COLOR_PURPLE, 1);
}

static void
paint_star (const QfBatch *batch)
{
  cairo_translate (batch->cr, 0, 0.015);
  add_star (batch->cr, 10, 0.22, 0.1);
  qf_batch_stroke (batch, QF_COLOR_BLACK, 0.06);
  qf_batch_fill (batch, QF_COLOR_YELLOW, 1);
}

static void
paint_halo (const QfBatch *batch)
{
  add_circle (batch->cr, 0.37);
  qf_batch_stroke (batch, QF_COLOR_BLACK, 0.14);
  qf_batch_stroke (batch, QF_COLOR_YELLOW, 0.09);
}

/* Paints @count corner brackets. The one at the top left comes last. */
static void
paint_some_corners (const QfBatch *batch, int count)
{
  for (int i = 0; i < count; i++)
    {
      cairo_move_to (batch->cr, 0.2, -0.38);
      cairo_line_to (batch->cr, 0.38, -0.38);
      cairo_line_to (batch->cr, 0.38, -0.2);
      cairo_rotate (batch->cr, G_PI_2);
    }
  qf_batch_stroke (batch, QF_COLOR_WHITE, 0.11);
  qf_batch_stroke (batch, DARK_GREY, 0.06);
}

static void
paint_corners (const QfBatch *batch)
{
  paint_some_corners (batch, 4);
}

/* The style of each mark, in the order of painting. */
static const struct
{
  Shape shape;
  QfColor background; /* over the whole cell, under every shape */
  double background_alpha;
  QfMarkTint tint;
} marks[] = {
  [QF_MARK_SHOULD_BE_BLACK] = { paint_dot, LIGHT_ORANGE, 1, { 0xffb057, 1, 0.3, TRUE } },
  [QF_MARK_SHOULD_BE_WHITE] = { paint_ring, DARK_BLUE, 1, { 0x1c64c4, 1, 0.3, TRUE } },
  [QF_MARK_UNPAINTED] = { paint_dash, UNPAINTED_GREY, 0.8, { UNPAINTED_GREY, 0.8, 0, FALSE } },
  [QF_MARK_FLIP] = { paint_plus, 0, 0, { QF_COLOR_GREEN, 0.9, 0.3, TRUE } },
  [QF_MARK_FLIP_ONLY_HERE] = { paint_triangle, 0, 0, { 0xffb057, 1, 0.3, TRUE } },
  [QF_MARK_FLIP_ONLY_THERE] = { paint_diamond, 0, 0, { 0x1c64c4, 1, 0.3, TRUE } },
  [QF_MARK_FAULT] = { paint_frame, 0, 0, { QF_COLOR_RED, 1, 0.7, TRUE } },
  [QF_MARK_PROOF] = { paint_block, 0, 0, { QF_COLOR_PURPLE, 0.9, 0.3, TRUE } },
  [QF_MARK_REMEDY] = { paint_star, 0, 0, { QF_COLOR_YELLOW, 0.9, 0.3, TRUE } },
  [QF_MARK_HINT] = { paint_halo, 0, 0, { QF_COLOR_YELLOW, 1, 1, TRUE } },
  [QF_MARK_CHANGED] = { paint_thin_frame, 0, 0, { QF_COLOR_PURPLE, 1, 0.7, TRUE } },
  /* This mark follows the pointer. It is grey, because no mismatch has that colour. */
  [QF_MARK_REACH] = { paint_corners, QF_COLOR_GREY, 0.3, { QF_COLOR_GREY, 0.6, 0.3, FALSE } },
};

const QfMarkTint *
qf_mark_get_tint (QfMark mark)
{
  return &marks[mark].tint;
}

QfColor
qf_mark_tint_background (QfMark mark, QfColor background)
{
  return qf_mix_colors (background, marks[mark].background, marks[mark].background_alpha);
}

void
qf_mark_paint (QfMark mark, const QfBatch *batch, gboolean beside_number)
{
  if (beside_number && mark == QF_MARK_FLIP)
    paint_disc (batch);
  else if (beside_number && mark == QF_MARK_REACH)
    paint_some_corners (batch, 3);
  else
    marks[mark].shape (batch);
  cairo_new_path (batch->cr);
}

/* A ring with a light and a dark edge is visible on any picture, and does not hide the cell. */
void
qf_mark_paint_ring (cairo_t *cr, QfMark mark, double x, double y)
{
  QfCellOrigin origin = { 0 };
  QfBatch batch = qf_batch_make (cr, &origin, 1);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, RING_SIZE, RING_SIZE);
  if (mark == QF_MARK_FAULT)
    add_square (cr, 0.55, 0.15);
  else
    add_circle (cr, 0.36);
  qf_batch_stroke (&batch, QF_COLOR_WHITE, 0.26);
  if (mark != QF_MARK_FAULT && mark != QF_MARK_SHOULD_BE_WHITE)
    qf_batch_stroke (&batch, QF_COLOR_BLACK, 0.18);
  qf_batch_stroke (&batch, marks[mark].tint.color, 0.13);
  cairo_new_path (cr);
  if (mark == QF_MARK_SHOULD_BE_BLACK)
    {
      add_circle (cr, 0.11);
      qf_batch_fill (&batch, DARK_ORANGE, 1);
      cairo_new_path (cr);
    }
  cairo_restore (cr);
}
