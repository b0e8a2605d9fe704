#pragma once

#include "qf-cell-painter.h"

/* Computes a row of pixels for the zoomed-out view, where a pixel is a square block of cells. It
 * blends layers over white, each in its tint and in proportion to how much of the block it
 * covers. */
typedef struct _QfRowBlender QfRowBlender;

QfRowBlender *qf_row_blender_new (guint n_layers, int width);
void qf_row_blender_free (QfRowBlender *self);

void qf_row_blender_set_tint (QfRowBlender *self, guint layer, const QfMarkTint *tint);
/* Returns the buffer in which the caller writes how much of each block @layer covers, from 0 to
 * QF_COVERAGE_FULL. */
guint8 *qf_row_blender_get_coverage (QfRowBlender *self, guint layer);

/* Writes one row of opaque pixels. */
void qf_row_blender_blend (const QfRowBlender *self, guint32 *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfRowBlender, qf_row_blender_free)
