#pragma once

#include "qf-puzzle.h"

/* The example that the application starts on. */
#define QF_FIRST_EXAMPLE "cat.in"

/* Reads one of the small grids that are built into the program. Returns NULL for an unknown name.
 */
QfProblem *qf_example_load (const char *name);
