#pragma once

#include <cairo.h>
#include <glib.h>

/* What mock screenshots are drawn with. Lettering is made of strokes, so that the pictures do not
 * depend on the fonts of the machine. */

typedef struct
{
  double red, green, blue;
} Colour;

typedef struct
{
  double x, y, width, height;
} Box;

typedef struct
{
  cairo_t *cr;
  GRand *rand;
} Pen;

double pick (Pen pen, double least, double most);
int pick_int (Pen pen, int least, int most);
gboolean chance (Pen pen, double probability);
/* Any hue, at about this lightness (0 to 1) and with up to this much colour. */
Colour pick_colour (Pen pen, double lightness, double colourfulness);

Colour mix (Colour from, Colour to, double share);
Colour grey (double lightness);
double get_lightness (Colour colour);
/* Black or white, whichever can be read on @background. */
Colour get_ink (Colour background);
Box inset (Box box, double margin);

void set_colour (Pen pen, Colour colour);
void trace_box (Pen pen, Box box, double radius);
void fill_box (Pen pen, Box box, double radius, Colour colour);
void outline_box (Pen pen, Box box, double radius, double width, Colour colour);
void fill_gradient (Pen pen, Box box, double radius, Colour top, Colour bottom);

/* Centred in @box. The same @code gives the same letter. */
void draw_letter (Pen pen, Box box, double height, int code, Colour colour);
void draw_number (Pen pen, Box box, double height, int number, Colour colour);
/* Fills @box with lines of words. */
void draw_text (Pen pen, Box box, double height, Colour colour);
void draw_pointer (Pen pen, double x, double y, double height);
