#pragma once

#include "qf-tiles.h"

/* How much a lattice of tiles is like a game, and not a keyboard, a table or a row of buttons. */
typedef struct
{
  double likeness; /* from 0 to 1, whatever its size in the picture */
  double score;    /* by which boards in one picture compete */
  gboolean convincing;
} QfWeight;

QfWeight qf_weigh (const QfRaster *raster, const QfTiles *tiles);
/* The score that @lattice would have with flawless tiles. */
double qf_weigh_at_best (const QfLattice *lattice);
/* Whether @tiles may be a part of a board. */
gboolean qf_weigh_excerpt (const QfTiles *tiles);

/* The cells of @tiles without the edges that are made of something else, such as labels. */
QfRect qf_weigh_edges (const QfTiles *tiles);
/* Whether the cells next to the board look so much like its tiles that it may go on. */
gboolean qf_weigh_surroundings (const QfRaster *raster, const QfTiles *tiles);
