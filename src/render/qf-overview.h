#pragma once

#include "qf-diagram.h"
#include "qf-palette.h"
#include "qf-viewport.h"

/* Paints cells that are too small for shapes: each as a plain colour or, where several share a
 * pixel, as their blend. Rare marks are highlighted. */
typedef struct _QfOverview QfOverview;

QfOverview *qf_overview_new (void);
void qf_overview_free (QfOverview *self);

/* Reuses the parts of the last diagram's summaries that are still valid, and releases its grids. */
void qf_overview_set_diagram (QfOverview *self, const QfDiagram *diagram);

void qf_overview_paint (QfOverview *self, cairo_t *cr, const QfViewport *viewport);
/* Draws the overview for a PDF or an SVG, so that it stays sharp at any zoom. */
void qf_overview_trace (QfOverview *self, cairo_t *cr, const QfViewport *viewport);
