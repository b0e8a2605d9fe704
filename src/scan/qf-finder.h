#pragma once

#include "qf-control.h"
#include "qf-rating.h"

/* A lattice in the picture that may be a board. */
typedef struct
{
  QfTiles *tiles;
  QfRating rating;
  gboolean has_unclear_edges; /* the picture does not show where the board ends */
} QfBoardCandidate;

/* Returns QfBoardCandidates, the best first; they may overlap. Stops early when cancelled. */
GArray *qf_finder_search (const QfRaster *raster, int n_states, QfControl *control);

/* The share of the cells of @a whose centres lie within @b. */
double qf_finder_get_overlap (const QfLattice *a, const QfLattice *b);
