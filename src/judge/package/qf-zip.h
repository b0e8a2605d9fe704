#pragma once

#include "qf-bundle.h"

/* A QfWriteFunc; @bundle is a QfBundle. The archive stores no date, owner or mode from this
 * machine, so the same files always produce the same bytes. */
gboolean qf_zip_write (GOutputStream *stream, gconstpointer bundle, QfControl *control,
                       GError **error);
