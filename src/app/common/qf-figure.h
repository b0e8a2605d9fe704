#pragma once

#include <adwaita.h>

#include "qf-diagram.h"

/* A diagram or a single mark that only illustrates, painted as the canvas would paint it. A figure
 * that a template makes shows its diagram as large as there is room for. */
#define QF_TYPE_FIGURE (qf_figure_get_type ())
G_DECLARE_FINAL_TYPE (QfFigure, qf_figure, QF, FIGURE, GtkDrawingArea)

/* The words beside it must say what it shows, since a screen reader skips it. */
GtkWidget *qf_figure_new (const QfDiagram *diagram, int cell_size);
GtkWidget *qf_figure_new_for_mark (QfMark mark, QfCellStyle style, int size);
/* A square that fits any diagram that it is given. */
GtkWidget *qf_figure_new_thumbnail (int size);
void qf_figure_set_thumbnail_size (QfFigure *self, int size);

/* NULL shows nothing. */
void qf_figure_set_diagram (QfFigure *self, const QfDiagram *diagram);
void qf_figure_set_mark (QfFigure *self, QfMark mark, QfCellStyle style);
