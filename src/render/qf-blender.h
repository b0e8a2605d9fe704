#pragma once

#include "qf-cell-art.h"

/* Computes a row of pixels for the zoomed-out view, where a pixel is a square block of cells. It
 * blends layers over white, each in its tint and in proportion to how much of the block it
 * covers. */
typedef struct _QfBlender QfBlender;

QfBlender *qf_blender_new (guint n_layers, int width);
void qf_blender_free (QfBlender *self);

void qf_blender_set_tint (QfBlender *self, guint layer, const QfTint *tint);
/* Where the caller writes how much of each block @layer covers, from 0 to QF_COVERAGE_FULL. */
guint8 *qf_blender_get_coverage (QfBlender *self, guint layer);

/* Writes one row of opaque pixels. */
void qf_blender_blend (const QfBlender *self, guint32 *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfBlender, qf_blender_free)
