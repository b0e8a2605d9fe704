#pragma once

#include "qf-export.h"

/* Draws @comparison into the file at @path. The “scene” and “comparison” fields of @options are
 * ignored. */
gboolean qf_write_picture (const char *path, const QfComparison *comparison,
                           const QfExport *options, GError **error);
