#pragma once

#include "qf-read-result.h"

/* The functions below read a grid, a picture or a document. The format is detected from the
 * content, never from the name. They do blocking I/O, so the window calls them on a worker thread.
 * An error message gives the line, the column and the cause; the caller adds the file's name. */

QfReadResult *qf_read_stream (GInputStream *stream, QfControl *control, GError **error);
/* Like qf_read_stream(), but reads a text grid in the symbols of @notation. */
QfReadResult *qf_read_stream_as (GInputStream *stream, const QfNotation *notation,
                                 QfControl *control, GError **error);
QfReadResult *qf_read_file (GFile *file, QfControl *control, GError **error);
QfReadResult *qf_read_bytes (GBytes *bytes, QfControl *control, GError **error);
