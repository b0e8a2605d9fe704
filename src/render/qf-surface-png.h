#pragma once

#include <cairo.h>

#include "qf-control.h"

/* Writes an RGB24 or ARGB32 @image as a PNG. Cairo's own writer tries every filter on every row,
 * which takes several times as long, and it reports no progress. */
gboolean qf_surface_write_png (cairo_surface_t *image, GOutputStream *stream, QfControl *control,
                               GError **error);
