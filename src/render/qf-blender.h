#pragma once

#include "qf-cell-art.h"

/* Turns one row of blocks into pixels. Over white it lays coat after coat, each in its tint and as
 * strongly as it covers the block. */
typedef struct _QfBlender QfBlender;

QfBlender *qf_blender_new (guint n_coats, int width);
void qf_blender_free (QfBlender *self);

void qf_blender_set_tint (QfBlender *self, guint coat, const QfTint *tint);
/* Where the caller writes how much of each block @coat covers, from 0 to QF_COVERAGE_FULL. */
guint8 *qf_blender_get_coverage (QfBlender *self, guint coat);

/* Writes as many opaque pixels as the blender is wide. */
void qf_blender_blend (const QfBlender *self, guint32 *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfBlender, qf_blender_free)
