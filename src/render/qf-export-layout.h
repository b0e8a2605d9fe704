#pragma once

#include "qf-export-types.h"
#include "qf-painter.h"

/* The layout of an export: the headline and sentences, then the diagrams under their titles, then
 * the legend and any wrong choice. Text is always dark, and no background is painted. */
typedef struct _QfExportLayout QfExportLayout;

/* @export must outlive the layout. */
QfExportLayout *qf_export_layout_new (const QfExport *export);
void qf_export_layout_free (QfExportLayout *self);

/* Returns the size in logical pixels. The cells are sharp at @scale device pixels per logical
 * pixel. */
void qf_export_layout_get_size (const QfExportLayout *self, int *width, int *height, double *scale);
void qf_export_layout_paint (const QfExportLayout *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfExportLayout, qf_export_layout_free)
