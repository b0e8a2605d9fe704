#include "mock-clutter.h"

#include <math.h>

static Box
get_cell (Box box, double width, double height, int row, int column)
{
  return (Box){ round (box.x + column * width), round (box.y + row * height), round (width),
                round (height) };
}

static void
draw_prose (Pen pen, Box box, Colour page)
{
  draw_text (pen, box, pick (pen, 7, 14), get_ink (page));
}

/* Apps have all colours, and folders only one. */
static void
draw_icons (Pen pen, Box box, Colour page)
{
  double side = MIN (pick (pen, 56, 120), box.width / 4);
  gboolean folders = chance (pen, 0.4);
  Colour colour = pick_colour (pen, 0.6, 0.4);

  for (int row = 0; (row + 1) * side * 1.2 <= box.height; row++)
    for (int column = 0; (column + 1) * side <= box.width; column++)
      {
        Box icon = inset (get_cell (box, side, side, 0, column), 0.18 * side);

        icon.y += round (row * side * 1.2);
        if (!folders)
          colour = pick_colour (pen, pick (pen, 0.3, 0.8), 0.45);
        fill_box (pen, icon, side / 7, colour);
        if (!folders)
          draw_letter (pen, icon, side / 3, pick_int (pen, 1, 99), get_ink (colour));
        draw_text (pen, (Box){ icon.x, icon.y + 0.75 * side, icon.width, side / 8 }, side / 9,
                   get_ink (page));
      }
}

static void
draw_keyboard (Pen pen, Box box, Colour page)
{
  double width = box.width / 10;
  double height = MIN (box.height / 4, 1.3 * width);
  gboolean staggered = chance (pen, 0.6);

  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 10 - (staggered && row == 1); column++)
      {
        Box key = inset (get_cell (box, width, height, row, column), round (width / 14));
        gboolean special = row >= 2 && (column == 0 || column == 9);

        key.x += staggered && row == 1 ? round (width / 2) : 0;
        fill_box (pen, key, width / 8, mix (page, get_ink (page), special ? 0.35 : 0.14));
        draw_letter (pen, key, height / 3, 10 * row + column + 1, get_ink (page));
      }
}

static void
draw_calculator (Pen pen, Box box, Colour page)
{
  double side = MIN (box.width / 4, box.height / 5);
  double radius = pick (pen, 0, side / 2);
  Colour accent = pick_colour (pen, 0.6, 0.45);

  for (int i = 0; i < 20; i++)
    {
      Box key = inset (get_cell (box, side, side, i / 4, i % 4), round (side / 16));
      Colour colour = i % 4 == 3 ? accent : mix (page, get_ink (page), i < 4 ? 0.45 : 0.15);

      fill_box (pen, key, radius, colour);
      draw_letter (pen, key, side / 3, i + 1, get_ink (colour));
    }
}

static void
draw_calendar (Pen pen, Box box, Colour page)
{
  double side = MIN (box.width / 7, box.height / 5);
  int today = pick_int (pen, 0, 30);
  gboolean ruled = chance (pen, 0.5);

  for (int day = 0; day < 35; day++)
    {
      Box cell = get_cell (box, side, side, day / 7, day % 7);

      if (day == today)
        fill_box (pen, inset (cell, 1), ruled ? 0 : side, pick_colour (pen, 0.5, 0.4));
      if (ruled)
        outline_box (pen, cell, 0, 1, mix (page, get_ink (page), 0.3));
      draw_number (pen, cell, side / 3.5, day % 31 + 1, get_ink (page));
    }
}

static void
draw_table (Pen pen, Box box, Colour page)
{
  double height = pick_int (pen, 20, 32);
  double width = round (height * pick (pen, 1.5, 4));

  for (int row = 0; (row + 1) * height <= box.height; row++)
    for (int column = 0; (column + 1) * width <= box.width; column++)
      {
        Box cell = get_cell (box, width, height, row, column);

        fill_box (pen, cell, 0, mix (page, get_ink (page), row == 0 ? 0.3 : row % 2 * 0.08));
        outline_box (pen, cell, 0, 1, mix (page, get_ink (page), 0.25));
        if (chance (pen, 0.7))
          draw_number (pen, cell, height / 2.2, pick_int (pen, 0, 99), get_ink (page));
      }
}

/* What an image editor shows for transparency. */
static void
draw_chequers (Pen pen, Box box, Colour page)
{
  int side = 8 * pick_int (pen, 1, 3);

  for (int row = 0; (row + 1) * side <= box.height; row++)
    for (int column = 0; (column + 1) * side <= box.width; column++)
      fill_box (pen, get_cell (box, side, side, row, column), 0,
                grey (0.6 + (row + column) % 2 * 0.2));
}

void
mock_clutter_draw (Pen pen, Box box, Colour page)
{
  static void (*const kinds[]) (Pen, Box, Colour) = {
    draw_prose,      draw_prose,    draw_icons, draw_icons,    draw_keyboard,
    draw_calculator, draw_calendar, draw_table, draw_chequers,
  };

  if (MIN (box.width, box.height) >= 60)
    kinds[pick_int (pen, 0, G_N_ELEMENTS (kinds) - 1)](pen, box, page);
}

void
mock_clutter_draw_wallpaper (Pen pen, Box box)
{
  Colour top = pick_colour (pen, 0.45, 0.3);

  fill_gradient (pen, box, 0, top, pick_colour (pen, 0.25, 0.3));
  for (int i = pick_int (pen, 0, 12); i > 0; i--)
    {
      double side = pick (pen, 0.05, 0.5) * box.height;
      double x = pick (pen, 0, box.width);
      double y = pick (pen, 0, box.height);

      fill_box (pen, (Box){ x, y, side, side }, side, mix (top, pick_colour (pen, 0.5, 0.4), 0.3));
    }
}

void
mock_clutter_draw_window (Pen pen, Box content, Colour page)
{
  Box frame = { content.x - 1, content.y - 31, content.width + 2, content.height + 32 };
  Colour bar = grey (pick (pen, 0.15, 0.9));
  gboolean coloured = chance (pen, 0.5);

  fill_box (pen, frame, 0, bar);
  fill_box (pen, content, 0, page);
  draw_text (pen, (Box){ frame.x + 80, frame.y + 10, frame.width / 3, 11 }, 10, get_ink (bar));
  for (int i = 0; i < 3; i++)
    fill_box (pen, (Box){ frame.x + 10 + 20 * i, frame.y + 9, 13, 13 }, 7,
              coloured ? pick_colour (pen, 0.6, 0.45) : get_ink (bar));
}

void
mock_clutter_draw_buttons (Pen pen, Box box, Colour page)
{
  int n_buttons = pick_int (pen, 1, 5);
  Colour colour = chance (pen, 0.5) ? pick_colour (pen, 0.5, 0.4) : mix (page, get_ink (page), 0.2);

  for (int i = 0; i < n_buttons; i++)
    {
      Box button = inset (get_cell (box, box.width / n_buttons, box.height, 0, i), 3);

      fill_box (pen, button, 5, colour);
      draw_text (pen, inset (button, button.height / 3), button.height / 3.1, get_ink (colour));
    }
}
