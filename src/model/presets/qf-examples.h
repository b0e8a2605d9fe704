#pragma once

#include "qf-puzzle.h"

/* Reads one of the small grids that are built into the program. Returns NULL for an unknown name.
 */
QfProblem *qf_example_load (const char *name);
