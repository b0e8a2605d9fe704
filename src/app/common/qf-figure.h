#pragma once

#include <adwaita.h>

#include "qf-diagram.h"

/* A small, non-interactive picture of a diagram or of one mark, in the style of the canvas. A
 * figure from a template scales its diagram to fill its allocation. */
#define QF_TYPE_FIGURE (qf_figure_get_type ())
G_DECLARE_FINAL_TYPE (QfFigure, qf_figure, QF, FIGURE, GtkDrawingArea)

/* Screen readers skip a figure, so the text beside it must say what it shows. */
GtkWidget *qf_figure_new (const QfDiagram *diagram, int cell_size);
GtkWidget *qf_figure_new_for_mark (QfMark mark, QfCellStyle style, int size);
/* A square figure that scales any diagram to fit. */
GtkWidget *qf_figure_new_thumbnail (int size);
void qf_figure_set_thumbnail_size (QfFigure *self, int size);

/* A NULL @diagram clears the figure. */
void qf_figure_set_diagram (QfFigure *self, const QfDiagram *diagram);
void qf_figure_set_mark (QfFigure *self, QfMark mark, QfCellStyle style);
