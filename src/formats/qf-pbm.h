#pragma once

#include "qf-read.h"
#include "qf-sink.h"
#include "qf-source.h"

/* Netpbm's bitmaps, which newer versions of gdk-pixbuf no longer read. */

gboolean qf_pbm_comes_next (QfSource *source);
gboolean qf_pbm_read (QfSource *source, QfReading *reading, GError **error);
/* In the raw form. */
void qf_pbm_write (QfSink *sink, const QfGrid *cells);
