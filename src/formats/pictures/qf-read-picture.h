#pragma once

#include "qf-input.h"
#include "qf-read-result.h"

/* Reads a picture in any format but PBM. It checks the size in the file's header against the
 * limits, and then passes the file to qf-png.h or qf-pixbuf.h. */

gboolean qf_picture_comes_next (QfInput *input);
gboolean qf_read_picture (QfInput *input, QfReadResult *reading, QfControl *control,
                          GError **error);
