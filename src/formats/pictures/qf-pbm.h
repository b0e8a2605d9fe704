#pragma once

#include "qf-input.h"
#include "qf-output.h"
#include "qf-read-result.h"

/* Reads and writes Netpbm's PBM format, which newer versions of gdk-pixbuf no longer read. */

gboolean qf_pbm_comes_next (QfInput *input);
gboolean qf_pbm_read (QfInput *input, QfReadResult *reading, GError **error);
/* Writes the raw (P4) form. */
void qf_pbm_write (QfOutput *output, const QfGrid *cells);
