#pragma once

#include "qf-input.h"
#include "qf-reading.h"

/* PNG, JPEG and whatever else gdk-pixbuf decodes. */

gboolean qf_pixbuf_comes_next (QfInput *input);
gboolean qf_pixbuf_read (QfInput *input, QfReading *reading, QfControl *control, GError **error);

/* With one bit for each pixel. */
gboolean qf_pixbuf_write_png (GOutputStream *stream, const QfGrid *cells, QfControl *control,
                              GError **error);
