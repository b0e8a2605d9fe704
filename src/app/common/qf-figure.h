#pragma once

#include <adwaita.h>

#include "qf-panel.h"

/* A panel or a single mark that only illustrates, painted as the canvas would paint it. A figure
 * that a template makes shows its panel as large as there is room for. */
#define QF_TYPE_FIGURE (qf_figure_get_type ())
G_DECLARE_FINAL_TYPE (QfFigure, qf_figure, QF, FIGURE, GtkDrawingArea)

/* The words beside it must say what it shows, since a screen reader skips it. */
GtkWidget *qf_figure_new (const QfPanel *panel, int cell_size);
GtkWidget *qf_figure_new_for_mark (QfMark mark, QfCellStyle style, int size);
/* A square that fits any panel that it is given. */
GtkWidget *qf_figure_new_thumbnail (int size);
void qf_figure_set_thumbnail_size (QfFigure *self, int size);

/* NULL shows nothing. */
void qf_figure_set_panel (QfFigure *self, const QfPanel *panel);
void qf_figure_set_mark (QfFigure *self, QfMark mark, QfCellStyle style);
