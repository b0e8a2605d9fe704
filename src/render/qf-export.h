#pragma once

#include <cairo.h>

#include "qf-control.h"
#include "qf-export-types.h"

#define QF_EXPORT_MAX_STEPS 1000

QfExport *qf_export_copy (const QfExport *self);
void qf_export_free (QfExport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfExport, qf_export_free)

/* Sets the format from the extension of @file_name. Fails with QF_ERROR_USAGE if the extension is
 * unknown, or if slides are requested and the format does not support them. */
gboolean qf_export_take_format (QfExport *self, const char *file_name, GError **error);
/* Returns an extension such as ".png". */
const char *qf_export_format_get_extension (QfExportFormat format);

/* Returns the number of slides, or 0 with an error that says why there are none. */
int qf_export_count_slides (const QfExport *self, GError **error);

/* Does blocking I/O. @export is a QfExport; the signature is the one that qf_save() takes. */
gboolean qf_export_write (GOutputStream *stream, gconstpointer export, QfControl *control,
                          GError **error);
/* Draws the picture, or the slide of the first step, as an ARGB32 image whose longer side is @side.
 * This function is slow, so call it on a worker thread. Returns NULL only when cancelled. */
cairo_surface_t *qf_export_preview (const QfExport *self, int side, QfControl *control,
                                    GError **error);
