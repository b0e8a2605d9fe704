#pragma once

#include "qf-cell-painter.h"
#include "qf-outlines.h"

/* Paints diagrams for the canvas and for exports, at a cost proportional to the visible pixels. It
 * caches zoomed-out summaries of the last diagram, so each canvas needs its own painter. */
typedef struct _QfPainter QfPainter;

QfPainter *qf_painter_new (void);
void qf_painter_free (QfPainter *self);

/* Precomputes the summaries of a large diagram, so that its first painting is fast. @diagram must
 * not be shared yet, and may be NULL. This is optional, and slow: call it on a worker. */
void qf_prepare_diagram (QfDiagram *diagram);

/* Paints a diagram, without a background or a title. */
void qf_painter_paint (QfPainter *self, cairo_t *cr, const QfDiagram *diagram,
                       const QfViewport *viewport, const QfTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfPainter, qf_painter_free)
