#pragma once

#include "qf-tiles.h"

/* How much a lattice of tiles resembles a game, and not a keyboard, a table or a row of buttons. */
typedef struct
{
  double plausibility; /* from 0 to 1, independent of the size in the picture */
  double score;        /* the plausibility weighted by area; the highest is the best board */
  gboolean convincing;
} QfRating;

QfRating qf_rate_board (const QfRaster *raster, const QfTiles *tiles);
/* The score that @lattice would have with perfect tiles. */
double qf_rating_get_best_score (const QfLattice *lattice);
/* Whether @tiles may be a part of a board. */
gboolean qf_rating_accepts_part (const QfTiles *tiles);

/* The cells of @tiles, without any outer row or column that is something else, such as labels. */
QfRect qf_rating_trim_edges (const QfTiles *tiles);
/* Whether the cells next to the board look so much like its tiles that the board may continue. */
gboolean qf_rating_has_tiles_beside (const QfRaster *raster, const QfTiles *tiles);
