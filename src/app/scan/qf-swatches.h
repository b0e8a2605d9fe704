#pragma once

#include <gtk/gtk.h>

#include "qf-states.h"

/* A round button for the colour of each state.
 *
 * Signal "picked" (int): the person pressed that of a state. */
#define QF_TYPE_SWATCHES (qf_swatches_get_type ())
G_DECLARE_FINAL_TYPE (QfSwatches, qf_swatches, QF, SWATCHES, GtkBox)

/* The one that is @ticked, if it is a state, bears a tick. */
void qf_swatches_show_choice (QfSwatches *self, const QfStates *states, int ticked);
/* Each bears its number. */
void qf_swatches_show_order (QfSwatches *self, const QfStates *states);
