#pragma once

#include "qf-control.h"
#include "qf-diagram.h"

/* Thumbnails for the start page. Both functions block, and return NULL if there is no picture. */

/* The example's grid or, if it is to be @solved, its best answer with the marks. */
QfDiagram *qf_preview_example (const char *name, gboolean solved, QfControl *control);
/* The grid, or the board of a screenshot, in a local file. Large files are skipped. */
QfDiagram *qf_preview_file (GFile *file, QfControl *control);
