#pragma once

#include <gtk/gtk.h>

#include "qf-rules.h"

/* A small grid around a flipped tile, which shows a reach and lets a person change it. It is one
 * stop for Tab, and the arrow keys move within it.
 *
 * Signal "drawn" (const QfRules *): someone asks for the reach of these rules. */
#define QF_TYPE_REACH_PAD (qf_reach_pad_get_type ())
G_DECLARE_FINAL_TYPE (QfReachPad, qf_reach_pad, QF, REACH_PAD, GtkGrid)

void qf_reach_pad_show (QfReachPad *self, const QfRules *rules);
/* TRUE for a drawn reach that goes past the grid. Drawing keeps the part that is out of sight. */
gboolean qf_reach_pad_is_overrun (QfReachPad *self);
