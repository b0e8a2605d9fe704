#pragma once

#include "qf-blobs.h"
#include "qf-proposal.h"

/* Moves the four sides of a proposal in and out, to where its tiles can be seen to end. Returns
 * FALSE if too little is left. Adds the number of cells that it looked at to @work. */
gboolean qf_extent_find (const QfRaster *raster, const QfBlobs *blobs, const QfProposal *proposal,
                         QfLattice *lattice, int *work);
