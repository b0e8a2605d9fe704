#include "mock-paint.h"

#include <math.h>

double
pick (Pen pen, double least, double most)
{
  return least + (most - least) * g_rand_double (pen.rand);
}

int
pick_int (Pen pen, int least, int most)
{
  return g_rand_int_range (pen.rand, least, most + 1);
}

gboolean
chance (Pen pen, double probability)
{
  return g_rand_double (pen.rand) < probability;
}

Colour
pick_colour (Pen pen, double lightness, double colourfulness)
{
  double hue = pick (pen, 0, 2 * G_PI);
  double strength = colourfulness * pick (pen, 0.5, 1);
  double red = strength * cos (hue);
  double blue = strength * sin (hue);

  return (Colour){ CLAMP (lightness + red, 0, 1),
                   CLAMP (lightness - (0.3 * red + 0.11 * blue) / 0.59, 0, 1),
                   CLAMP (lightness + blue, 0, 1) };
}

Colour
mix (Colour from, Colour to, double share)
{
  return (Colour){ from.red + share * (to.red - from.red),
                   from.green + share * (to.green - from.green),
                   from.blue + share * (to.blue - from.blue) };
}

Colour
grey (double lightness)
{
  return (Colour){ lightness, lightness, lightness };
}

double
get_lightness (Colour colour)
{
  return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
}

Colour
get_ink (Colour background)
{
  return grey (get_lightness (background) > 0.5 ? 0.05 : 0.95);
}

Box
inset (Box box, double margin)
{
  return (Box){ box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin };
}

void
set_colour (Pen pen, Colour colour)
{
  cairo_set_source_rgb (pen.cr, colour.red, colour.green, colour.blue);
}

void
trace_box (Pen pen, Box box, double radius)
{
  radius = MIN (radius, MIN (box.width, box.height) / 2);
  cairo_new_sub_path (pen.cr);
  for (int i = 0; i < 4; i++)
    cairo_arc (pen.cr, i == 0 || i == 3 ? box.x + box.width - radius : box.x + radius,
               i < 2 ? box.y + box.height - radius : box.y + radius, radius, i * G_PI_2,
               (i + 1) * G_PI_2);
  cairo_close_path (pen.cr);
}

void
fill_box (Pen pen, Box box, double radius, Colour colour)
{
  trace_box (pen, box, radius);
  set_colour (pen, colour);
  cairo_fill (pen.cr);
}

void
outline_box (Pen pen, Box box, double radius, double width, Colour colour)
{
  trace_box (pen, inset (box, width / 2), radius);
  set_colour (pen, colour);
  cairo_set_line_width (pen.cr, width);
  cairo_stroke (pen.cr);
}

void
fill_gradient (Pen pen, Box box, double radius, Colour top, Colour bottom)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (0, box.y, 0, box.y + box.height);

  cairo_pattern_add_color_stop_rgb (pattern, 0, top.red, top.green, top.blue);
  cairo_pattern_add_color_stop_rgb (pattern, 1, bottom.red, bottom.green, bottom.blue);
  trace_box (pen, box, radius);
  cairo_set_source (pen.cr, pattern);
  cairo_fill (pen.cr);
  cairo_pattern_destroy (pattern);
}

/* The seven segments of a digit, and two diagonals. */
static void
draw_strokes (Pen pen, double x, double y, double height, guint strokes)
{
  static const int ends[][4] = { { 0, 0, 1, 0 }, { 1, 0, 1, 1 }, { 1, 1, 1, 2 },
                                 { 0, 2, 1, 2 }, { 0, 1, 0, 2 }, { 0, 0, 0, 1 },
                                 { 0, 1, 1, 1 }, { 0, 0, 1, 2 }, { 1, 0, 0, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    if (strokes >> i & 1)
      {
        cairo_move_to (pen.cr, x + ends[i][0] * height / 2, y + ends[i][1] * height / 2);
        cairo_line_to (pen.cr, x + ends[i][2] * height / 2, y + ends[i][3] * height / 2);
      }
  cairo_set_line_width (pen.cr, MAX (height / 8, 1));
  cairo_stroke (pen.cr);
}

static guint
get_letter (int code)
{
  return ((code * 2654435761U) >> 13 & (code % 5 == 0 ? 0x1ff : 0x7f)) | 0x10;
}

void
draw_letter (Pen pen, Box box, double height, int code, Colour colour)
{
  set_colour (pen, colour);
  draw_strokes (pen, box.x + box.width / 2 - height / 4, box.y + (box.height - height) / 2, height,
                get_letter (code));
}

void
draw_number (Pen pen, Box box, double height, int number, Colour colour)
{
  static const guint digits[] = { 0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f };
  double x = box.x + box.width / 2 + (number % 100 > 9 ? height / 8 : -height / 4);
  double y = box.y + (box.height - height) / 2;

  set_colour (pen, colour);
  draw_strokes (pen, x, y, height, digits[number % 10]);
  if (number % 100 > 9)
    draw_strokes (pen, x - 0.75 * height, y, height, digits[number / 10 % 10]);
}

void
draw_text (Pen pen, Box box, double height, Colour colour)
{
  set_colour (pen, colour);
  for (int line = 0; (2 * line + 1) * height <= box.height; line++)
    for (int i = 0, n = pick (pen, 0.4, 1) * box.width / (0.8 * height); i < n; i++)
      if (chance (pen, 0.82))
        draw_strokes (pen, box.x + i * 0.8 * height, box.y + 2 * line * height, height,
                      get_letter (pick_int (pen, 1, 26)));
}

void
draw_pointer (Pen pen, double x, double y, double height)
{
  cairo_move_to (pen.cr, x, y);
  cairo_line_to (pen.cr, x, y + height);
  cairo_line_to (pen.cr, x + 0.28 * height, y + 0.74 * height);
  cairo_line_to (pen.cr, x + 0.7 * height, y + 0.7 * height);
  cairo_close_path (pen.cr);
  set_colour (pen, grey (1));
  cairo_fill_preserve (pen.cr);
  set_colour (pen, grey (0));
  cairo_set_line_width (pen.cr, 1);
  cairo_stroke (pen.cr);
}
