#pragma once

#include "mock-paint.h"

/* What surrounds a game, much of which is a lattice too. */

/* Fills @box with one thing: text, icons, a keyboard, a calendar, a table or the like. */
void mock_clutter_draw (Pen pen, Box box, Colour page);
void mock_clutter_draw_wallpaper (Pen pen, Box box);
/* Draws a frame and a title bar around @content, and paints that as @page. */
void mock_clutter_draw_window (Pen pen, Box content, Colour page);
/* A row of equal buttons with words on them. */
void mock_clutter_draw_buttons (Pen pen, Box box, Colour page);
