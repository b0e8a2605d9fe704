#pragma once

#include "qf-blobs.h"
#include "qf-proposal.h"

/* Moves the four sides of a proposal inwards or outwards, to where its tiles end. Returns FALSE if
 * too few tiles remain. Adds the number of sampled cells to @work. */
gboolean qf_extent_find (const QfRaster *raster, const QfBlobs *blobs,
                         const QfLatticeProposal *proposal, QfLattice *lattice, int *work);
