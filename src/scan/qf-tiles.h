#pragma once

#include "qf-clusters.h"
#include "qf-raster.h"

#define QF_TILE_HOLE (-1)

/* The cells of a lattice, sorted into states by their appearance, from the darkest to the
 * lightest. */
typedef struct
{
  QfLattice lattice;
  int n_cells, n_holes;
  int n_states;     /* 1 if all tiles are alike */
  gint8 *states;    /* of each cell in reading order, or QF_TILE_HOLE */
  guint8 *outliers; /* for each cell, whether its state is in doubt */
  float *distances; /* for each tile, how far its colour is from that of its state */
  float *misfits;   /* for each tile, how far its samples are from its state's mean */

  int counts[QF_MAX_STATES];
  QfCellSamples means[QF_MAX_STATES]; /* the mean of each state's tiles */
  QfScanColor tones[QF_MAX_STATES];   /* each state's colour where the states differ most */

  float gap, spread, separation; /* as in QfClusters */
  gboolean ambiguous;
  float contrast; /* between the two closest states, where they differ most */
  float fit;      /* the share of the board's variation that the means explain */
  float marked;   /* the share of the tiles with a mark of their own, such as a number */
} QfTiles;

/* If @n_states is 0, the number of states is detected. */
QfTiles *qf_tiles_read (const QfRaster *raster, const QfLattice *lattice, int n_states);
/* Like qf_tiles_read(), but uses the colour of the samples that lie exactly @depth inside each
 * cell. */
QfTiles *qf_tiles_read_borders (const QfRaster *raster, const QfLattice *lattice, int depth);
void qf_tiles_free (QfTiles *self);

static inline int
qf_tiles_get_state (const QfTiles *self, int row, int column)
{
  return self->states[row * self->lattice.size.columns + column];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfTiles, qf_tiles_free)
