#pragma once

#include "qf-tiles.h"

/* A row of tiles that have no outline, and are all of one colour, looks like a margin. This finds
 * out how many such rows and columns lie around @tiles.
 *
 * Returns the board's cells, counted from the first of @tiles. Sets @guessed if the picture does
 * not show where the board ends. */
QfRect qf_margins_claim (const QfRaster *raster, const QfTiles *tiles, gboolean *guessed);
