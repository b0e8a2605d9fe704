#pragma once

#include "qf-tiles.h"

/* Games draw over their tiles: a highlight under the pointer, marks for hints, a glow around lit
 * tiles. These checks find readings that such things may have spoiled. */

/* Whether the tile at @cell has a colour that no other tile has. */
gboolean qf_highlights_may_hide_tile (const QfRaster *raster, const QfTiles *tiles, QfCell cell);
/* Whether a state, or the holes, may only be tiles under a highlight or a glow. */
gboolean qf_highlights_may_add_states (const QfRaster *raster, const QfTiles *tiles);
/* A large mark hides the middle of a tile but not its border. Returns the tiles as read from their
 * borders if that is clear and contradicts @tiles, or else NULL. */
QfTiles *qf_highlights_read_around_marks (const QfRaster *raster, const QfTiles *tiles);
