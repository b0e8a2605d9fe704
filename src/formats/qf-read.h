#pragma once

#include "qf-reading.h"

/* Bytes to grids. The content decides the format, never the name. These block, so the window calls
 * them on a worker. Messages name the line, column and cause; the caller adds the file's name. */

QfReading *qf_read_stream (GInputStream *stream, QfControl *control, GError **error);
/* With a grid of text spelled as @notation says. */
QfReading *qf_read_stream_as (GInputStream *stream, const QfNotation *notation, QfControl *control,
                              GError **error);
QfReading *qf_read_file (GFile *file, QfControl *control, GError **error);
QfReading *qf_read_bytes (GBytes *bytes, QfControl *control, GError **error);
