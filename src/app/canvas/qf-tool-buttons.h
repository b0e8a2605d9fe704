#pragma once

#include <adwaita.h>

#include "qf-editor.h"

/* The toolbar's buttons for the drawing tools, the brush and symmetry. */
#define QF_TYPE_TOOL_BUTTONS (qf_tool_buttons_get_type ())
G_DECLARE_FINAL_TYPE (QfToolButtons, qf_tool_buttons, QF, TOOL_BUTTONS, GtkBox)

/* Call this once. */
void qf_tool_buttons_set_editor (QfToolButtons *self, QfEditor *editor);
