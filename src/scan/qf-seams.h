#pragma once

#include "qf-blobs.h"
#include "qf-proposal.h"

/* Tiles without gaps merge into larger blobs, whose inner edges still lie on the lattice. */

/* Appends a QfLatticeProposal for each large blob whose box is cut evenly by the edges inside it.
 */
void qf_seams_propose (const QfRaster *raster, const QfBlobs *blobs, GArray *proposals);
/* The rows and columns that best suit the edges within @outline, a lattice of one cell. */
QfSize qf_seams_count (const QfRaster *raster, const QfLattice *outline);
