#pragma once

#include "qf-tiles.h"

/* A row of tiles that have no outline, and are all of one colour, looks like a margin. This
 * function finds how many such rows and columns lie around @tiles. Returns the board's cells,
 * counted from the first cell of @tiles. Sets @guessed if the picture does not show where the board
 * ends. */
QfRect qf_margins_find_board (const QfRaster *raster, const QfTiles *tiles, gboolean *guessed);
