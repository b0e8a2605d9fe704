#pragma once

#include "qf-editor.h"

/* The state of the wire tool, which sets what each flip does. It has two diagrams: one to choose a
 * cell on, and one to mark the tiles that flipping that cell changes. Initialise it to zeros. */
typedef struct
{
  QfProblem *problem;
  QfCell source;
  QfDiagram *sources, *targets;
} QfWireTool;

void qf_wire_tool_clear (QfWireTool *self);
/* Makes the diagrams show @problem. */
void qf_wire_tool_update (QfWireTool *self, const QfProblem *problem);

/* Chooses @cell. With QF_PRESS_ERASE, also removes its wires. */
void qf_wire_tool_click_source (QfWireTool *self, QfEditor *editor, QfCell cell, QfPressMode press);
/* Adds 1 to the amount by which flipping the chosen cell changes the clicked tile. A click on a
 * hole chooses that hole instead. */
void qf_wire_tool_click_target (QfWireTool *self, QfEditor *editor, QfCell cell, QfPressMode press);
