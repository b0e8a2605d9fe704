#pragma once

#include "qf-tiles.h"

/* Games draw over their tiles: a highlight under the pointer, marks for hints, a glow around lit
 * tiles. These checks detect readings that such overlays may have made wrong. */

/* Returns for each cell whether a highlight may hide its state. Free it with g_free(). */
guint8 *qf_highlights_find_covered_tiles (const QfRaster *raster, const QfTiles *tiles);
/* Whether a state, or the holes, may only be tiles under a highlight or a glow. */
gboolean qf_highlights_may_add_states (const QfRaster *raster, const QfTiles *tiles);
/* A large mark hides the middle of a tile but not its border. Returns the tiles as read from their
 * borders if that reading is clear and contradicts @tiles, or else NULL. */
QfTiles *qf_highlights_read_around_marks (const QfRaster *raster, const QfTiles *tiles);
