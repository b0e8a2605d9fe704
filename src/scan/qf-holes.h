#pragma once

#include "qf-raster.h"

/* Whether the area around @lattice is mostly one colour. Sets @background to that colour. */
gboolean qf_holes_find_page (const QfRaster *raster, const QfLattice *lattice,
                             QfScanColor *background);

/* Returns, for each cell of @lattice, whether it shows only the background. @patches are the cells
 * in reading order. */
guint8 *qf_holes_find (const QfRaster *raster, const QfLattice *lattice,
                       const QfCellSamples *patches);
