#pragma once

#include "qf-tiles.h"

/* How much a lattice of tiles resembles a game, and not a keyboard, a table or a row of buttons. */
typedef struct
{
  double plausibility; /* from 0 to 1, whatever its size in the picture */
  double score;        /* that, weighted by area; the best board in a picture has the highest */
  gboolean convincing;
} QfRating;

QfRating qf_rate_board (const QfRaster *raster, const QfTiles *tiles);
/* The score that @lattice would have with perfect tiles. */
double qf_rating_get_best_score (const QfLattice *lattice);
/* Whether @tiles may be a part of a board. */
gboolean qf_rating_accepts_part (const QfTiles *tiles);

/* The cells of @tiles, without any outer row or column that is something else, such as labels. */
QfRect qf_rating_trim_edges (const QfTiles *tiles);
/* Whether the cells next to the board look so much like its tiles that it may go on. */
gboolean qf_rating_has_tiles_beside (const QfRaster *raster, const QfTiles *tiles);
