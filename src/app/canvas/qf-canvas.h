#pragma once

#include <gtk/gtk.h>

#include "qf-presenter.h"

/* Shows one of a presenter's panes. The first takes the keyboard. */
#define QF_TYPE_CANVAS (qf_canvas_get_type ())
G_DECLARE_FINAL_TYPE (QfCanvas, qf_canvas, QF, CANVAS, GtkWidget)

GtkWidget *qf_canvas_new (QfPresenter *presenter, int index);

QfPresenter *qf_canvas_get_presenter (QfCanvas *self);
