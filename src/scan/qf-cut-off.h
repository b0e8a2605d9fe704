#pragma once

#include "qf-tiles.h"

/* Checks for a board that has more tiles than were read. */

/* Whether the board may continue past an edge of the picture. */
gboolean qf_cut_off_by_picture (const QfRaster *raster, const QfTiles *tiles);
/* Whether the board continues past QF_SCAN_MAX_SIDE rows or columns. */
gboolean qf_cut_off_by_limit (const QfRaster *raster, const QfTiles *tiles);
