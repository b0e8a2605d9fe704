#pragma once

#include <gtk/gtk.h>

#include "qf-states.h"

/* A round button for the colour of each state.
 *
 * Signal "picked" (int state): the user clicked a button. */
#define QF_TYPE_SWATCHES (qf_swatches_get_type ())
G_DECLARE_FINAL_TYPE (QfSwatches, qf_swatches, QF, SWATCHES, GtkBox)

/* Shows a tick on the state @ticked, or on none if it is negative. */
void qf_swatches_show_choice (QfSwatches *self, const QfStates *states, int ticked);
/* Shows each state's number on its button. */
void qf_swatches_show_order (QfSwatches *self, const QfStates *states);
