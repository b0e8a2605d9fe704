#pragma once

#include <gtk/gtk.h>

#include "qf-view-model.h"

/* The All Answers view: a card for each pane, with a title, a canvas and a verdict. The cards fill
 * the widget in rows, and scroll if they would become too small. */
#define QF_TYPE_ANSWER_GRID (qf_answer_grid_get_type ())
G_DECLARE_FINAL_TYPE (QfAnswerGrid, qf_answer_grid, QF, ANSWER_GRID, GtkWidget)

GtkWidget *qf_answer_grid_new (QfViewModel *view_model);
