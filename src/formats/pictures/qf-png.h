#pragma once

#include "qf-control.h"
#include "qf-grid.h"

/* Black-and-white PNG files with one bit for each pixel. libpng reads and writes these in a grid's
 * own packing, where gdk-pixbuf would need three bytes for each pixel. */

/* @bytes are a whole file whose QfPictureHeader says @is_bilevel, and @size is its size. */
QfGrid *qf_png_decode (const guchar *bytes, gsize length, QfSize size, QfControl *control,
                       GError **error);
gboolean qf_png_write (GOutputStream *stream, const QfGrid *cells, QfControl *control,
                       GError **error);
