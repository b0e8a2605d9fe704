#pragma once

#include "qf-export.h"
#include "qf-painter.h"

/* The layout of an export: the headline and sentences, then the panels under their titles, then
 * the legend. It is always light, like paper. */
typedef struct _QfSheet QfSheet;

/* @export must outlive the sheet. */
QfSheet *qf_sheet_new (const QfExport *export);
void qf_sheet_free (QfSheet *self);

/* The size is in logical pixels. At @scale device pixels to each, the cells are crisp. */
void qf_sheet_get_size (const QfSheet *self, int *width, int *height, double *scale);
void qf_sheet_paint (const QfSheet *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSheet, qf_sheet_free)
