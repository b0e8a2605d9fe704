#pragma once

#include "qf-editor.h"

/* Teaching a board what each press does, on two diagrams: one to choose a cell on, and one to mark
 * the tiles that a press on that cell changes. All zeros is a fresh one. */
typedef struct
{
  QfProblem *problem;
  QfCell source;
  QfDiagram *sources, *targets;
} QfWiring;

void qf_wiring_clear (QfWiring *self);
/* Makes the diagrams show @problem. */
void qf_wiring_update (QfWiring *self, const QfProblem *problem);

/* Erasing gives the cell back to the reach. */
void qf_wiring_click_source (QfWiring *self, QfEditor *editor, QfCell cell, QfPress press);
/* The press then changes this tile by one more. A hole cannot be changed, and so is chosen. */
void qf_wiring_click_target (QfWiring *self, QfEditor *editor, QfCell cell, QfPress press);
