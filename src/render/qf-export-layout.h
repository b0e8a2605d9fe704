#pragma once

#include "qf-export-types.h"
#include "qf-painter.h"

/* The layout of an export: the headline and sentences, then the diagrams under their titles, then
 * the legend and any wrong choice. Its ink is always dark, and it paints no paper. */
typedef struct _QfExportLayout QfExportLayout;

/* @export must outlive the sheet. */
QfExportLayout *qf_export_layout_new (const QfExport *export);
void qf_export_layout_free (QfExportLayout *self);

/* The size is in logical pixels. At @scale device pixels to each, the cells are crisp. */
void qf_export_layout_get_size (const QfExportLayout *self, int *width, int *height, double *scale);
void qf_export_layout_paint (const QfExportLayout *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfExportLayout, qf_export_layout_free)
