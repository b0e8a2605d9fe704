#pragma once

#include "qf-export.h"

/* Draws @comparison into the file at @path. Of @options, the scene and the comparison are not used.
 */
gboolean qf_write_picture (const char *path, const QfComparison *comparison,
                           const QfExport *options, GError **error);
