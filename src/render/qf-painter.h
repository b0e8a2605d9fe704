#pragma once

#include "qf-cell-painter.h"
#include "qf-outlines.h"

/* Paints diagrams, for the canvas and for every export, at a cost that follows the pixels on
 * screen. It keeps zoomed-out summaries of the grids it painted last, so give each place a painter.
 */
typedef struct _QfPainter QfPainter;

QfPainter *qf_painter_new (void);
void qf_painter_free (QfPainter *self);

/* Summarizes the large grids of a diagram that is not shared yet, or of NULL, so that its first
 * painting is as quick as later ones. It is optional, and belongs on a worker. */
void qf_prepare_diagram (QfDiagram *diagram);

/* Paints no background and no title. */
void qf_painter_paint (QfPainter *self, cairo_t *cr, const QfDiagram *diagram,
                       const QfViewport *viewport, const QfTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfPainter, qf_painter_free)
