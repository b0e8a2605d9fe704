#pragma once

#include "qf-control.h"
#include "qf-diagram.h"

/* Small pictures of what can be opened. Both block, and return NULL where there is none to give. */

/* The example's grid or, if it is to be @solved, its best answer with the marks. */
QfDiagram *qf_preview_example (const char *name, gboolean solved, QfControl *control);
/* The grid, or the board of a screenshot, in a local file that is small enough to read in passing.
 */
QfDiagram *qf_preview_file (GFile *file, QfControl *control);
