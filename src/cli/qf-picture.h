#pragma once

#include "qf-export.h"

/* Draws @comparison under its headline or its verdict, and writes it to @path. A view that the
 * window would leave out as blank is drawn all the same, since a script has asked for it. */
gboolean qf_write_picture (const char *path, const QfComparison *comparison, QfView view,
                           QfExportFormat format, GError **error);
