#pragma once

#include <gtk/gtk.h>

#include "qf-presenter.h"

/* Lays out the canvases with their titles, the scrollbars that they share and the swipe slider. */
#define QF_TYPE_STAGE (qf_stage_get_type ())
G_DECLARE_FINAL_TYPE (QfStage, qf_stage, QF, STAGE, GtkWidget)

/* Call once. */
void qf_stage_set_presenter (QfStage *self, QfPresenter *presenter);
void qf_stage_focus_canvas (QfStage *self);
