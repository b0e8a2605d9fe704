#pragma once

#include "qf-editor.h"

/* The state of the wire tool, which sets what each flip does. It has two diagrams: one to choose a
 * cell on, and one to mark the tiles that flipping that cell changes. Initialise it to zeros. */
typedef struct
{
  QfProblem *problem;
  QfCell source;
  QfDiagram *sources, *targets;
} QfWiring;

void qf_wiring_clear (QfWiring *self);
/* Makes the diagrams show @problem. */
void qf_wiring_update (QfWiring *self, const QfProblem *problem);

/* Chooses @cell. With QF_PRESS_ERASE, also removes its wires. */
void qf_wiring_click_source (QfWiring *self, QfEditor *editor, QfCell cell, QfPress press);
/* Adds 1 to how much the chosen cell changes this tile. A click on a hole chooses that hole. */
void qf_wiring_click_target (QfWiring *self, QfEditor *editor, QfCell cell, QfPress press);
