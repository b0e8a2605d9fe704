#pragma once

#include "qf-bundle.h"

/* A QfWriteFunc; @bundle is a QfBundle. The archive has no date, owner or mode of this machine in
 * it, so the same files give the same bytes. */
gboolean qf_zip_write (GOutputStream *stream, gconstpointer bundle, QfControl *control,
                       GError **error);
