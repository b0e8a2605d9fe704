#include "qf-cell-art.h"

#include <math.h>

#include "qf-state-art.h"

#define LIGHT_ORANGE 0xffcb8c
#define DARK_ORANGE 0xc64600
#define LIGHT_BLUE 0xd3e6fd
#define DARK_BLUE 0x1a56ad
#define DARK_GREY 0x3d3846
#define VEIL 0xb4b2b8
#define TRAY 0x8b8a90

#define BEACON_SIZE 20
#define MIN_LETTERED_SIZE 12

/* Two colours this far apart in lightness are told apart without seeing their hue. */
#define PLAIN_LIGHTNESS_GAP 0.25

/* A shape is painted in a square of side 1 around the origin. */
typedef void (*Shape) (cairo_t *cr);

static void
add_circle (cairo_t *cr, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
}

static void
add_rounded_box (cairo_t *cr, QfBox box, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.right - radius, box.top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.right - radius, box.bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.left + radius, box.bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.left + radius, box.top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
add_square (cairo_t *cr, double reach, double radius)
{
  add_rounded_box (cr, (QfBox){ -reach, -reach, reach, reach }, radius);
}

/* The corners lie by turns on two circles, starting from the top. */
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

/* Both keep the path, for the next coat. */
static void
fill (cairo_t *cr, QfColor color, double alpha)
{
  qf_set_color (cr, color, alpha);
  cairo_fill_preserve (cr);
}

static void
stroke (cairo_t *cr, QfColor color, double width)
{
  qf_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

static void
paint_dot (cairo_t *cr)
{
  add_circle (cr, 0.19);
  fill (cr, DARK_ORANGE, 1);
}

static void
paint_ring (cairo_t *cr)
{
  add_circle (cr, 0.19);
  stroke (cr, LIGHT_BLUE, 0.085);
}

static void
paint_dash (cairo_t *cr)
{
  cairo_move_to (cr, -0.1, 0.1);
  cairo_line_to (cr, 0.1, -0.1);
  stroke (cr, 0x77767b, 0.045);
}

static void
paint_disc (cairo_t *cr)
{
  add_circle (cr, 0.28);
  fill (cr, QF_COLOR_GREEN, 1);
}

static void
paint_plus (cairo_t *cr)
{
  paint_disc (cr);
  cairo_new_path (cr);
  cairo_move_to (cr, -0.13, 0);
  cairo_line_to (cr, 0.13, 0);
  cairo_move_to (cr, 0, -0.13);
  cairo_line_to (cr, 0, 0.13);
  stroke (cr, QF_COLOR_WHITE, 0.075);
}

static void
paint_triangle (cairo_t *cr)
{
  cairo_translate (cr, 0, 0.06);
  add_star (cr, 6, 0.28, 0.14);
  stroke (cr, QF_COLOR_ORANGE, 0.1);
  fill (cr, QF_COLOR_ORANGE, 1);
}

static void
paint_diamond (cairo_t *cr)
{
  add_star (cr, 4, 0.27, 0.27);
  stroke (cr, QF_COLOR_BLUE, 0.1);
}

static void
paint_frame (cairo_t *cr)
{
  add_square (cr, 0.37, 0.03);
  stroke (cr, QF_COLOR_WHITE, 0.1);
  cairo_new_path (cr);
  add_square (cr, 0.425, 0.07);
  stroke (cr, QF_COLOR_RED, 0.13);
}

static void
paint_thin_frame (cairo_t *cr)
{
  add_square (cr, 0.39, 0.16);
  stroke (cr, QF_COLOR_WHITE, 0.15);
  stroke (cr, QF_COLOR_PURPLE, 0.1);
}

static void
paint_block (cairo_t *cr)
{
  add_square (cr, 0.28, 0.07);
  fill (cr, QF_COLOR_PURPLE, 1);
}

static void
paint_star (cairo_t *cr)
{
  cairo_translate (cr, 0, 0.015);
  add_star (cr, 10, 0.22, 0.1);
  stroke (cr, QF_COLOR_BLACK, 0.06);
  fill (cr, QF_COLOR_YELLOW, 1);
}

static void
paint_halo (cairo_t *cr)
{
  add_circle (cr, 0.37);
  stroke (cr, QF_COLOR_BLACK, 0.14);
  stroke (cr, QF_COLOR_YELLOW, 0.09);
}

/* The one at the top left comes last. */
static void
paint_some_corners (cairo_t *cr, int count)
{
  for (int i = 0; i < count; i++)
    {
      cairo_move_to (cr, 0.2, -0.38);
      cairo_line_to (cr, 0.38, -0.38);
      cairo_line_to (cr, 0.38, -0.2);
      cairo_rotate (cr, G_PI_2);
    }
  stroke (cr, QF_COLOR_WHITE, 0.11);
  stroke (cr, DARK_GREY, 0.06);
}

static void
paint_corners (cairo_t *cr)
{
  paint_some_corners (cr, 4);
}

/* In the order of painting. */
static const struct
{
  Shape shape;
  QfColor wash; /* over the whole cell, under every shape */
  double wash_alpha;
  QfTint tint;
} marks[] = {
  [QF_MARK_SHOULD_BE_BLACK] = { paint_dot, LIGHT_ORANGE, 1, { 0xffb057, 1, 0.3, TRUE } },
  [QF_MARK_SHOULD_BE_WHITE] = { paint_ring, DARK_BLUE, 1, { 0x1c64c4, 1, 0.3, TRUE } },
  [QF_MARK_UNPAINTED] = { paint_dash, VEIL, 0.8, { VEIL, 0.8, 0, FALSE } },
  [QF_MARK_FLIP] = { paint_plus, 0, 0, { QF_COLOR_GREEN, 0.9, 0.3, TRUE } },
  [QF_MARK_FLIP_ONLY_HERE] = { paint_triangle, 0, 0, { 0xffb057, 1, 0.3, TRUE } },
  [QF_MARK_FLIP_ONLY_THERE] = { paint_diamond, 0, 0, { 0x1c64c4, 1, 0.3, TRUE } },
  [QF_MARK_FAULT] = { paint_frame, 0, 0, { QF_COLOR_RED, 1, 0.7, TRUE } },
  [QF_MARK_PROOF] = { paint_block, 0, 0, { QF_COLOR_PURPLE, 0.9, 0.3, TRUE } },
  [QF_MARK_REMEDY] = { paint_star, 0, 0, { QF_COLOR_YELLOW, 0.9, 0.3, TRUE } },
  [QF_MARK_HINT] = { paint_halo, 0, 0, { QF_COLOR_YELLOW, 1, 1, TRUE } },
  [QF_MARK_CHANGED] = { paint_thin_frame, 0, 0, { QF_COLOR_PURPLE, 1, 0.7, TRUE } },
  /* It follows the pointer, so it is grey: no mismatch has that colour. */
  [QF_MARK_REACH] = { paint_corners, QF_COLOR_GREY, 0.3, { QF_COLOR_GREY, 0.6, 0.3, FALSE } },
};

#define MISMATCHES (QF_LOOK_MARK (QF_MARK_SHOULD_BE_BLACK) | QF_LOOK_MARK (QF_MARK_SHOULD_BE_WHITE))
#define CENTREPIECES                                                                               \
  (QF_LOOK_MARK (QF_MARK_FLIP) | QF_LOOK_MARK (QF_MARK_FLIP_ONLY_HERE) |                           \
   QF_LOOK_MARK (QF_MARK_FLIP_ONLY_THERE) | QF_LOOK_MARK (QF_MARK_PROOF) |                         \
   QF_LOOK_MARK (QF_MARK_REMEDY))

static int
get_number (QfLook look, int start)
{
  return (int) (look >> start & 0xf);
}

static QfLook
with_number (QfLook look, int start, int number)
{
  return (look & ~(0xfU << start)) | (QfLook) number << start;
}

QfLook
qf_look_at (const QfDiagram *diagram, QfCell cell)
{
  QfLook look = with_number (0, QF_LOOK_STATE, qf_grid_get_value (diagram->cells, cell));

  if (diagram->holes != NULL && qf_grid_get (diagram->holes, cell))
    look = QF_LOOK_HOLE;
  if (diagram->wired != NULL && qf_grid_get (diagram->wired, cell))
    look |= QF_LOOK_WIRED;
  for (guint i = 0; i < diagram->layers->len; i++)
    {
      const QfLayer *layer = &g_array_index (diagram->layers, QfLayer, i);
      int value = qf_grid_get_value (layer->cells, cell);

      look |= (value > 0) * QF_LOOK_MARK (layer->mark);
      if (value > 1)
        look = with_number (look, layer->mark == QF_MARK_REACH ? QF_LOOK_AMOUNT : QF_LOOK_TIMES,
                            value);
    }
  return look;
}

const QfTint *
qf_mark_get_tint (QfMark mark)
{
  return &marks[mark].tint;
}

/* Hatching on the bare background, which runs on from one hole into the next. */
static void
paint_hole (const QfCellArt *self, cairo_t *cr, double width, double height)
{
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
  cairo_stroke (cr);
}

static void
fill_face (const QfCellArt *self, cairo_t *cr, QfLook look)
{
  fill (cr, qf_state_get_color (&self->states, get_number (look, QF_LOOK_STATE)), 1);
  for (guint mark = 0; mark < G_N_ELEMENTS (marks); mark++)
    if (look & QF_LOOK_MARK (mark) && marks[mark].wash_alpha > 0)
      fill (cr, marks[mark].wash, marks[mark].wash_alpha);
  cairo_new_path (cr);
}

/* Each pixel draws the grid lines along its top and its left. They fade in as room grows. */
static QfBox
paint_pixel (const QfCellArt *self, cairo_t *cr, QfLook look, double width, double height)
{
  double line = qf_crisp_width (1, self->scale);
  double alpha = self->theme->high_contrast ? 0.9 : CLAMP (width / 60, 0.12, 0.28);

  cairo_rectangle (cr, 0, 0, width, height);
  fill_face (self, cr, look);
  cairo_rectangle (cr, 0, 0, width, line);
  cairo_rectangle (cr, 0, line, line, height - line);
  qf_set_color (cr, 0x85838c, alpha);
  cairo_fill (cr);
  return (QfBox){ line, line, width, height };
}

/* The rim keeps a tile apart from a background of its own colour. */
static QfBox
paint_tile (const QfCellArt *self, cairo_t *cr, QfLook look, double width, double height)
{
  double line = qf_crisp_width (1, self->scale);
  double gap = qf_crisp_width (width / 14, self->scale);
  double before = ceil (gap * self->scale / 2) / self->scale;
  double radius = width / 8;
  QfBox face = { before, before, width - gap + before, height - gap + before };

  /* On a dark background, a black tile would look like a missing one. */
  if (self->theme->dark)
    {
      cairo_rectangle (cr, 0, 0, width, height);
      qf_set_color (cr, TRAY, 1);
      cairo_fill (cr);
    }
  add_rounded_box (cr, face, radius);
  fill_face (self, cr, look);
  add_rounded_box (cr,
                   (QfBox){ face.left + line / 2, face.top + line / 2, face.right - line / 2,
                            face.bottom - line / 2 },
                   radius - line / 2);
  qf_set_foreground (cr, self->theme, self->theme->dark ? 0.42 : 0.22);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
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
paint_wiring (const QfCellArt *self, cairo_t *cr, QfLook look, QfBox face)
{
  int state = get_number (look, QF_LOOK_STATE);
  QfColor color = qf_state_get_color (&self->states, state);

  enter_face (cr, face);
  if (look & QF_LOOK_HOLE && look & QF_LOOK_WIRED)
    qf_paint_button (cr);
  else if (look & QF_LOOK_WIRED)
    qf_paint_wire_end (cr, color);
  cairo_restore (cr);
}

static gboolean
has_digit (const QfCellArt *self, QfLook look, QfBox face)
{
  double gap = fabs (qf_measure_lightness (qf_state_get_color (&self->states, 0)) -
                     qf_measure_lightness (qf_state_get_color (&self->states, 1)));

  return !(look & QF_LOOK_HOLE) && face.right - face.left >= MIN_LETTERED_SIZE &&
         (self->states.count > 2 || gap < PLAIN_LIGHTNESS_GAP);
}

static gboolean
has_digit_aside (const QfCellArt *self, QfLook look, QfBox face)
{
  return has_digit (self, look, face) && (self->states.count == 2 || look & CENTREPIECES);
}

static void
paint_numbers (const QfCellArt *self, cairo_t *cr, QfLook look, QfBox face)
{
  int state = get_number (look, QF_LOOK_STATE);
  QfColor color = qf_state_get_color (&self->states, state);
  int times = get_number (look, QF_LOOK_TIMES);
  int amount = get_number (look, QF_LOOK_AMOUNT);
  gboolean has_ground = look & (QF_LOOK_MARK (QF_MARK_FLIP) | QF_LOOK_MARK (QF_MARK_PROOF)) &&
                        !(look & QF_LOOK_MARK (QF_MARK_REMEDY));

  enter_face (cr, face);
  if (has_digit (self, look, face))
    qf_paint_state_digit (cr, state, color, has_digit_aside (self, look, face));
  if (times > 1 && has_ground)
    qf_paint_count (cr, times);
  else if (times > 1)
    qf_paint_count_badge (cr, times, QF_COLOR_BLACK, QF_BADGE_ABOVE);
  if (amount > 1)
    qf_paint_count_badge (cr, amount, DARK_GREY, QF_BADGE_BELOW);
  cairo_restore (cr);
}

static void
paint_shapes (const QfCellArt *self, cairo_t *cr, QfLook look, QfBox face)
{
  for (guint mark = 0; mark < G_N_ELEMENTS (marks); mark++)
    {
      if (!(look & QF_LOOK_MARK (mark)))
        continue;

      enter_face (cr, face);
      if (QF_LOOK_MARK (mark) & MISMATCHES && look & CENTREPIECES)
        {
          /* It moves to a corner rather than be hidden. */
          cairo_translate (cr, 0.32, -0.32);
          cairo_scale (cr, 0.5, 0.5);
        }
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      if (mark == QF_MARK_FLIP && get_number (look, QF_LOOK_TIMES) > 1)
        paint_disc (cr);
      else if (mark == QF_MARK_REACH && has_digit_aside (self, look, face))
        paint_some_corners (cr, 3);
      else
        marks[mark].shape (cr);
      cairo_new_path (cr);
      cairo_restore (cr);
    }
}

void
qf_cell_art_paint (const QfCellArt *self, cairo_t *cr, QfLook look, double width, double height)
{
  QfBox face = { 0, 0, width, height };

  if (look & QF_LOOK_HOLE)
    {
      if (!(look & QF_LOOK_WIRED))
        paint_hole (self, cr, width, height);
    }
  else if (self->style == QF_CELL_STYLE_TILES)
    face = paint_tile (self, cr, look, width, height);
  else
    face = paint_pixel (self, cr, look, width, height);
  paint_wiring (self, cr, look, face);
  paint_shapes (self, cr, look, face);
  paint_numbers (self, cr, look, face);
}

/* A ring with a light and a dark edge shows on any picture, and leaves the cell itself in sight. */
void
qf_paint_beacon (cairo_t *cr, QfMark mark, double x, double y)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, BEACON_SIZE, BEACON_SIZE);
  if (mark == QF_MARK_FAULT)
    add_square (cr, 0.55, 0.15);
  else
    add_circle (cr, 0.36);
  stroke (cr, QF_COLOR_WHITE, 0.26);
  if (mark != QF_MARK_FAULT && mark != QF_MARK_SHOULD_BE_WHITE)
    stroke (cr, QF_COLOR_BLACK, 0.18);
  stroke (cr, marks[mark].tint.color, 0.13);
  cairo_new_path (cr);
  if (mark == QF_MARK_SHOULD_BE_BLACK)
    {
      add_circle (cr, 0.11);
      fill (cr, DARK_ORANGE, 1);
      cairo_new_path (cr);
    }
  cairo_restore (cr);
}

void
qf_paint_swatch (cairo_t *cr, QfMark mark, QfCellStyle style, double size, const QfTheme *theme)
{
  QfCellArt art = { style, theme, 1 };
  QfLook look = QF_LOOK_MARK (mark);

  cairo_save (cr);
  qf_cell_art_paint (&art, cr, look, size, size);
  if (style == QF_CELL_STYLE_PIXELS)
    {
      cairo_rectangle (cr, 0.5, 0.5, size - 1, size - 1);
      qf_set_foreground (cr, theme, 0.15);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
