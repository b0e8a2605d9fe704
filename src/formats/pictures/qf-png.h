#pragma once

#include "qf-control.h"
#include "qf-grid.h"

/* Black-and-white PNG files with one bit for each pixel. libpng reads and writes such files with
 * packed bits, as a grid stores them, whereas gdk-pixbuf would need three bytes for each pixel. */

/* @bytes are a whole file whose QfPictureHeader has @is_bilevel set, and @size is the picture's
 * size. */
QfGrid *qf_png_decode (const guchar *bytes, gsize length, QfSize size, QfControl *control,
                       GError **error);
gboolean qf_png_write (GOutputStream *stream, const QfGrid *cells, QfControl *control,
                       GError **error);
