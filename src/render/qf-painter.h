#pragma once

#include <pango/pangocairo.h>

#include "qf-panel.h"
#include "qf-viewport.h"

/* What surrounds the cells follows the desktop's style. White and black cells never change. */
typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  const PangoFontDescription *font; /* for row and column numbers; NULL leaves them out */
} QfTheme;

/* Paints panels, for the canvas and for every export, at a cost that follows the pixels on screen.
 * It keeps zoomed-out summaries of the grids it painted last, so give each place a painter. */
typedef struct _QfPainter QfPainter;

QfPainter *qf_painter_new (void);
void qf_painter_free (QfPainter *self);

/* Summarizes the large grids of a panel that is not shared yet, or of NULL, so that its first
 * painting is as quick as later ones. It is optional, and belongs on a worker. */
void qf_prepare_panel (QfPanel *panel);

/* Paints no background and no title. */
void qf_painter_paint (QfPainter *self, cairo_t *cr, const QfPanel *panel,
                       const QfViewport *viewport, const QfTheme *theme);

/* One more outline over a painted panel, such as the cursor. */
void qf_paint_outline (cairo_t *cr, const QfOutline *outline, const QfViewport *viewport,
                       const QfTheme *theme);

/* One marked cell at the origin, for a legend. */
void qf_paint_swatch (cairo_t *cr, QfMark mark, QfCellStyle style, double size,
                      const QfTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfPainter, qf_painter_free)
