#pragma once

#include "qf-read.h"
#include "qf-source.h"

/* PNG, JPEG and whatever else gdk-pixbuf decodes. */

gboolean qf_picture_comes_next (QfSource *source);
gboolean qf_picture_read (QfSource *source, QfReading *reading, QfControl *control, GError **error);

/* With one bit for each pixel. */
gboolean qf_picture_write_png (GOutputStream *stream, const QfGrid *cells, QfControl *control,
                               GError **error);
