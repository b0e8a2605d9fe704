#pragma once

#include "qf-blobs.h"
#include "qf-proposal.h"

/* Moves the four sides of a proposal in and out, to where its tiles end. Returns FALSE if too few
 * are left. Adds the number of cells that it sampled to @work. */
gboolean qf_extent_find (const QfRaster *raster, const QfBlobs *blobs,
                         const QfLatticeProposal *proposal, QfLattice *lattice, int *work);
