#pragma once

#include "qf-raster.h"

/* Whether most of what lies around @lattice is of one colour, which is then @ground. */
gboolean qf_holes_find_page (const QfRaster *raster, const QfLattice *lattice, QfTone *ground);

/* For each cell of @lattice, whether it shows nothing but what lies between or around the tiles.
 * @patches are the cells in reading order. */
guint8 *qf_holes_find (const QfRaster *raster, const QfLattice *lattice, const QfPatch *patches);
